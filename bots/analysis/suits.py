"""Suits have no order, so renaming them changes nothing that matters."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, Array

# For each of the 24 renamings: what each suit becomes, each card and each hole. The first changes none.
RENAMED_SUITS = np.array(list(permutations(range(4))))
RENAMED_CARDS = np.arange(52) // 4 * 4 + RENAMED_SUITS[:, np.arange(52) % 4]
RENAMED_HOLES = HOLE_OF[RENAMED_CARDS[:, HOLES[:, 0]], RENAMED_CARDS[:, HOLES[:, 1]]]


def renamings_keeping(ranges: Sequence[Array], card_sets: Sequence[Sequence[int]]) -> Array:
    """The numbers of those that leave each range, and each set of card ids, as it was."""
    kept = np.arange(len(RENAMED_SUITS))
    for cards in card_sets:
        kept = kept[(np.sort(RENAMED_CARDS[kept][:, list(cards)]) == sorted(cards)).all(1)]
    for weights in ranges:
        kept = kept[(weights[RENAMED_HOLES[kept]] == weights).all(1)]
    return kept
