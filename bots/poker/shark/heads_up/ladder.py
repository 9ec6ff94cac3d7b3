"""Holes from the worst to the best, by the buckets that they are in."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, Array, clear_of
from bots.analysis.starting_hands import percentile
from bots.poker.shark.spots import STARTING_HANDS
from bots.poker.shark.strategy import Strategy
from table.games.cards import DECK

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
        # A draw is played more like what it may become than like what it is.
        worth, good = equities @ (0.65, 0.35), equities[:, 0] > GOOD_EQUITY
    else:
        worth = np.zeros(STARTING_HANDS)
        worth[strategy.buckets((), HOLES)] = [-percentile([DECK[card] for card in hole]) for hole in HOLES]
        good = -worth < GOOD_START
    buckets = np.argsort(worth, kind="stable")
    return buckets, good[buckets], np.argsort(buckets)
