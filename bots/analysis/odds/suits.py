"""Suits have no order, so a question need be answered only once for those that it treats alike."""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, Array
from bots.analysis.strengths import Cards

_ORDERS = np.array(list(permutations(range(4))))
_CARDS = np.arange(52) // 4 * 4 + _ORDERS[:, np.arange(52) % 4]
# By each way to rename the suits, and by hole: the hole that it becomes.
RENAMED = HOLE_OF[_CARDS[:, HOLES[:, 0]], _CARDS[:, HOLES[:, 1]]]


class LikeSuits:
    """The suits that can change places, and leave these ranges and sets of cards as they were."""

    def __init__(self, ranges: Sequence[Array] = (), card_sets: Sequence[Sequence[int]] = ()) -> None:
        self._alike = np.eye(4, dtype=bool)
        for swap in np.flatnonzero((np.arange(4) != _ORDERS).sum(1) == 2):
            same_cards = all(set(_CARDS[swap, list(cards)]) == set(cards) for cards in card_sets)
            if same_cards and all(np.array_equal(weights[RENAMED[swap]], weights) for weights in ranges):
                self._alike[np.arange(4), _ORDERS[swap]] = True
        # The rows of `RENAMED` that move only such suits.
        self.renamings = RENAMED[self._alike[np.arange(4), _ORDERS].all(1)]

    def distinct(self, sets: Cards) -> list[tuple[int, Cards]]:
        """One of each that differ only by such suits. They are grouped by how many each stands for."""
        pairs = [pair for pair in combinations(range(4), 2) if self._alike[pair]]
        if not pairs:
            return [(1, sets)]
        for first, second in pairs:
            sets = sets.at(_ranks_in(sets, first) >= _ranks_in(sets, second))
        # Suits that hold the same ranks can change places among themselves and make no new set.
        twins = np.ones((4, len(sets.bits)), np.int8)
        for first, second in pairs:
            twins[second] += _ranks_in(sets, first) == _ranks_in(sets, second)
        counts = len(self.renamings) // twins.prod(0)
        return [(int(count), sets.at(counts == count)) for count in np.flatnonzero(np.bincount(counts))]


def _ranks_in(sets: Cards, suit: int) -> Array:
    return sets.bits >> 13 * suit & 0x1FFF
