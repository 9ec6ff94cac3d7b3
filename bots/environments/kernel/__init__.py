"""A second engine for no-limit hold'em, compiled by numba, that does only what training needs.

A table is one record in an array (`state.py`), so playing allocates nothing. Its players are listed from the
button's left, as in the rules. A set of cards, or of players, is the bits of one integer (`bits.py`), and a
hand is ranked with a few operations on them (`ranking.py`).

A step goes through the tables one by one (`steps.py`). At each, the player takes their action and the turn
passes, to the next street if need be (`betting.py`). If nobody is left to act, the pots are paid (`pots.py`)
and a new hand is dealt (`dealing.py`). Last, the next player's observation is written (`observing.py`).
Meanwhile the tables to come are fetched from memory.

Tables share nothing, not even random numbers, so threads can divide them in any way with the same result.

The rules in `table/games/poker/engine/` are the authority. `tests/bots/environments/replay.py` plays this
engine's hands through them, and requires the same turns, masks, observations and rewards.
"""
