"""Heads-up hold'em where the small blind goes all-in or folds, and the big blind then calls or folds.

It is solved over the 169 kinds of hand by CFR+, from exact equities and with card removal. Chips are all that
count. Every amount is in big blinds.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, KINDS, Array, clear_of
from bots.analysis.odds.preflop import BOARDS, TABULATED, preflop_margin

_SMALL_BLIND = 0.5
# It stops once a best response gains so little a hand.
_CLOSE_ENOUGH = 1e-6
# Early iterations leave a trace of every action in the average.
_TRACE = 0.01
_ITERATIONS_AT_ONCE, _MOST_ITERATIONS = 250, 20_000


class PushFold(NamedTuple):
    """A strategy for each player. The arrays have a value for each of `KINDS`."""

    # How often the small blind goes all-in, and the big blind calls.
    push: Array
    call: Array
    # What that wins beyond folding, against the other's strategy.
    push_gain: Array
    call_gain: Array
    # What the small blind wins a hand.
    value: float
    # What a best response would gain a hand, averaged over the two seats.
    exploitability: float


def share_of_hands(by_kind: Array) -> float:
    return float(by_kind[KIND_OF].mean())


@cache
def _match_ups() -> tuple[Array, Array]:
    """By two kinds: the chance that they are dealt, and that times the first's wins less its losses."""
    is_kind = KIND_OF[:, None] == np.arange(len(KINDS))
    chances = is_kind.mean(0)[:, None] * clear_of(HOLES[TABULATED])
    chances /= chances.sum()
    leads = preflop_margin(TABULATED[:, None], np.arange(len(HOLES))) / BOARDS
    return chances @ is_kind, (chances * leads) @ is_kind


class _Game:
    """The small blind's winnings, each times its chance."""

    def __init__(self, stack: float, ante: float) -> None:
        self.chances, leads = _match_ups()
        small, big = min(stack, _SMALL_BLIND + ante), min(stack, 1 + ante)
        self._folding = -small
        # By its kind, for a push that is not called; and by both kinds, what a call changes.
        self._stealing = (small + big) * self.chances.sum(1)
        self._called = stack * leads - big * self.chances

    def push_gains(self, call: Array) -> Array:
        return np.asarray(self._stealing + self._called @ call)

    def call_gains(self, push: Array) -> Array:
        return np.asarray(-(push @ self._called))

    def assess(self, push: Array, call: Array) -> PushFold:
        pushing, calling = self.push_gains(call), self.call_gains(push)
        missed = pushing.clip(0).sum() - pushing @ push + calling.clip(0).sum() - calling @ call
        return PushFold(
            push,
            call,
            pushing / self.chances.sum(1),
            calling / (push @ self.chances),
            float(self._folding + pushing @ push),
            max(0.0, float(missed) / 2),
        )


class _Regrets:
    """One player's, for playing on and for folding."""

    def __init__(self) -> None:
        self.playing = np.full(len(KINDS), 0.5)
        self._play, self._fold, self._sum = np.zeros((3, len(KINDS)))
        self._weight = 0

    def learn(self, gains: Array, weight: int) -> None:
        self._play = np.maximum(self._play + gains * (1 - self.playing), 0)
        self._fold = np.maximum(self._fold - gains * self.playing, 0)
        both = self._play + self._fold
        self.playing = np.divide(self._play, both, out=np.ones(len(KINDS)), where=both > 0)
        self._sum += weight * self.playing
        self._weight += weight

    def average(self) -> Array:
        often = self._sum / self._weight
        return np.where(np.abs(often - often.round()) < _TRACE, often.round(), often.round(3))


@lru_cache(64)
def solve_push_fold(stack: float, ante: float = 0) -> PushFold:
    """`stack` is the shorter one, before anything is posted. Both players pay the `ante`."""
    game, small, big = _Game(stack, ante), _Regrets(), _Regrets()
    for iteration in range(1, _MOST_ITERATIONS + 1):
        small.learn(game.push_gains(big.playing), iteration**2)
        big.learn(game.call_gains(small.playing), iteration**2)
        if iteration % _ITERATIONS_AT_ONCE == 0:
            solved = game.assess(small.average(), big.average())
            if solved.exploitability < _CLOSE_ENOUGH:
                break
    return solved
