"""Following a real heads-up hand through a blueprint, whose bet sizes it need not keep to."""

from bisect import bisect_left
from collections.abc import Sequence
from random import Random

from bots.poker.shark.spots import STREETS
from bots.poker.shark.strategy import Blueprint
from bots.poker.shark.tree import CALL, FOLDED
from table.games.log import Event
from table.games.poker.walk import DECISIONS, ChipCount


def chance_of_smaller(size: float, smaller: float, larger: float) -> float:
    """The pseudo-harmonic mapping of Ganzfried and Sandholm (2013). All three are fractions of the pot."""
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))


class BlueprintPath:
    """`node` is below zero once the hand has left the blueprint."""

    def __init__(self, blueprint: Blueprint, started: Sequence[tuple[int, int]], random: Random) -> None:
        self.blueprint = blueprint
        self.node = 0
        self.events = 0
        # Each move so far: the seat, its node and its edge.
        self.path: list[tuple[int, int, int]] = []
        self._chips = ChipCount(started)
        self._random = random
        self._meant: tuple[str, int, int] | None = None

    def is_ahead_of(self, street: str) -> bool:
        """A tiny bet is read as a check. That may close the blueprint's round, and the bet is then called."""
        return self.node >= 0 and self.blueprint.tree.street[self.node] > STREETS.index(street)

    def mean(self, kind: str, amount: int, edge: int) -> None:
        """The next action, if it is this one, stands for this edge."""
        self._meant = kind, amount, edge

    def follow(self, events: Sequence[Event]) -> None:
        for event in events[self.events :]:
            if event.kind in DECISIONS and self.node >= 0:
                self._step(event)
            self._chips.follow(event)
        self.events = len(events)

    def _step(self, event: Event) -> None:
        tree, meant, self._meant = self.blueprint.tree, self._meant, None
        if self.is_ahead_of(event.street):
            self.node = self.node if event.kind == "call" else FOLDED
            return
        edges = [edge for edge in self.blueprint.moves(self.node) if tree.size[edge] >= CALL]
        if meant and meant[:2] == (event.kind, event.amount):
            edge: int | None = meant[2]
        elif event.kind == "fold":
            edge = edges[0] - 1 if edges[0] > self.blueprint.moves(self.node)[0] else None
        elif event.kind in ("check", "call"):
            edge = edges[0] if tree.size[edges[0]] == CALL else None
        else:
            edge = self._translate(event, edges)
        if edge is not None:
            self.path.append((event.seat, self.node, edge))
        self.node = FOLDED if edge is None else int(tree.child[edge])

    def _translate(self, bet: Event, edges: list[int]) -> int | None:
        size = self._chips.size_of_raise(bet.seat, bet.amount)
        all_in = bet.amount >= min(player.bet + player.stack for player in self._chips.players.values())
        sizes = self.blueprint.tree.size[edges].tolist()
        # With far deeper stacks than were trained, the blueprint would call off far too much.
        if sizes[-1] == CALL or size > max(10, 2 * sizes[-1]):
            return None
        if size >= sizes[-1] or len(sizes) == 1 or (all_in and size > sizes[-1] / 2):
            return edges[-1]
        above = max(1, bisect_left(sizes, size))
        smaller, larger = sizes[above - 1 : above + 1]
        if smaller == CALL:
            # To read a bet as a check is to call it with anything, which only a very small one deserves.
            larger /= 2
        return edges[above - (self._random.random() < chance_of_smaller(size, smaller, larger))]
