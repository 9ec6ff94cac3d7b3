"""Following a real heads-up hand through a blueprint, whose bet sizes it need not keep to."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import log
from random import Random
from typing import NamedTuple

from bots.poker.shark.strategy import Blueprint
from bots.poker.shark.tree import BIG_BLIND, CALL, FOLD
from table import Action
from table.games.log import Event
from table.games.poker.walk import DECISIONS, RAISES, ChipCount

LOST = -1
# The gap between two pots is the logarithm of their ratio. A street is read again if it leaves a larger gap.
NEAR_ENOUGH = 0.3
# Reading it as if the other player had raised last is as bad as this much more of a gap.
OTHER_RAISER = 0.5


def chance_of_smaller(size: float, smaller: float, larger: float) -> float:
    """The pseudo-harmonic mapping of Ganzfried and Sandholm (2013). All three are fractions of the pot."""
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))


class Turn(NamedTuple):
    """A real decision, and the blueprint's node that stands for it."""

    node: int
    # The bets and raises so far on its street.
    raises: int
    # The real price of a call over the blueprint's, each as a share of the pot.
    dearness: float


class Step(NamedTuple):
    """A decision that has been made. `event` is its place in the hand's log."""

    seat: int
    turn: Turn
    edge: int
    event: int


class BlueprintPath:
    """A hand in a blueprint. `blind` is the real chips that its big blind stands for."""

    def __init__(
        self, blueprint: Blueprint, started: Sequence[tuple[int, int]], blind: float, random: Random
    ) -> None:
        self.blueprint = blueprint
        self.events = 0
        self.steps: list[Step] = []
        self._chips, self._blind, self._random = ChipCount(started), blind, random
        # It is below zero where the blueprint has nothing like the hand.
        self._node = self._street_began = 0
        # Who made each bet or raise on this street, as the blueprint numbers them.
        self._raisers: list[int] = []
        # The edge that the next action stands for, if it is one of these.
        self.meant: dict[Action, int] = {}

    def turn_of(self, seat: int) -> Turn | None:
        if self._node < 0:
            return None
        if not self._raisers:
            return Turn(self._node, 0, 1)
        me, rival = sorted(self._chips.players.values(), key=lambda player: player.seat != seat)
        call = min(me.stack, rival.bet - me.bet)
        price = call / (self._chips.pot() - (rival.bet - me.bet - call) + call)
        paid, asked = self.blueprint.tree.paid[self.blueprint.moves(self._node)[:2]].tolist()
        return Turn(self._node, len(self._raisers), price / ((asked - paid) / (2 * asked)))

    def follow(self, events: Sequence[Event]) -> None:
        for event in events[self.events :]:
            if event.kind in DECISIONS:
                self._step(event)
            elif event.kind == "board" and self._street_began >= 0:
                self._node = self._street_began = self._next_street()
                self._raisers = []
            self._chips.follow(event)
            self.events += 1

    def _step(self, event: Event) -> None:
        meant, self.meant = self.meant.get(Action(event.kind, event.amount)), {}
        if turn := self.turn_of(event.seat):
            edge = self._edge_for(event) if meant is None else meant
            self._node = LOST if edge is None else int(self.blueprint.tree.child[edge])
            if edge is not None:
                self.steps.append(Step(event.seat, turn, edge, self.events))
        if event.kind in RAISES:
            self._raisers.append(1 - list(self._chips.players).index(event.seat))

    def _edge_for(self, event: Event) -> int | None:
        edges = self.blueprint.moves(self._node)
        sizes = dict(zip(self.blueprint.tree.size[edges].tolist(), edges, strict=True))
        if event.kind not in RAISES:
            return sizes.get(FOLD if event.kind == "fold" else CALL)
        size = self._translate(event, [size for size in sizes if size > CALL])
        return None if size is None else sizes[size]

    def _translate(self, bet: Event, sizes: list[float]) -> float | None:
        size = self._chips.size_of_raise(bet.seat, bet.amount)
        all_in = bet.amount >= min(player.most for player in self._chips.players.values())
        # With far deeper stacks than were trained, the blueprint would call off far too much.
        if not sizes or size > max(10, 2 * sizes[-1]):
            return None
        if size >= sizes[-1] or (all_in and size > sizes[-1] / 2):
            return sizes[-1]
        if not (above := bisect_left(sizes, size)):
            return sizes[0]
        smaller, larger = sizes[above - 1 : above + 1]
        return smaller if self._random.random() < chance_of_smaller(size, smaller, larger) else larger

    def _next_street(self) -> int:
        """Odd sizes add up. Once the pots are far apart, the last street is read again as a whole."""
        tree, pot = self.blueprint.tree, self._chips.pot() / self._blind * BIG_BLIND
        raiser = self._raisers[-1] if self._raisers else None

        def gap(node: int) -> float:
            return abs(log(2 * tree.paid[tree.first_edge[node]] / pot))

        if self._node >= 0 and gap(self._node) < NEAR_ENOUGH:
            return self._node
        gaps = {
            node: gap(node) + OTHER_RAISER * (last != raiser) - NEAR_ENOUGH * (node == self._node)
            for node, last in self._ways_through(self._street_began, None)
        }
        return min(gaps, key=gaps.__getitem__, default=LOST)

    def _ways_through(self, node: int, raiser: int | None) -> Iterator[tuple[int, int | None]]:
        """Each first node of the next street, and who raised last on the way."""
        tree = self.blueprint.tree
        for edge in self.blueprint.moves(node):
            if (child := int(tree.child[edge])) >= 0 and tree.street[child] > tree.street[node]:
                yield child, raiser
            elif child >= 0:
                yield from self._ways_through(
                    child, int(tree.actor[node]) if tree.size[edge] > CALL else raiser
                )
