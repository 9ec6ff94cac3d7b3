"""What each rival may hold, narrowed by every move they have made."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bots.analysis.equity import ANY_TWO
from bots.analysis.holes import HOLES, Array, clear_of
from bots.analysis.starting_hands import percentile
from bots.poker.shark.multiway.habits import CALLS, FOLDS, RAISES, Habits, HandSoFar, Situation
from bots.poker.shark.strategy import Strategy
from table import HoldemView
from table.games.cards import DECK
from table.games.poker.equity import card_ids

# The share of raises made with hands other than the best.
BLUFFS = 0.22

_STARTING_WORTH = np.array([-percentile([DECK[card] for card in hole]) for hole in ANY_TWO])


class Ranges:
    """`weights` has, for each rival still in, a weight for each of `HOLES`."""

    def __init__(self, view: HoldemView, habits: Habits, strategy: Strategy) -> None:
        self._habits, self._strategy = habits, strategy
        self._orders: dict[int, Array] = {}
        self.reading = HandSoFar(view.started)
        possible = clear_of(card_ids(view.cards + view.board))
        self.weights = {seat: possible.astype(float) for seat in view.live if seat != view.seat}
        for event, spot, move in self.reading.follow(view.actions):
            if event.seat in self.weights:
                self.weights[event.seat] *= self.chances(event.seat, spot)[move]

    def chances(self, seat: int, spot: Situation) -> dict[int, Array]:
        """How likely each move is with each hand: the best of a range raises, and the worst folds."""
        order, weights = self._best_first(card_ids(self.reading.chips.boards[0])), self.weights[seat]
        better = np.empty(len(order))
        better[order] = (np.cumsum(weights[order]) - weights[order] / 2) / weights.sum()
        folding, raising = self._habits.shares(seat, spot)
        folds = 1 - _among_best(better, 1 - folding) if folding else np.zeros(len(order))
        bluffs = BLUFFS * raising
        raises = np.maximum(bluffs, 0.9 * _among_best(better, raising))
        folds *= 1 - raises
        return {FOLDS: folds, CALLS: np.maximum(0.01, 1 - folds - raises), RAISES: raises}

    def _best_first(self, board: Sequence[int]) -> Array:
        if len(board) not in self._orders:
            # A draw is played more like what it may become than like what it is.
            worth = self._strategy.equities(board, HOLES) @ (0.65, 0.35) if board else _STARTING_WORTH
            self._orders[len(board)] = np.argsort(-worth, kind="stable")
        return self._orders[len(board)]


def public_ranges(view: HoldemView, habits: Habits, strategy: Strategy, upto: int) -> dict[int, Array]:
    """For every seat still in after the first `upto` events, its range as an onlooker would read it."""
    events = view.actions[:upto]
    board = tuple(card for event in events if event.kind == "board" for card in event.cards)
    return Ranges(replace(view, seat=0, cards=(), board=board, actions=events), habits, strategy).weights


def _among_best(better: Array, share: float) -> Array:
    """Near 1 well inside the best `share` of a range, and near 0 well outside. Nobody draws a sharp line."""
    return np.asarray(0.5 + 0.5 * np.tanh((share - better) / (0.01 + 0.5 * share * (1 - share))))
