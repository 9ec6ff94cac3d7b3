"""Suits have no order, so a question need be answered only once for those that it treats alike."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.strengths import Cards
from bots.analysis.suits import RENAMED_HOLES, RENAMED_SUITS, renamings_keeping


class LikeSuits:
    """The suits that can change places, and leave these ranges and sets of cards as they were."""

    def __init__(self, ranges: Sequence[Array] = (), card_sets: Sequence[Sequence[int]] = ()) -> None:
        kept = renamings_keeping(ranges, card_sets)
        self._alike = np.zeros((4, 4), bool)
        self._alike[np.arange(4), RENAMED_SUITS[kept]] = True
        # By each way to rename those suits, and by hole: the hole that it becomes.
        self.renamings = RENAMED_HOLES[kept]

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
