"""A table and its players, as records. Amounts are in chips."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.environments.layout import ACTIONS, MOST_SEATS, SEEN_PLAYER

# One record of each. Only numba knows their fields.
Player = Any
Seen = Any
Table = Any
Tables = NDArray[np.void]

PREFLOP, RIVER = 0, 3
# No player has this place.
NOBODY = MOST_SEATS
NOT_YET = MASKED = -1

PLAYER = np.dtype(
    [
        ("cards", np.int64),
        ("stack", np.int32),
        # On this street, and over the whole hand.
        ("bet", np.int32),
        ("paid", np.int32),
        # The price when the player last acted on this street, or NOT_YET.
        ("acted_at", np.int32),
        # The player's part of an observation. It is read at every turn, so it is kept up to date.
        ("seen", SEEN_PLAYER),
    ],
    align=True,
)

TABLE = np.dtype(
    [
        # What each action would make the actor's bet, or MASKED.
        ("totals", np.int32, ACTIONS),
        ("random", np.uint64),
        ("seats", np.uint8),
        ("least_stack", np.int32),
        ("most_stack", np.int32),
        # The seat on the button's left, which is that of `players[0]`.
        ("first_seat", np.uint8),
        # A place in `players`, or NOBODY between hands.
        ("actor", np.uint8),
        ("street", np.uint8),
        ("pot", np.int32),
        ("price", np.int32),
        ("full_raise", np.int32),
        # Sets of places: who has not folded, who of those has chips behind, and who of those has yet to act.
        ("live", np.int16),
        ("with_chips", np.int16),
        ("waiting", np.int16),
        # The most that two live players could both pay, over the whole hand.
        ("reach", np.int32),
        # The cards that are face up, and what they make by themselves.
        ("board", np.int64),
        ("board_made", np.uint8),
        # The board's five cards come first, and then two for each player.
        ("deck", np.uint8, 52),
        ("players", PLAYER, MOST_SEATS),
        # By place, once the hand is over.
        ("won", np.int32, MOST_SEATS),
    ],
    align=True,
)
