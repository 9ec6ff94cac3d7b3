"""Where a person is in a solved tree, and what they are looking at."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, KINDS, Array
from bots.analysis.solver.place import Place
from table.games.cards import DECK, Card
from tui.words.solver import name_move

# A hole that plays this way less often than this is as good as never here.
SELDOM = 0.002


@dataclass(frozen=True)
class Hands:
    """Some of the actor's holes, taken together."""

    # By move.
    chances: Array
    values: Array

    @property
    def value(self) -> float:
        return float(self.chances @ self.values)


@dataclass(frozen=True, eq=False)
class Stop:
    """A place in the tree, and the move or the card that led to it."""

    place: Place
    step: str = ""

    def after(self, move: int) -> "Stop":
        node = self.place.node
        return Stop(self.place.after(move), name_move(node.moves[move], node.betting).lower())

    def dealt(self, card: Card) -> "Stop":
        return Stop(self.place.dealt(DECK.index(card)), card)

    @property
    def is_decision(self) -> bool:
        return self.place.node.kind == "decision"

    @property
    def is_deal(self) -> bool:
        """After an all-in there is nothing to see on any card."""
        node = self.place.node
        return node.kind == "deal" and node.children[0].kind == "decision"

    @cached_property
    def held(self) -> Array:
        """By hole: the actor's chance of holding it, or 0 if they seldom play it this way."""
        place, actor = self.place, self.place.node.betting.actor
        is_here = place.reach[actor] > SELDOM * place.solver.spot.ranges[actor]
        return np.asarray(place.holdings(actor) * (is_here & ~np.isnan(place.values[0])))

    def together(self, holes: Array | slice) -> Hands | None:
        held, place = self.held[holes], self.place
        if not held.any():
            return None
        shares = held / held.sum()
        return Hands(place.strategy[:, holes] @ shares, np.nan_to_num(place.values[:, holes]) @ shares)

    @cached_property
    def kinds(self) -> list[Hands | None]:
        """For each of `KINDS`."""
        return [self.together(self.holes_of(kind)) for kind in range(len(KINDS))]

    def holes_of(self, kind: int) -> Array:
        """Those that are here, spades first."""
        return np.flatnonzero((kind == KIND_OF) & (self.held > 0))[::-1]


def cards_of(hole: int) -> list[Card]:
    return [DECK[card] for card in HOLES[hole][::-1]]
