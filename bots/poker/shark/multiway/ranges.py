"""What each player may hold, as an onlooker would read it from their moves and their habits."""

from functools import lru_cache

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, Array, clear_of
from bots.analysis.ranges import kind_percentiles
from bots.analysis.strengths import Cards, strengths_on
from bots.poker.shark.multiway.habits import Habits
from bots.poker.shark.multiway.situations import USUAL, HandSoFar, Situation
from bots.poker.shark.strategy import NOW_AND_LATER, Strategy
from table import HoldemView
from table.games.cards import Card
from table.games.poker.card_ids import card_ids

# The share of hands good enough to raise that only call or check.
SLOW_PLAYS = 0.15
# A player who seldom raises may be trapping, and is given at least this much of the usual share of bluffs.
LEAST_BLUFFING = 0.85
# The greatest share of anyone's raises that is taken for bluffs.
MOST_BLUFFS = 0.5
# After the flop the weakest hands bluff up to this much oftener than average, and middling ones this much
# less, since those can win a showdown.
WEAK_BLUFFS = 0.5
# Anyone may do anything now and then, so no move rules a hand out.
LEAST_CHANCE, LEAST_WEIGHT = 1e-3, 1e-9


class Ranges:
    """`weights` has, for each seat still in, a weight for each of `HOLES`. No hole card is looked at."""

    def __init__(self, view: HoldemView, habits: Habits, strategy: Strategy, upto: int | None = None) -> None:
        events = view.actions[:upto]
        folded = {event.seat for event in events if event.kind == "fold"}
        self._strategy = strategy
        self.hand = HandSoFar(view.started)
        self.profiles = {seat: habits.of(view, seat) for seat in view.seats if seat not in folded}
        self.weights = {seat: np.ones(len(HOLES)) for seat in self.profiles}
        for seat, spot, move in self.hand.follow(events):
            if seat in self.weights:
                weights = self.weights[seat] * self.chances(seat, spot)[move]
                self.weights[seat] = np.maximum(LEAST_WEIGHT, weights / weights.max())
        for weights in self.weights.values():
            weights *= _tiers(strategy, self.hand.chips.boards[0])[1]

    def chances(self, seat: int, spot: Situation) -> Array:
        """By move and hole. The best of a range raises, with some bluffs, and the worst folds."""
        tiers, possible = _tiers(self._strategy, self.hand.chips.boards[0])
        by_tier = np.bincount(tiers, self.weights[seat] * possible)
        better = (np.cumsum(by_tier) - by_tier / 2) / by_tier.sum()
        folding, raising = self.profiles[seat].shares(spot)
        raising *= self.profiles[seat].share_as_large(spot)
        # Good hands come no oftener to those who raise more, so more of their raises are bluffs.
        usual = USUAL[spot.kind]
        value = raising * (1 - min(MOST_BLUFFS, usual.bluffs * max(LEAST_BLUFFING, raising / usual.raises)))
        strong, bluffing = _among_best(better, value) * (raising > 0), (raising - value) / (1 - value)
        tilt = 0 if spot.preflop else WEAK_BLUFFS * min(bluffing, 1 - bluffing)
        bluffs = bluffing + tilt * np.maximum(-1, 2 * (better - value) / (1 - value) - 1)
        raises = strong * (1 - SLOW_PLAYS * (1 - raising)) + (1 - strong) * bluffs
        folds = (1 - raises) * (1 - _among_best(better, 1 - folding / (1 - bluffing))) * (folding > 0)
        return np.asarray(np.maximum(LEAST_CHANCE, [folds, 1 - folds - raises, raises])[:, tiers])


def public_ranges(view: HoldemView, habits: Habits, strategy: Strategy, upto: int) -> dict[int, Array]:
    """For every seat still in after the first `upto` events. Only a hole that the board rules out is zero."""
    return Ranges(view, habits, strategy, upto).weights


@lru_cache(maxsize=64)
def _tiers(strategy: Strategy, board: tuple[Card, ...]) -> tuple[Array, Array]:
    """By hole: its place on this board, from 0 for the best, and whether it can be dealt."""
    cards = card_ids(board)
    if not board:
        worth = -kind_percentiles()[KIND_OF]
    elif len(board) == 5:
        worth = strengths_on(Cards.of(cards))
    else:
        worth = strategy.equities(cards, HOLES) @ NOW_AND_LATER
    return np.unique(-worth, return_inverse=True)[1], clear_of(cards)


def _among_best(better: Array, share: float) -> Array:
    """Near 1 well inside the best `share` of a range, and near 0 well outside. Nobody draws a sharp line."""
    return np.asarray(0.5 + 0.5 * np.tanh((share - better) / (0.003 + 0.5 * share * (1 - share))))
