"""Numbering a hand on a board, so that its bucket is one look-up.

A spot is the board's ranks, the hand's ranks, and how both stand towards a flush. It forgets which of the
board's ranks are the suited ones, which is what keeps the tables small enough to ship.
"""

from functools import cache
from itertools import product
from math import comb

import numpy as np

from bots.analysis.holes import Array

STREETS = ("preflop", "flop", "turn", "river")
BOARD_SIZES = (0, 3, 4, 5)
RANK_PAIRS = comb(14, 2)
STARTING_HANDS = 169

_CHOOSE = np.array([[comb(rank + place, place + 1) for rank in range(13)] for place in range(5)])
# Summed over a board, these count its cards of each suit in base six.
_SUIT_DIGIT = 6 ** (np.arange(52) % 4)


def _for_every_hole() -> tuple[Array, Array, Array]:
    first, second = np.indices((52, 52))
    low, low_suit = divmod(np.minimum(first, second), 4)
    high, high_suit = divmod(np.maximum(first, second), 4)
    starting = np.where(low_suit == high_suit, 13 * high + low, 13 * low + high)
    return starting, _CHOOSE[0, low] + _CHOOSE[1, high], 16 * (low == high) + 4 * high_suit + low_suit


_STARTING, _HOLE_RANKS, _HOLE_SUITS = _for_every_hole()


def _towards_a_flush(
    counts: tuple[int, ...], pair: int, high_suit: int, low_suit: int
) -> tuple[int, bool, bool]:
    """The board's cards of its longest suit, and whether the high and the low card can make a flush in it."""
    on_board, held, suit = max((counts[s], (high_suit == s) + (low_suit == s), s) for s in range(4))
    at_best = on_board + 5 - sum(counts)
    if at_best < 3:
        return 0, False, False
    if at_best + held < 5 or not held:
        return on_board, False, False
    return (on_board, True, False) if pair else (on_board, high_suit == suit, low_suit == suit)


@cache
def _flush_classes(size: int) -> Array:
    boards = [counts for counts in product(range(size + 1), repeat=4) if sum(counts) == size]
    holes = list(product(range(2), range(4), range(4)))
    stances = [[_towards_a_flush(counts, *hole) for hole in holes] for counts in boards]
    numbers = {stance: number for number, stance in enumerate(sorted(set().union(*stances)))}
    table = np.zeros((6**4, len(holes)), int)
    for counts, row in zip(boards, stances, strict=True):
        table[np.dot(counts, 6 ** np.arange(4))] = [numbers[stance] for stance in row]
    return table


def count_spots(size: int) -> int:
    return (
        (int(_flush_classes(size).max()) + 1) * comb(12 + size, size) * RANK_PAIRS if size else STARTING_HANDS
    )


def rank_pattern(boards: Array) -> Array:
    ranks = np.sort(boards >> 2)
    return np.asarray(_CHOOSE[np.arange(ranks.shape[-1]), ranks].sum(-1))


def spots(boards: Array, holes: Array) -> Array:
    """Card ids lie along the last axis of both, and the other axes broadcast."""
    size, hole = boards.shape[-1], (holes[..., 0], holes[..., 1])
    if not size:
        return np.asarray(_STARTING[hole])
    flush = _flush_classes(size)[_SUIT_DIGIT[boards].sum(-1), _HOLE_SUITS[hole]]
    return np.asarray((flush * comb(12 + size, size) + rank_pattern(boards)) * RANK_PAIRS + _HOLE_RANKS[hole])
