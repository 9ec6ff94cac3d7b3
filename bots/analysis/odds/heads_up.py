"""Exact equity between two ranges."""

from collections.abc import Sequence
from math import comb

import numpy as np

from bots.analysis.holes import Array, clear_of, weight_against
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.odds.margins import margins_over
from bots.analysis.odds.preflop import preflop_margins
from bots.analysis.odds.runouts import Progress, every_choice, whole_boards
from table.games.poker.card_ids import unseen
from table.games.poker.variants import BOARD_SIZE


def equity_by_hole(
    against: Array,
    board: Sequence[int] = (),
    dead: Sequence[int] = (),
    *,
    only: Array | None = None,
    progress: Progress | None = None,
) -> Array:
    """Each hole's share of the pot against a range. It is NaN for one that cannot be dealt against it.

    Where `only` a range's holes are wanted, that is quicker, and the others are NaN too.
    """
    possible = clear_of([*board, *dead])
    against = against * possible
    wanted = possible & (weight_against(np.sign(against)) > 0) & (True if only is None else only > 0)
    equities = np.full(len(against), np.nan)
    if wanted.any():
        runouts = comb(52 - 4 - len(board) - len(dead), BOARD_SIZE - len(board))
        margins = _margins(against, wanted, board, dead, progress)
        equities[wanted] = 0.5 + margins[wanted] / (2 * runouts * weight_against(against)[wanted])
    return equities.clip(0, 1)


def _margins(
    against: Array, wanted: Array, board: Sequence[int], dead: Sequence[int], progress: Progress | None
) -> Array:
    if not board and not dead:
        return np.asarray(preflop_margins() @ against)
    suits, left = LikeSuits([against, wanted], [board, dead]), comb(52 - len(dead), BOARD_SIZE)
    if board or 2 * left < comb(52, BOARD_SIZE):
        return margins_over(against, wanted, whole_boards(board, dead), suits, progress)
    # There are fewer boards with a dead card than without, so those are taken out of the table's figure.
    lost = every_choice([*unseen(dead), *dead], BOARD_SIZE).at(slice(left, None))
    return np.asarray(preflop_margins() @ against - margins_over(against, wanted, lost, suits, progress))
