"""One heads-up hand, played from the blueprint with the whole range in mind."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bots.analysis.holes import HOLES, Array
from bots.poker.shark.heads_up.ladder import Ladder, ladder_on
from bots.poker.shark.heads_up.leaning import to_habits, to_price
from bots.poker.shark.heads_up.opponent import OpponentModel, TurnKind
from bots.poker.shark.heads_up.path import BlueprintPath, Step, Turn
from bots.poker.shark.heads_up.range_mix import RangeMix
from bots.poker.shark.heads_up.reading import chance_of_move
from bots.poker.shark.plan import RangePlan, continues
from bots.poker.shark.spots import BOARD_SIZES
from bots.poker.shark.strategy import FULL, PUSH_OR_FOLD, Strategy
from bots.poker.shark.tree import CALL, FOLD
from table import Action, HoldemView
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import DECISIONS


class HeadsUpHand:
    """A hand from one seat. Nothing in it depends on that seat's cards."""

    def __init__(self, view: HoldemView, strategy: Strategy, rival: OpponentModel, random: Random) -> None:
        self._strategy, self.rival = strategy, rival
        self._view = view
        self.path = _begin(view, strategy, random)
        # By node.
        self._chances: dict[int, Array] = {}

    def is_continued_by(self, view: HoldemView) -> bool:
        return continues(self._view, view)

    def follow(self, view: HoldemView) -> None:
        self._view = view
        self.path.follow(view.actions)

    def plan(self) -> RangePlan | None:
        """None where the blueprint has nothing to say."""
        view, blueprint = self._view, self.path.blueprint
        turn = self.path.turn_of(view.seat)
        if not turn or not blueprint.rows(turn.node).any():
            return None
        edges = blueprint.moves(turn.node)
        actions, chances = list(map(self._action_for, edges)), self._chances_at(turn, len(self.path.steps))
        self.path.meant = dict(zip(actions, edges, strict=True))
        return RangePlan(actions, chances)

    def teach_model(self) -> None:
        """Once the hand is over."""
        for seat, turn, edge, _ in self.path.steps:
            if seat != self._view.seat:
                self.rival.learn(self.path.blueprint, turn, edge)

    def ranges(self, events: int) -> dict[int, Array] | None:
        """By seat, after so many events. None if the hand had left the blueprint by then."""
        steps = [step for step in self.path.steps if step.event < events]
        if len(steps) < sum(event.kind in DECISIONS for event in self._view.actions[:events]):
            return None
        [rival] = set(self._view.seats) - {self._view.seat}
        return {self._view.seat: self._own_range(len(steps)), rival: self._rivals_range(steps)}

    def _own_range(self, steps: int) -> Array:
        """After so many steps. Like the rival's, it takes no account of the board's own cards."""
        weights = np.ones(len(HOLES))
        for number, (seat, turn, edge, _) in enumerate(self.path.steps[:steps]):
            if seat == self._view.seat:
                weights *= self._chances_at(turn, number)[edge - self.path.blueprint.moves(turn.node)[0]]
        return weights

    def _rivals_range(self, steps: Sequence[Step]) -> Array:
        weights = np.ones(len(HOLES))
        for step in steps:
            if step.seat != self._view.seat:
                weights *= self._read(step, weights)
        return weights

    def read_move(self, event: int, weights: Array) -> Array | None:
        """By hole: how likely a rival with that range was to make the move with this place in the log."""
        return next((self._read(step, weights) for step in self.path.steps if step.event == event), None)

    def _read(self, step: Step, weights: Array) -> Array:
        (mix, ladder), blueprint = self._trained(step.turn, weights), self.path.blueprint
        habit = self.rival.habit(TurnKind.of(blueprint, step.turn))
        move = blueprint.moves(step.turn.node).index(step.edge)
        return np.asarray(chance_of_move(mix, move, habit)[ladder.rungs])

    def _chances_at(self, turn: Turn, steps: int) -> Array:
        """This seat's, by move and hole, at the turn that came after so many steps."""
        if turn.node not in self._chances:
            blueprint = self.path.blueprint
            mix, ladder = self._trained(turn, self._own_range(steps))
            if blueprint.call_at(turn.node) is not None:
                bet = self.path.steps[steps - 1] if turn.raises else None
                to_price(mix, turn.dearness)
                is_small = bet is not None and bet.edge == blueprint.raises_at(bet.turn.node)[0]
                to_habits(mix, ladder.good, self.rival, TurnKind.of(blueprint, turn), is_small)
            self._chances[turn.node] = mix.chances[ladder.rungs].T
        return self._chances[turn.node]

    def _trained(self, turn: Turn, weights: Array) -> tuple[RangeMix, Ladder]:
        """The blueprint's own chances, for a player with that range."""
        blueprint, tree = self.path.blueprint, self.path.blueprint.tree
        ladder = ladder_on(self._strategy, card_ids(self._view.board)[: BOARD_SIZES[tree.street[turn.node]]])
        # Squared, since the rarer moves of a sampled strategy are partly noise.
        chances = _filled_in(blueprint.rows(turn.node)[ladder.buckets] ** 2.0)
        can_fold = tree.size[blueprint.moves(turn.node)[0]] == FOLD
        return RangeMix(chances, ladder.shares(weights), can_fold), ladder

    def _action_for(self, edge: int) -> Action:
        view, blueprint = self._view, self.path.blueprint
        size, most = float(blueprint.tree.size[edge]), view.raise_range[1] if view.raise_range else 0
        if size <= CALL:
            return view.check_or_fold() if size == FOLD else view.check_or_call()
        # Where the blueprint is all-in, so is the table, unless that is a far larger bet.
        all_in = blueprint.tree.paid[edge] == blueprint.tree.paid[blueprint.moves(0)[-1]]
        total, reach = view.pot_raise(size + 1e-6), min(view.bets[s] + view.stacks[s] for s in view.seats)
        return view.raise_to(most if total > (0.4 if all_in else 0.85) * reach else total)


def _filled_in(weights: Array) -> Array:
    """As chances. A bucket that training seldom brought here plays like the next worse one that it did."""
    trained = np.flatnonzero(weights.any(1))
    if len(trained) < len(weights):
        nearest = np.maximum(0, np.searchsorted(trained, np.arange(len(weights)), "right") - 1)
        weights = weights[trained[nearest]] if len(trained) else weights + 1
    return np.asarray(weights / weights.sum(1, keepdims=True))


def _begin(view: HoldemView, strategy: Strategy, random: Random) -> BlueprintPath:
    antes = {event.seat: event.amount for event in view.actions if event.kind == "ante"}
    chips = max(1, min(stack - antes.get(seat, 0) for seat, stack in view.started))
    # Antes make a game play shallower, as larger blinds would.
    blind = view.big_blind + sum(antes.values()) / 2
    moves = [event for event in view.actions if event.kind in ("call", "raise")]
    shoved = len(moves) == 1 and moves[0].kind == "raise" and not view.raise_range
    short = chips / blind < strategy.depths[PUSH_OR_FOLD][-1] + 0.5 and (not moves or shoved)
    blueprint = strategy.blueprint(PUSH_OR_FOLD if short else FULL, chips / blind)
    return BlueprintPath(blueprint, view.started, blind, random)
