"""`python -m bots.analysis.odds.tabulate` works out the table of margins before the flop, and writes it."""

import numpy as np

from bots.analysis.holes import HOLES, Array, clear_of
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.odds.margins import MOST_BOARDS, boards_won
from bots.analysis.odds.preflop import TABLE, TABULATED
from bots.analysis.odds.runouts import showdowns, whole_boards
from bots.analysis.strengths import HOLE_CARDS
from bots.analysis.suits import RENAMED_HOLES


def tabulate() -> Array:
    """From the 134,459 boards that differ by more than their suits."""
    won = np.zeros((len(HOLES), len(HOLES)), int)
    for count, ranked in showdowns(HOLE_CARDS, whole_boards((), ()), LikeSuits(), MOST_BOARDS):
        won += count * boards_won(ranked, ranked)
    lead = won - won.T
    margins = sum(lead[renamed[TABULATED, None], renamed] for renamed in RENAMED_HOLES) // len(RENAMED_HOLES)
    return np.asarray(margins * clear_of(HOLES[TABULATED]), np.int32)


if __name__ == "__main__":
    np.savez_compressed(TABLE, margins=tabulate())
    print(f"Wrote {TABLE}")
