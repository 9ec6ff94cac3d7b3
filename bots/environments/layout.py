"""The number of each action, and where each fact stands in an observation.

All of this is public, in docs/training.md. Trained policies depend on it, so nothing here may move.
"""

FOLD, CALL, LEAST_RAISE, HALF_POT, POT_RAISE, TWO_POTS, ALL_IN = range(7)
ACTIONS = ALL_IN + 1
# The sizes of HALF_POT, POT_RAISE and TWO_POTS.
POT_FRACTIONS = (0.5, 1.0, 2.0)

MOST_SEATS = 9

# These each begin a run of flags.
CARDS, BOARD, STREET, MADE, BOARD_MADE = 0, 52, 104, 108, 117
HIGH_RANK, LOW_RANK, SUITED, MADE_RANK, OVERCARDS, FLUSH_DRAW, STRAIGHT_DRAW = range(126, 133)
SEATS, RIVALS, POSITION, POT, TO_CALL = range(133, 138)

# Then comes a row for each player, clockwise from the observer. BETS and RAISES have a number a street.
PLAYERS = 138
LIVE, STACK, BETS, RAISES = 0, 1, 2, 6
ROW = 10

OBSERVATION_SIZE = PLAYERS + MOST_SEATS * ROW

# A rank is given as a fraction of this, so that a two is 0 and an ace is 1.
ACE = 12
