"""The records in those arrays.

A row is something that a player may have done so far: one of their moves, or just arriving on a street by
some line. Each player has their own rows, and the same rows serve every board of a street. A slot is a hand's
place in one board's list. A cell is one move's numbers for sixteen slots, which are called a chunk.
"""

from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array

# How many numbers the kernel works on at once.
LANES = 16
CELL_BYTES = 4 * LANES
# Nobody ever reaches it, so it fills up spare lanes. The hand begins in the next.
SPARE_ROW, FIRST_ROW = 0, 1
# The strength of an empty slot. Those follow a board's last hand.
END = 0xFFFF

# Its moves have so many rows, side by side. `before` counts the player's earlier moves on the street.
DECISION = np.dtype([("row", "i4"), ("first_move", "i4"), ("moves", "i4"), ("before", "i4")])
# Where a line passes from one street to the next.
DEAL = np.dtype([("row", "i4"), ("next_row", "i4")])
# One lane for each of as many folds, or showdowns. `chips` are what the player wins, or stands to.
ENDINGS = np.dtype([("rows", "i4", LANES), ("rival_rows", "i4", LANES), ("chips", "f4", LANES)])
# For one player: where the street's rows, decisions and so on begin. They end where the next street's begin.
STREET = np.dtype([(name, "i4") for name in ("rows", "decisions", "deals", "folds", "showdowns")])
# For one player. `cells` is where its cells begin. `chance` is that of its last card.
BOARD = np.dtype([("cells", "i8"), ("street", "i4"), ("hands", "i4"), ("chance", "f4"), ("merges", "i4")])
HAND = np.dtype(
    [
        ("hole", "u2"),
        ("low", "u1"),
        ("high", "u1"),
        ("strength", "u2"),
        # The rival's slot for the same two cards, or an empty one.
        ("twin", "u2"),
        # Of the hands that differ from this only in suits that are alike here, the first stands for all.
        ("leader", "u2"),
        # That slot on the board before, and how much of this hand's value it is handed.
        ("parent", "u2"),
        ("share", "f4"),
    ]
)


class Side(NamedTuple):
    """All that the kernel is told of one player."""

    streets: Array
    decisions: Array
    deals: Array
    folds: Array
    showdowns: Array
    boards: Array
    # By board and slot.
    hands: Array
