"""Playing two-handed from the trained strategy."""

from random import Random

import numpy as np

from bots.analysis.starting_hands import percentile
from bots.poker.shark.opponent import OpponentModel
from bots.poker.shark.path import BlueprintPath
from bots.poker.shark.strategy import FULL, PUSH_OR_FOLD, Strategy
from bots.poker.shark.tree import CALL, FOLD, SHOWDOWN
from table import Action, HoldemView
from table.games.poker.equity import card_ids

# Each move that might be made, and its chance.
Mix = list[tuple[Action, float]]
GOOD_EQUITY, GOOD_START = 0.55, 0.3


class HeadsUp:
    """The two-handed player, with its place in the blueprint for the current hand."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._line: BlueprintPath | None = None
        self._hand: tuple[object, ...] = ()
        self._edges: list[int] = []
        self._opponent = OpponentModel()

    def mix(self, view: HoldemView, random: Random) -> Mix:
        """Empty where the strategy has nothing to say."""
        line = self.follow(view, random)
        self._edges = []
        if line.node == SHOWDOWN or line.is_ahead_of(view.street):
            return [(view.check_or_call(), 1)]
        if line.node < 0:
            return []
        blueprint, board, hole = line.blueprint, card_ids(view.board), np.array(card_ids(view.cards))
        row = blueprint.rows(line.node)[self._strategy.buckets(board, hole)].tolist()
        if not any(row):
            return []
        # Squared, since the rarer moves of a sampled strategy are partly noise.
        weights = {edge: weight**2 for edge, weight in zip(blueprint.moves(line.node), row, strict=True)}
        good = (
            self._strategy.equities(board, hole)[0] > GOOD_EQUITY
            if board
            else percentile(view.cards) < GOOD_START
        )
        weights = self._opponent.lean(line, weights, good)
        self._edges, total = list(weights), sum(weights.values())
        return [(action_for(line, edge, view), weight / total) for edge, weight in weights.items()]

    def chose(self, place: int, action: Action) -> None:
        """Which of the last mix was played."""
        if self._line and self._edges:
            self._line.mean(*action, self._edges[place])

    def hand_finished(self, view: HoldemView, random: Random) -> None:
        line, self._line = self.follow(view, random), None
        for seat, node, edge in line.path:
            if seat != view.seat:
                self._opponent.learn(line.blueprint, node, edge)

    def follow(self, view: HoldemView, random: Random) -> BlueprintPath:
        events, line = view.actions, self._line
        # A bot that lost the dealer for a while may have missed the end of a hand.
        if not line or self._hand != (view.cards, view.started, events[: line.events]):
            line = self._line = self._begin(view, random)
        line.follow(events)
        self._hand = (view.cards, view.started, events)
        return line

    def _begin(self, view: HoldemView, random: Random) -> BlueprintPath:
        antes = {event.seat: event.amount for event in view.actions if event.kind == "ante"}
        chips = max(1, min(stack - antes.get(seat, 0) for seat, stack in view.started))
        # Antes make a game play shallower, as larger blinds would.
        depth = chips / (view.big_blind + sum(antes.values()) / 2)
        moves = [event for event in view.actions if event.kind in ("call", "raise")]
        shoved = len(moves) == 1 and moves[0].kind == "raise" and not view.raise_range
        short = depth < self._strategy.depths[PUSH_OR_FOLD][-1] + 0.5 and (not moves or shoved)
        return BlueprintPath(
            self._strategy.blueprint(PUSH_OR_FOLD if short else FULL, depth), view.started, random
        )


def action_for(line: BlueprintPath, edge: int, view: HoldemView) -> Action:
    tree = line.blueprint.tree
    size, most = float(tree.size[edge]), view.raise_range[1] if view.raise_range else 0
    if size == FOLD:
        return view.check_or_fold()
    # The blueprint may be all-in when the table is not. It would not know how to go on, so the rest goes in.
    if tree.paid[edge] == tree.paid[line.blueprint.moves(0)[-1]]:
        return view.raise_to(most)
    if size == CALL:
        return view.check_or_call()
    total = view.pot_raise(size + 1e-6)
    return view.raise_to(most if total > 0.85 * most else total)
