"""The coach's verdicts, in words."""

from typing import TYPE_CHECKING

from bots.coach.grading.verdicts import ERRORS, Advice, Basis, Grade, Option, best_in, words_for
from tui.words.money import is_money, signed_money
from tui.words.numbers import counted

if TYPE_CHECKING:
    from bots.coach.reviews.report import Report

COLOURS: dict[Grade, str] = {
    "best": "good",
    "fine": "good",
    "inaccuracy": "gold",
    "mistake": "orange",
    "blunder": "bad",
    "ungraded": "dim",
}
BASES: dict[Basis, str] = {
    "solved": "solved",
    "push-fold": "push or fold",
    "chart": "by chart",
    "equity": "by equity",
    "none": "",
}


def describe_cost(move: Option) -> str:
    """'-14.2 bb', or nothing."""
    loss = move["loss_bb"]
    return f"-{loss:,.{1 if loss >= 1 else 2}f} bb" if loss else ""


def describe_move(advice: Advice, move: Option) -> str:
    """'call 400; better: fold'."""
    best = best_in(advice)
    return words_for(move) + (f"; better: {words_for(best)}" if best and move["grade"] in ERRORS else "")


def describe_hint(advice: Advice) -> str:
    """'call 40 (70%) or raise to 120 (30%)'."""
    best = best_in(advice)
    assert best
    mixed = [each for each in advice["options"] if (each["often"] or 0) >= 0.2]
    if len(mixed) < 2:
        return words_for(best)
    mixed.sort(key=lambda each: -(each["often"] or 0))
    return " or ".join(f"{words_for(each)} ({each['often']:.0%})" for each in mixed[:2])


def describe_report(report: "Report") -> list[str]:
    """Chips at different stakes cannot be added up, so those are in big blinds."""
    if len(report.stakes) != 1:
        net, adjusted = (
            f"{each:+z,.0f} bb" for each in (report.tally.net, report.tally.net - report.luck_bb)
        )
    else:
        [(_, currency)] = report.stakes
        net, adjusted = (
            signed_money(round(each), currency) for each in (report.net, report.net - report.luck)
        )
    parts = [counted(report.tally.hands, "hand"), f"net {net}"]
    if adjusted != net:
        parts.append(f"all-in adjusted {adjusted}")
    if report.tally.accuracy is not None:
        parts += [f"accuracy {report.tally.accuracy:.0%}", _describe_errors(report)]
    if any(is_money(currency) for _, currency in report.stakes):
        parts.append("money in cents")
    return parts


def _describe_errors(report: "Report") -> str:
    errors, cost = counted(report.tally.errors, "error"), report.tally.cost
    if not cost:
        return errors if report.tally.errors else "no errors"
    priced = sum(bool(move.played["loss_bb"]) for move in report.moves)
    which = errors if priced == report.tally.errors else f"{errors}, of which {priced:,}"
    return f"{which} cost about {cost:,.{0 if cost >= 10 else 1}f} big blinds"


GUIDE = (
    "Solved: the turn and river between two players, with a cost in big blinds.\n"
    "Push or fold: short stacks in the blinds, also solved.\n"
    "Chart: before the flop.\n"
    "Equity: your share of a showdown against their likely range.\n\n"
    "An error that costs a tenth of the pot is a mistake, and one that costs about a third is a blunder. "
    "Accuracy is the share of graded decisions that were not errors.\n\n"
    "Beside a solved move are how often the solution plays it, and what it wins beyond a fold. "
    "In a grid, AKs is an ace and a king of one suit, and AKo of two.\n\n"
    "The coach knows only what you knew, and takes every rival for a sound player."
)
