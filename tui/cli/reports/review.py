"""Graded decisions, for a program or a pipe."""

from collections import Counter
from typing import TypedDict

from bots.coach.grading.verdicts import Basis, Grade, best_in
from bots.coach.reviews.report import GradedMove, Report
from table.games.log import Street
from tui.words.coach import describe_cost, describe_move, describe_report
from tui.words.numbers import counted


class DecisionLine(TypedDict):
    """One line of `--json`. docs/review.md describes each key."""

    hand: str
    table: str
    street: Street
    action: str
    amount: int
    best: str | None
    best_amount: int | None
    loss_bb: float | None
    grade: Grade
    basis: Basis
    why: str


def json_of(move: GradedMove) -> DecisionLine:
    played = move.played
    best = None if played["grade"] == "ungraded" else best_in(move.verdict)
    return {
        "hand": move.hand.id,
        "table": move.hand.table,
        "street": move.verdict["street"],
        "action": played["kind"],
        "amount": played["amount"],
        "best": best["kind"] if best else None,
        "best_amount": best["amount"] if best else None,
        "loss_bb": played["loss_bb"],
        "grade": played["grade"],
        "basis": played["basis"],
        "why": played["why"],
    }


def print_report(report: Report) -> None:
    print(" · ".join(describe_report(report)))
    reasons = Counter(move.played["why"] for move in report.moves if move.played["basis"] == "none")
    for why, decisions in reasons.most_common():
        print(f"{counted(decisions, 'decision')} not graded. {why}")
    for move in report.costliest_first()[: report.tally.errors]:
        hand, played = move.hand, move.played
        where = (
            f"Hand {hand.number} at {hand.table}, {' '.join(hand.known['cards'])}, {move.verdict['street']}"
        )
        judged = ", ".join(filter(None, (played["grade"], describe_cost(played), played["basis"])))
        print(f"\n{where}: {describe_move(move.verdict, played)} ({judged})\n  {played['why']}")
