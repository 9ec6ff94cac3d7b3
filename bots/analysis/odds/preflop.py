"""Every hole's margin over every other before the flop, from a table that `tabulate.py` works out."""

from functools import cache
from math import comb
from pathlib import Path

import numpy as np

from bots.analysis.holes import KIND_OF, Array
from bots.analysis.suits import RENAMED_HOLES

TABLE = Path(__file__).with_name("preflop.npz")
# Those that two hands leave.
BOARDS = comb(48, 5)
# The table has a row only for these holes, one of each kind.
TABULATED = np.unique(KIND_OF, return_index=True)[1]
# By hole: the renaming of suits that makes it one of those.
_RENAMING = (TABULATED[KIND_OF] == RENAMED_HOLES).argmax(0)


@cache
def _table() -> Array:
    with np.load(TABLE) as stored:
        return np.asarray(stored["margins"])


def preflop_margin(hole: int | Array, other: int | Array) -> Array:
    """Both are places in `HOLES`. It is 0 where they share a card."""
    return np.asarray(_table()[KIND_OF[hole], RENAMED_HOLES[_RENAMING[hole], other]])


@cache
def preflop_margins() -> Array:
    """By hole, and then by the other."""
    every = np.arange(len(KIND_OF))
    return preflop_margin(every[:, None], every).astype(float)
