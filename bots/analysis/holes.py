"""Hold'em's 1,326 holes, in the one order that every array about them keeps."""

from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from table.games.cards import RANKS

Array = NDArray[Any]

# Two card ids each, the lower first.
HOLES = np.array(list(combinations(range(52), 2)))
# By two card ids in either order: their place in `HOLES`.
HOLE_OF = np.zeros((52, 52), int)
HOLE_OF[*HOLES.T] = HOLE_OF[*HOLES.T[::-1]] = np.arange(len(HOLES))
# By card id and hole.
HOLDS = (np.arange(52)[:, None, None] == HOLES).any(-1)


def _kind_at(row: int, column: int) -> str:
    high, low = RANKS[12 - min(row, column)], RANKS[12 - max(row, column)]
    return high + low + ("" if row == column else "s" if row < column else "o")


# The 169 kinds of starting hand, row by row as they are drawn: AA, AKs, AQs and so on, down to 22.
KINDS = tuple(_kind_at(row, column) for row in range(13) for column in range(13))
_LOW, _HIGH = (12 - HOLES // 4).T
# By hole: its place in `KINDS`.
KIND_OF = np.where(HOLES[:, 0] % 4 == HOLES[:, 1] % 4, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)


def clear_of(cards: Any) -> Array:
    """Which of `HOLES` share no card with these ids, which lie along the last axis."""
    return np.asarray(~HOLDS[np.asarray(cards, int)].any(-2))


def weight_against(weights: Array) -> Array:
    """For each hole, the weight of those in a range that can be dealt against it."""
    by_card = HOLDS @ weights
    # The hole itself holds both cards, so it has been taken out twice.
    return np.asarray(weights.sum() - by_card[HOLES].sum(1) + weights)
