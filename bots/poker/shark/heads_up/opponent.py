"""How a heads-up rival strays from the blueprint."""

from collections import defaultdict
from collections.abc import Hashable
from math import sqrt
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array
from bots.poker.shark.heads_up.path import Turn
from bots.poker.shark.strategy import Blueprint
from bots.poker.shark.tree import FOLD

# Until a rival has made about this many decisions in a spot, they are taken to play as they do elsewhere.
DOUBT = 15
# A habit is believed only as far as it exceeds this, divided by the square root of the turns seen.
LUCK = 0.35


class Habit(NamedTuple):
    """How much more often than the blueprint a rival makes some moves, as shares of their turns."""

    folds: float = 0
    raises: float = 0
    # Of those bets or raises, the ones that are read as the blueprint's smallest.
    small_raises: float = 0

    def raises_like(self, is_small: bool) -> float:
        """Someone who makes too many tiny bets may still mean every large one."""
        alike = self.small_raises if is_small else self.raises - self.small_raises
        return min(self.raises, max(0, alike))


class TurnKind(NamedTuple):
    """A kind of turn."""

    # 0 is before the flop.
    street: int
    has_button: bool
    # The bets and raises so far on the street.
    raises: int

    @classmethod
    def of(cls, blueprint: Blueprint, turn: Turn) -> "TurnKind":
        return cls(int(blueprint.tree.street[turn.node]), not blueprint.tree.actor[turn.node], turn.raises)

    @property
    def opens_the_street(self) -> bool:
        """Before the flop the button acts first, and after it last."""
        return not self.raises and self.has_button == (not self.street)

    def rivals(self, more_raises: int) -> "TurnKind":
        """The other player's, after `more_raises`, or before them if that is negative."""
        return TurnKind(self.street, not self.has_button, self.raises + more_raises)


class OpponentModel:
    """One rival's habits."""

    def __init__(self) -> None:
        # The turns seen, and then the sums for each part of a `Habit`.
        self._seen: defaultdict[Hashable, Array] = defaultdict(lambda: np.zeros(4))

    def learn(self, blueprint: Blueprint, turn: Turn, taken: int) -> None:
        edges = blueprint.moves(turn.node)
        excess = {edge: (edge == taken) - int(blueprint.shares[edge]) / 100 for edge in edges}
        folds = excess[edges[0]] if blueprint.tree.size[edges[0]] == FOLD else 0
        raises = [excess[edge] for edge in blueprint.raises_at(turn.node)]
        for seen in self._records(TurnKind.of(blueprint, turn)):
            seen += 1, folds, sum(raises), sum(raises[:1])

    def habit(self, kind: TurnKind) -> Habit:
        broad, narrow = self._records(kind)
        elsewhere = broad[1:] / (broad[0] + DOUBT)
        here = (narrow[1:] + DOUBT * elsewhere) / (narrow[0] + DOUBT)
        luck = LUCK / sqrt(DOUBT + (broad[0] + narrow[0]) / 2)
        return Habit(*(each - min(luck, max(-luck, each)) for each in here.tolist()))

    def _records(self, kind: TurnKind) -> tuple[Array, Array]:
        """A broad one, which takes the flop, turn and river together, and a narrow one."""
        street, has_button, raises = kind
        broad = "after the flop" if street else "before it"
        return self._seen[broad, has_button, min(raises, 2)], self._seen[street, has_button, min(raises, 2)]
