"""What the coach says of a decision, as it is sent from a worker and kept."""

from math import log
from typing import Literal, TypedDict

from bots.coach.grading.known import Decision
from table import Action, HoldemView
from table.games.log import Street
from table.games.poker.walk import RAISES

Grade = Literal["best", "fine", "inaccuracy", "mistake", "blunder", "ungraded"]
Basis = Literal["solved", "push-fold", "chart", "equity", "none"]

# The errors, and the share of the pot from which a loss is each.
ERRORS: dict[Grade, float] = {"inaccuracy": 0, "mistake": 0.1, "blunder": 0.35}


class Option(TypedDict):
    """One move that could be made, judged."""

    kind: str
    # As in the log: the chips for a call, and the total for a bet or raise.
    amount: int
    grade: Grade
    basis: Basis
    why: str
    # None where the basis cannot put a figure on it. A move that is not faulted costs 0.
    loss_bb: float | None
    # What it can expect beyond folding, and how often the solution makes it.
    value_bb: float | None
    often: float | None


class AssumedRange(TypedDict):
    """A range that a verdict rests on."""

    # None for a chart.
    seat: int | None
    # For each of `KINDS`, from 0 to 9.
    weights: str
    # The player's own kind, unless it is a rival's range.
    held: int | None


class Advice(TypedDict):
    """The moves at one turn. `best` is a place among them, or None if there is no telling."""

    options: list[Option]
    best: int | None
    ranges: list[AssumedRange]


class Verdict(Advice):
    """Advice, and the turn that it is for."""

    # The decision's place in the log.
    at: int
    street: Street
    pot_bb: float
    # A place among the options. None if the move is yet to be made.
    played: int | None


def option(
    view: HoldemView, action: Action, grade: Grade, basis: Basis, why: str, loss: float | None = None
) -> Option:
    """`loss` is in chips."""
    return {
        "kind": action.kind,
        "amount": view.to_call if action.kind == "call" else action.amount,
        "grade": grade,
        "basis": basis,
        "why": why,
        "loss_bb": None if loss is None else round(loss / view.big_blind, 2),
        "value_bb": None,
        "often": None,
    }


def verdict_on(decision: Decision, advice: Advice) -> Verdict:
    view, played = decision.view, decision.played
    return {
        **advice,
        "at": decision.at,
        "street": decision.street,
        "pot_bb": round(view.pot / view.big_blind, 2) if view else 0,
        "played": nearest(advice, played) if played else None,
    }


def ungraded(decision: Decision, why: str) -> Verdict:
    """Its one option is what was played, or else a check."""
    kind, amount = decision.played or Action("check")
    only: Option = {
        "kind": kind, "amount": amount, "grade": "ungraded", "basis": "none", "why": why,
        "loss_bb": None, "value_bb": None, "often": None,
    }  # fmt: skip
    return verdict_on(decision, {"options": [only], "best": None, "ranges": []})


def error_of(share: float) -> Grade:
    """For a loss of this share of the pot."""
    return max((grade for grade, least in ERRORS.items() if share >= least), key=ERRORS.__getitem__)


def played_in(verdict: Verdict) -> Option:
    assert verdict["played"] is not None
    return verdict["options"][verdict["played"]]


def best_in(advice: Advice) -> Option | None:
    return None if advice["best"] is None else advice["options"][advice["best"]]


def nearest(advice: Advice, action: Action) -> int | None:
    """The place of the option that stands for an action. Of bets, that is the nearest in size."""

    def gap(place: int) -> float:
        return abs(log(advice["options"][place]["amount"] / action.amount)) if action.kind in RAISES else 0

    alike = (place for place, each in enumerate(advice["options"]) if each["kind"] == action.kind)
    return min(alike, key=gap, default=None)


def weight_of(verdict: Verdict) -> float:
    """What errors are ranked by: the cost, or else the least that one of its grade would have."""
    played = played_in(verdict)
    if played["loss_bb"] is not None or played["grade"] not in ERRORS:
        return played["loss_bb"] or 0
    return verdict["pot_bb"] * max(0.02, ERRORS[played["grade"]])


def words_for(move: Option) -> str:
    """'fold', 'call 400' or 'raise to 60'."""
    verb = "raise to" if move["kind"] == "raise" else move["kind"]
    return f"{verb} {move['amount']:,}" if move["amount"] else verb
