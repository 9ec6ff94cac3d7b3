"""Holes from the worst to the best, by the buckets that they are in."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, Array, clear_of
from bots.analysis.ranges import kind_percentiles
from bots.poker.shark.spots import STARTING_HANDS
from bots.poker.shark.strategy import NOW_AND_LATER, Strategy

GOOD_EQUITY, GOOD_START = 0.55, 0.3


class Ladder(NamedTuple):
    """One board's. A rung is a bucket's place among the others."""

    # By rung: its bucket, and whether its hands would be glad to be called.
    buckets: Array
    good: Array
    # By hole: its rung, and whether the board allows it.
    rungs: Array
    possible: Array

    def shares(self, weights: Array) -> Array:
        """By rung: its share of a range."""
        held = np.bincount(self.rungs, weights * self.possible, len(self.buckets))
        return np.asarray(held / (held.sum() or 1))


@lru_cache(maxsize=64)
def ladder_on(strategy: Strategy, board: Sequence[int]) -> Ladder:
    buckets, good, rungs = _in_order(strategy, len(board))
    return Ladder(buckets, good, rungs[strategy.buckets(board, HOLES)], clear_of(board))


@cache
def _in_order(strategy: Strategy, cards: int) -> tuple[Array, Array, Array]:
    if cards:
        equities = strategy.bucket_equities(cards)
        worth, good = equities @ NOW_AND_LATER, equities[:, 0] > GOOD_EQUITY
    else:
        worth = np.zeros(STARTING_HANDS)
        worth[strategy.buckets((), HOLES)] = -kind_percentiles()[KIND_OF]
        good = -worth < GOOD_START
    buckets = np.argsort(worth, kind="stable")
    return buckets, good[buckets], np.argsort(buckets)
