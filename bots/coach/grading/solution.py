"""Reading one player's decision out of a solution: what each move costs, and why."""

from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, Array, clear_of
from bots.analysis.odds.heads_up import equity_by_hole
from bots.analysis.solver.place import Place
from bots.analysis.solver.real_hands import action_for, move_of
from bots.coach.grading.ranges import assumed
from bots.coach.grading.verdicts import ERRORS, Advice, Grade, Option, error_of, nearest, option, words_for
from table import Action, HoldemView
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import RAISES

# By street: a smaller loss than this share of the pot may be only the solver's own error.
NOISE = {"turn": 0.05, "river": 0.02}
# Nor is one under so many big blinds worth a word.
LEAST_LOSS = 0.1
# A move that the solution makes this often is part of good play, whatever its value seems to be.
OFTEN = 0.1


class _Answer(NamedTuple):
    """What the rival does about a bet or raise."""

    folds: float
    # Against the hands that go on.
    equity: float


def advice_from(place: Place, view: HoldemView, played: Action | None) -> Advice:
    return _Turn(place, view, played).advice()


def is_faulted(advice: Advice, played: Action | None) -> bool:
    """With no move played, whether any would be."""
    options = enumerate(advice["options"])
    return any(each["grade"] in ERRORS for at, each in options if not played or at == nearest(advice, played))


def pardon(advice: Advice, second_opinion: Advice) -> None:
    """The moves that only `advice` faults."""
    why = "This loses against these ranges, but not against others that are as likely."
    sound = [words_for(each) for each in second_opinion["options"] if each["grade"] not in ERRORS]
    for each in advice["options"]:
        if each["grade"] in ERRORS and words_for(each) in sound:
            each.update({"grade": "fine", "loss_bb": 0, "why": why})


class _Turn:
    """A decision in a solution, for the hole that is held. Moves go by their places among the node's."""

    def __init__(self, place: Place, view: HoldemView, played: Action | None) -> None:
        self._place, self._view, self._betting = place, view, place.node.betting
        self._held = HOLE_OF[card_ids(view.cards)]
        self._often, self._values = place.strategy[:, self._held], place.best_values[:, self._held]
        self._best = int(self._often.argmax())
        # A bluff that only just breaks even may seem to lose, and nobody should be told to prefer that.
        if view.to_call and self._values[self._best] < 0:
            self._best = 0
        # An all-in for more than the rival has is a smaller bet in the tree.
        real = {move_of(played, self._betting): played} if played else {}
        self._actions = [real.get(move) or action_for(move, view) for move in place.node.moves]
        self._pot = self._betting.pot + sum(self._betting.bets)
        self._rivals = place.reach[1 - self._betting.actor] * clear_of(card_ids(view.cards))
        self._equity = self._equity_against(self._rivals)

    def advice(self) -> Advice:
        me = self._betting.actor
        options = [self._option(move) for move in range(len(self._actions))]
        if not self._view.to_call:
            options.append(self._needless_fold())
        ranges = [
            assumed(self._view, self._view.live[1 - me], self._rivals),
            assumed(self._view, self._view.seat, self._place.reach[me]),
        ]
        return {"options": options, "best": self._best, "ranges": ranges}

    def _option(self, move: int) -> Option:
        loss, often = float(self._values[self._best] - self._values[move]), float(self._often[move])
        is_error = often < OFTEN and loss >= max(
            NOISE[self._view.street] * self._pot, LEAST_LOSS * self._view.big_blind
        )
        grade: Grade = error_of(loss / self._pot) if is_error else "best" if move == self._best else "fine"
        why = self._fault(move) if is_error else self._praise(move)
        judged = option(self._view, self._actions[move], grade, "solved", why, loss if is_error else 0)
        value = round(float(self._values[move]) / self._view.big_blind, 2) + 0.0
        return {**judged, "value_bb": value, "often": round(often, 3)}

    def _needless_fold(self) -> Option:
        loss = max(0, float(self._values[self._best]))
        why = f"Checking was free, and you have {self._equity:.0%} against their range."
        judged = option(self._view, Action("fold"), error_of(loss / self._pot), "solved", why, loss)
        return {**judged, "value_bb": 0, "often": 0}

    def _praise(self, move: int) -> str:
        often, standing = self._often[move], f"With {self._equity:.0%} against their range"
        if often < OFTEN:
            return f"{standing}, the solution does otherwise, but this loses too little to fault."
        if often > 0.99:
            return f"{standing}, the solution always does this."
        return f"{standing}, the solution does this {often:.0%} of the time."

    def _fault(self, move: int) -> str:
        kind, better, equity = self._actions[move].kind, self._actions[self._best].kind, self._equity
        call = max(self._betting.bets) - min(self._betting.bets)
        need, theirs = call / (self._pot + call), "the hands that bet like this"
        if kind in RAISES and better in RAISES:
            return self._wrong_size(move)
        if kind in RAISES:
            return self._needless_raise(move)
        if kind == "fold" and (equity >= need or better == "call"):
            later = "" if equity >= need else ", and are paid well when you hit"
            return f"A call needs {need:.0%}, and you have {equity:.0%} against {theirs}{later}."
        if better in RAISES:
            return self._missed_raise()
        if equity < need:
            return f"A call needs {need:.0%}, and you have only {equity:.0%} against {theirs}."
        return (
            f"Your {equity:.0%} would be enough at a showdown, but the river's bets cost this hand too much."
        )

    def _missed_raise(self) -> str:
        kind, (folds, equity) = self._actions[self._best].kind, self._answer(self._best)
        if equity >= 0.5:
            return f"A {kind} gets paid: you have {equity:.0%} against the hands that would go on."
        return (
            f"They fold to a {kind} {folds:.0%} of the time, which beats relying on your {self._equity:.0%}."
        )

    def _needless_raise(self, move: int) -> str:
        folds, equity = self._answer(move)
        if equity >= 0.5:
            return f"This drives out {folds:.0%} of their range, which would have bluffed or paid you later."
        return (
            f"They fold only {folds:.0%} of the time, and you have {equity:.0%} against the hands that go on."
        )

    def _wrong_size(self, move: int) -> str:
        mine, best = self._answer(move), self._answer(self._best)
        size = "small" if move < self._best else "large"
        return (
            f"This is too {size}: they go on with {1 - mine.folds:.0%} of their range, "
            f"and with {1 - best.folds:.0%} against {self._actions[self._best].amount:,}."
        )

    def _answer(self, move: int) -> _Answer:
        staying = self._rivals * (1 - self._place.after(move).strategy[0])
        return _Answer(1 - staying.sum() / self._rivals.sum(), self._equity_against(staying))

    def _equity_against(self, weights: Array) -> float:
        only = np.arange(len(HOLES)) == self._held
        return float(np.nan_to_num(equity_by_hole(weights, self._place.cards, only=only)[self._held], nan=1))
