"""The benchmarks' way of scoring a hand."""

from random import Random

import numpy as np
import pytest

from bots.analysis.holes import HOLES
from bots.analysis.strengths import Cards, strengths_on
from bots.poker.shark.plan import RangePlan
from bots.poker.shark.policy import Policy
from table.games.poker.card_ids import card_ids
from tests.benchmarks.strength import local_best_response
from tests.benchmarks.strength.whole_ranges import OpenPlayer, ScoredHand, per_100

# About a pair.
GOOD = 1300


class Honest(Policy):
    """It checks to the river. There it bets the pot with a pair, or calls with one."""

    def plan(self, view, random):
        if view.street != "river":
            return RangePlan([view.check_or_call()], np.ones((1, len(HOLES))))
        good = strengths_on(Cards.of(card_ids(view.board))) > GOOD
        bold = view.check_or_call() if view.to_call else view.raise_to(view.pot_raise())
        return RangePlan([view.check_or_fold(), bold], np.array([~good, good]) * 1.0)


class Bluffer(Honest):
    """The same, but it bets or calls a third of its other hands too."""

    def plan(self, view, random):
        actions, chances = super().plan(view, random)
        return RangePlan(actions, chances if len(actions) == 1 else [[2 / 3, 0], [1 / 3, 1]] @ chances)


def test_scoring_by_whole_ranges_agrees_with_counting_chips():
    random, scored, counted = Random(1), [], []
    for _ in range(600):
        hand = ScoredHand({1: OpenPlayer(Bluffer(), random), 2: OpenPlayer(Honest(), random)}, random)
        hand.play(until=5, is_scored=False)
        scored.append(hand.play())
        counted.append(hand.after().result()[1] / 100)
    (by_ranges, narrow), (by_chips, wide) = per_100(scored), per_100(counted)
    assert by_ranges == pytest.approx(by_chips, abs=wide) and narrow < wide / 2


def test_exploring_every_line_agrees_with_following_one():
    class Early(Bluffer):
        """It bets the turn with any two high cards."""

        def plan(self, view, random):
            if view.street != "turn" or view.to_call:
                return super().plan(view, random)
            high = HOLES.min(1) >= 24
            return RangePlan([view.check_or_fold(), view.raise_to(300)], np.array([~high, high]) * 1.0)

    random, followed, explored = Random(1), [], []
    for _ in range(100):
        hand = ScoredHand({1: OpenPlayer(Early(), random), 2: OpenPlayer(Honest(), random)}, random)
        hand.play(until=4, is_scored=False)
        explored.append(hand.copy().explore(100, hand) / 100)
        followed.append(hand.play())
    (one, wide), (every, narrow) = per_100(followed), per_100(explored)
    assert every == pytest.approx(one, abs=wide) and narrow < wide


def test_the_best_response_takes_every_blind_from_someone_who_always_folds():
    class Folder(Policy):
        def plan(self, view, random):
            return RangePlan([view.check_or_fold()], np.ones((1, len(HOLES))))

    rate, error = per_100(local_best_response.against(Folder, 60, seed=1, first_street="preflop"))
    assert rate == pytest.approx(75, abs=error)
