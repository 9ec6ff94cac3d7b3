"""Playing with three or more, and any hand that has left the trained strategy.

`situations` names the spot that each move was made in, and `habits` keeps how each player strays from sound
play there. From those `ranges` reads what everyone may hold. `showdowns` samples the ranges, `outlook` prices
a move on that sample, and `choice` picks one. An unraised pot needs none of that, and is left to `opening`.
"""

from bots.poker.shark.multiway.choice import choose
from bots.poker.shark.multiway.habits import Habits
from bots.poker.shark.multiway.ranges import public_ranges

__all__ = ["Habits", "choose", "public_ranges"]
