"""Playing with three or more, and any hand that has left the trained strategy."""

from bots.poker.shark.multiway.choice import choose
from bots.poker.shark.multiway.habits import Habits
from bots.poker.shark.multiway.ranges import public_ranges

__all__ = ["Habits", "choose", "public_ranges"]
