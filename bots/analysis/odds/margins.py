"""A hole's margin over another: the boards on which it wins, less those on which it loses.

A hole has strength 0 on a board that uses one of its cards. Any two holes clash with as many boards as each
other, so those false wins and losses cancel, and all holes can be compared on one list of boards.

A few holes are compared pair by pair. For many, a histogram of a range's strengths on each board gives every
hole's margin over the whole range at once. That counts pairs that share a card, which are then taken out.
"""

import numpy as np

from bots.analysis.holes import HOLDS, HOLES, Array
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.odds.runouts import Progress, showdowns
from bots.analysis.strengths import HOLE_CARDS, Cards
from table.games.poker.ranking import WORST_PLACE

# The most that `boards_won` can count.
MOST_BOARDS = 255 * 8
# From so many pairs of holes, the histogram is quicker.
_MANY_PAIRS = 100_000
# Enough to be worth a call to numpy, and few enough to stay in the processor's cache.
_STRENGTHS_AT_ONCE, _COMPARISONS_AT_ONCE = 200_000, 1_000_000


def margins_over(
    weights: Array, wanted: Array, boards: Cards, suits: LikeSuits, progress: Progress | None = None
) -> Array:
    """By hole, for those wanted: its margins over the holes that it can face, each times its weight."""
    among = np.flatnonzero(wanted | (weights > 0))
    mine, theirs = np.flatnonzero(wanted[among]), np.flatnonzero(weights[among])
    holds, weighing = HOLDS[:, among], weights[among]
    is_wide = len(mine) * len(theirs) >= _MANY_PAIRS
    facing = None if is_wide else weighing[theirs] * ~holds[:, theirs][HOLES[among[mine]]].any(1)
    at_once = min(MOST_BOARDS, _STRENGTHS_AT_ONCE // len(among) // 8 * 8)
    margins = np.zeros(len(HOLES))
    for count, ranked in showdowns(HOLE_CARDS.at(among), boards, suits, at_once, progress):
        if facing is None:
            margins[among] += count * _by_histogram(ranked, weighing, holds)
        else:
            lead = boards_won(ranked[mine], ranked[theirs]) - boards_won(ranked[theirs], ranked[mine]).T
            margins[among[mine]] += count * (lead * facing).sum(1)
    # A board stood for others, on which each hole does as its like in other suits did here.
    return np.asarray(margins[suits.renamings].mean(0) * wanted)


def _by_histogram(ranked: Array, weights: Array, holds: Array) -> Array:
    occurs = np.bincount(ranked.ravel(), minlength=WORST_PLACE) > 0
    boards, levels = ranked.shape[1], np.count_nonzero(occurs)
    bins = (occurs.cumsum() - 1).take(ranked) + levels * np.arange(boards)
    level = np.bincount(bins.ravel(), weights.repeat(boards), boards * levels).reshape(boards, levels)
    # The weight below, less the weight above.
    lead = 2 * level.cumsum(1) - level - weights.sum()
    margins: Array = lead.take(bins).sum(1)
    for sharing in map(np.flatnonzero, holds):
        won = boards_won(ranked[sharing], ranked[sharing])
        margins[sharing] -= (won - won.T) @ weights[sharing]
    return margins


def boards_won(first: Array, second: Array) -> Array:
    """From strengths by hole and board: for each of the first and each of the second, the boards it wins."""
    boards = first.shape[1]
    assert boards <= MOST_BOARDS
    won = np.empty((len(first), len(second)), np.uint64)
    step = max(1, _COMPARISONS_AT_ONCE // max(1, second.size))
    wins = np.zeros((min(step, len(first)), len(second), -(-boards // 8) * 8), bool)
    for start in range(0, len(first), step):
        some = first[start : start + step, None]
        np.greater(some, second, out=wins[: len(some), :, :boards])
        # numpy is slow to count truths. As bytes of a word, eight are added at once.
        won[start : start + step] = wins[: len(some)].view(np.uint64).sum(-1)
    in_pairs = (won & _EVERY_OTHER_BYTE) + (won >> np.uint64(8) & _EVERY_OTHER_BYTE)
    return np.asarray(in_pairs * _ADDS_FOUR_PAIRS >> np.uint64(48), int)


_EVERY_OTHER_BYTE, _ADDS_FOUR_PAIRS = np.uint64(0x00FF00FF00FF00FF), np.uint64(0x0001000100010001)
