"""The number of each action, and where each fact stands in an observation.

All of this is public, in docs/training.md. Trained policies depend on it, so nothing here may move.
"""

import numpy as np

FOLD, CALL, LEAST_RAISE, HALF_POT, POT, TWO_POTS, ALL_IN = range(7)
ACTIONS = ALL_IN + 1
# The sizes of HALF_POT, POT and TWO_POTS.
POT_FRACTIONS = (0.5, 1.0, 2.0)

MOST_SEATS = 9
# A rank is given as a fraction of this, so that a two is 0 and an ace is 1.
ACE = 12

# What everyone knows of one player. `bets` and `raises` have a number for each street.
SEEN_PLAYER = np.dtype([("live", "f4"), ("stack", "f4"), ("bets", "f4", 4), ("raises", "f4", 4)])

# An observation is handed out as a flat array. This record names its parts, for the code that fills it.
SEEN = np.dtype(
    [
        ("cards", "f4", 52),
        ("board", "f4", 52),
        ("street", "f4", 4),
        ("made", "f4", 9),
        ("board_made", "f4", 9),
        ("high_rank", "f4"),
        ("low_rank", "f4"),
        ("made_rank", "f4"),
        ("suited", "f4"),
        ("flush_draw", "f4"),
        ("straight_outs", "f4"),
        ("overcards", "f4"),
        ("seats", "f4"),
        ("rivals", "f4"),
        ("position", "f4"),
        ("pot", "f4"),
        ("to_call", "f4"),
        # Clockwise from the observer.
        ("players", SEEN_PLAYER, MOST_SEATS),
    ]
)
OBSERVATION_SIZE = SEEN.itemsize // np.dtype("f4").itemsize
