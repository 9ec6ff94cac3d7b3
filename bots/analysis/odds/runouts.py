"""Every way that a board can end."""

from collections.abc import Callable, Iterator, Sequence
from math import comb

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.strengths import Cards, strengths_on
from table.games.poker.card_ids import unseen
from table.games.poker.variants import BOARD_SIZE

# It is told the share of some slow work that is done.
Progress = Callable[[float], object]


def every_choice(deck: Sequence[int], size: int) -> Cards:
    """Those that use only the first cards of the deck come first."""
    chosen, cards = Cards.of(np.empty((1, 0))), Cards.of(np.array(deck)[:, None])
    for held in range(size):
        ending_with = [chosen.at(slice(comb(last, held))).plus(cards.at(last)) for last in range(len(deck))]
        chosen = Cards(*map(np.concatenate, zip(*ending_with, strict=True)))
    return chosen


def whole_boards(board: Sequence[int], dead: Sequence[int]) -> Cards:
    return every_choice(unseen([*board, *dead]), BOARD_SIZE - len(board)).plus(Cards.of(board))


def showdowns(
    holes: Cards, boards: Cards, suits: LikeSuits, at_once: int, progress: Progress | None = None
) -> Iterator[tuple[int, Array]]:
    """Strengths by hole and then board, for some boards at a time, and how many boards each stands for."""
    groups = suits.distinct(boards)
    done, total = 0, sum(len(group.bits) for _, group in groups)
    for count, group in groups:
        for start in range(0, len(group.bits), at_once):
            some = group.at(slice(start, start + at_once))
            # A strength does not depend on which cards are called the board.
            yield count, strengths_on(holes, some)
            done += len(some.bits)
            if progress:
                progress(done / total)
