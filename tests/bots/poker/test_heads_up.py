"""`shark` against sizes that it was not trained on, and against habits."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

import bots
from bots.analysis.holes import HOLES, clear_of
from bots.poker.shark.heads_up.path import BlueprintPath
from bots.poker.shark.policy import Policy
from bots.poker.shark.strategy import FULL, load
from table.games.poker.card_ids import card_ids
from tests.benchmarks.strength.exploiters import MinRaiser, Stabber, ThreeBettor
from tests.benchmarks.strength.whole_ranges import chance_of
from tests.support.holdem import Told


def shares(*lines, seed=0, policy=None, names=()):
    """By kind of action: the share of the range that `shark` would have here as Bo, who has the button."""
    told, policy, random = Told(board="Ks7d2c9h4s", Ann=1000, Bo=1000), policy or Policy(), Random(seed)
    weights = np.ones(len(HOLES))
    for line in (*lines, "Bo"):
        if line.startswith("Bo"):
            view = replace(told.run().hand.view(2), names=dict(names))
            plan = policy.plan(view, random)
        if line != "Bo":
            told.play(line)
        if line.startswith("Bo "):
            _, _, kind, amount, _ = told.hand.view(2).actions[len(view.actions)]
            weights *= chance_of(plan, (kind, amount if kind in ("bet", "raise") else 0))
    weights *= clear_of(card_ids(view.board))
    kinds = {action.kind for action in plan.actions}
    return {
        k: weights @ plan.chances[[a.kind == k for a in plan.actions]].sum(0) / weights.sum() for k in kinds
    }


FLOP = ("Bo raises 20", "Ann calls", "Ann checks", "Bo bets 13")


@pytest.mark.parametrize(
    ("before", "least", "usual"),
    [(("Bo raises 30",), "Ann raises 50", "Ann raises 90"), (FLOP, "Ann raises 26", "Ann raises 66")],
)
def test_it_folds_far_less_to_the_least_raise_than_to_a_usual_one(before, least, usual):
    to_least = max(shares(*before, least, seed=seed)["fold"] for seed in range(5))
    assert to_least < 0.25 and to_least < 0.6 * shares(*before, usual)["fold"]


def test_it_can_raise_a_tiny_bet_and_folds_little_to_it():
    answer = shares("Bo raises 30", "Ann raises 90", "Bo calls", "Ann bets 10")
    assert answer["raise"] > 0.05 and answer["fold"] < 0.1


def test_after_a_run_of_tiny_raises_the_blueprints_pot_is_still_near_the_real_one():
    told = Told(Ann=1000, Bo=1000).play("Bo raises 20", "Ann raises 30", "Bo calls")
    for _ in range(2):
        told.play("Ann bets 10", "Bo raises 20", "Ann calls")
    view, blueprint = told.run().hand.view(1), load().blueprint(FULL, 100)
    (path := BlueprintPath(blueprint, view.started, view.big_blind, Random(0))).follow(view.actions)
    # The blueprint's big blind is twice the table's, so what one player has paid there is the pot here.
    assert 0.7 < blueprint.tree.paid[blueprint.moves(path.turn_of(1).node)[0]] / view.pot < 1.4


def test_habits_go_with_the_player_and_not_with_the_seat():
    policy, random = Policy(), Random(0)
    folded = Told(Ann=1000, Bo=1000).play("Bo raises 20", "Ann folds").run().hand.view(2)
    for _ in range(50):
        policy.hand_finished(replace(folded, names={1: "Meek", 2: "shark"}), random)
    assert shares(policy=policy, names={1: "Meek", 2: "shark"})["fold"] == pytest.approx(0)
    assert shares(policy=policy, names={1: "New", 2: "shark"}) == shares()


@pytest.mark.parametrize(("rival", "at_least"), [(MinRaiser, 50), (ThreeBettor, 0), (Stabber, 0)])
def test_it_beats_a_bot_with_one_trick(rival, at_least):
    shark = bots.match(["shark", rival], hands=1000, seed=5, depth=20)["bots"][0]
    assert shark["per_100"] - shark["ci95"] > at_least
