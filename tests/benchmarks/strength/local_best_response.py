"""A player who can ask its rival what they would do: the local best response of Lisý and Bowling (2017).

It knows the rival's real range, with all their leaning and solving, and tries each of its own moves on a
copy of them. It takes the one that is best if the hand is then checked down. What it wins is a lower bound on
how far they can be exploited.
"""

from itertools import chain
from random import Random

import numpy as np

from bots.analysis.holes import HOLES, clear_of
from bots.poker.shark.plan import RangePlan
from bots.poker.shark.spots import STREETS
from bots.poker.training.course import SIZES
from table.games.poker.card_ids import card_ids
from tests.benchmarks.strength.whole_ranges import OpenPlayer, ScoredHand, just, leads_over

# As in a match, the rival is made anew after so many hands.
SITTING = 500


class LocalBestResponse:
    """Before `first_street` it only calls, which keeps the rival's range wide and often wins more."""

    def __init__(self, rival, first_street):
        self.rival, self.first_street = rival, STREETS.index(first_street)

    def begin(self, view):
        self.weights = just(view)

    def played(self, chances):
        pass

    def finish(self, view):
        pass

    def plan(self, table, view):
        return RangePlan([self.choose(table, view)], np.ones((1, len(HOLES))))

    def choose(self, table, view):
        held, street = self.rival.seen, STREETS.index(view.street)
        if street < self.first_street:
            return view.check_or_call()
        board, pot = card_ids(view.board), view.pot + view.to_call
        held = held * clear_of(card_ids(view.cards) + board)
        held, wins = held / held.sum(), (1 - leads_over(int(just(view).argmax()), board)) / 2
        worth, asked = {view.check_or_fold(): 0, view.check_or_call(): held @ wins * pot - view.to_call}, {}
        made = sum(each.street == view.street and each.kind in ("bet", "raise") for each in view.actions)
        # The sizes that `shark` was trained with, and all-in.
        fractions = [*chain(*SIZES[street][made : made + 1]), 100] if view.raise_range else []
        for action in dict.fromkeys(view.raise_to(view.pot_raise(each + 1e-6)) for each in fractions):
            asked[action] = self.rival.copy().policy
            if plan := asked[action].plan(
                table.view_for(table.after(action), 3 - view.seat), self.rival.random
            ):
                folds = plan.chances[[each.kind == "fold" for each in plan.actions]].sum(0)
                rise = action.amount - view.bets[view.seat] - view.to_call
                called = wins * (pot + 2 * rise) - view.to_call - rise
                worth[action] = held @ (folds * view.pot + (1 - folds) * called)
        best = max(worth, key=worth.get)
        # That copy has its answer ready.
        self.rival.policy = asked.get(best, self.rival.policy)
        return best


def against(policy, hands, seed, first_street="turn"):
    """What it wins in each hand, in big blinds."""
    random, results = Random(seed), []
    for number in range(hands):
        if not number % SITTING:
            rival = OpenPlayer(policy(), random)
        seat = 1 + number % 2
        hand = ScoredHand({seat: LocalBestResponse(rival, first_street), 3 - seat: rival}, random)
        results.append(hand.play() * (1 if seat == 1 else -1))
        hand.finish()
    return results
