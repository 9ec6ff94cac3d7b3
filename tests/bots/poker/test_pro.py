import os
import subprocess
import sys
from collections import defaultdict
from random import Random

import numpy as np
import pytest

import bots
from bots.poker.pro import effort
from bots.poker.pro.policy import SolvingPolicy
from bots.poker.shark.policy import Policy
from tests.support.holdem import Told, random_action, random_deal

TO_THE_TURN = ("Bo raises 30", "Ann calls", "Ann checks", "Bo checks")
TO_THE_RIVER = (*TO_THE_TURN, "Ann checks", "Bo checks")


def view_after(*lines, holes="AsAd 6c5c", board="Ks7d2c9h4s", **stacks):
    hand = Told(holes, board, **(stacks or {"Ann": 1000, "Bo": 1000})).play(*lines).run().hand
    return hand.view(hand.waiting[0])


def chance(view, *kinds):
    return sum(chance for action, chance in SolvingPolicy().mix(view, Random(0)) if action.kind in kinds)


def test_through_the_flop_it_is_shark():
    view = view_after("Bo raises 30", "Ann calls")
    assert SolvingPolicy().mix(view, Random(1)) == Policy().mix(view, Random(1))


def test_in_a_hurry_it_is_shark_on_the_river_too():
    view, hurried = view_after(*TO_THE_RIVER), SolvingPolicy()
    hurried.is_hurried = True
    assert (
        hurried.mix(view, Random(1)) == Policy().mix(view, Random(1)) != SolvingPolicy().mix(view, Random(1))
    )


def test_it_solves_with_the_bet_that_was_really_made(monkeypatch):
    roots, grow = [], effort.grow
    monkeypatch.setattr(effort, "grow", lambda *spot: roots.append(grow(*spot)) or roots[-1])
    SolvingPolicy().plan(view_after(*TO_THE_RIVER, "Ann bets 17"), Random(0))
    assert roots[-1].moves == [("check", 0), ("bet", 17)] and roots[-1].betting.pot == 60


def test_a_turn_that_it_had_no_part_in_is_not_solved_on_the_rivers_time(monkeypatch):
    roots, grow = [], effort.grow
    monkeypatch.setattr(effort, "grow", lambda *spot: roots.append(grow(*spot)) or roots[-1])
    SolvingPolicy().plan(view_after(*TO_THE_RIVER), Random(0))
    assert [root.betting.board_size for root in roots] == [5]


def test_the_larger_a_bet_the_more_it_folds():
    def folds(chips):
        plan = SolvingPolicy().plan(view_after(*TO_THE_RIVER, f"Ann bets {chips}"), Random(0))
        return np.count_nonzero(plan.chances[0] > 0.5)

    assert folds(10) < folds(45) < folds(200)


@pytest.mark.parametrize("line", [(*TO_THE_TURN, "Ann shoves"), (*TO_THE_RIVER, "Ann bets 600")])
def test_it_knows_what_to_do_with_a_hand_that_it_would_never_have_here(line):
    """It would have bet a set of kings, or folded 3-2."""
    assert chance(view_after(*line, holes="AsAd KhKd"), "fold") < 0.01
    assert chance(view_after(*line, holes="AsAd 8h3d"), "fold") > 0.99


def test_its_plan_tells_nothing_of_its_cards():
    first, second = (view_after(*TO_THE_TURN, holes=f"{hole} 6c5c") for hole in ("QsJd", "Ts8s"))
    assert (
        SolvingPolicy().plan(first, Random(0)).chances == SolvingPolicy().plan(second, Random(0)).chances
    ).all()


def test_it_solves_once_two_of_three_are_left_even_in_the_middle_of_a_street():
    lines = ("Cy raises 30", "Ann calls", "Bo calls", "Ann checks", "Bo checks", "Cy checks", "Ann bets 50")
    table = {"holes": "AsAd 6c5c KhKd", "Ann": 400, "Bo": 1000, "Cy": 1000}
    assert SolvingPolicy().plan(view_after(*lines, **table), Random(0)) is None
    view = view_after(*lines, "Bo folds", **table)
    plan = SolvingPolicy().plan(view, Random(0))
    assert max(action.amount for action in plan.actions) == 370 and chance(view, "fold") == 0


@pytest.mark.parametrize(
    ("rivals", "depth", "rules"),
    [
        ("random", 3, {}),
        ("random", 12, {"ante": 10}),
        ("random random caller", 30, {"straddle": True}),
        ("random", 900, {"big_blind_ante": 100}),
        ("random", 30, {"rotation": "holdem,omaha", "bomb_pot_every": 3}),
    ],
)
def test_it_plays_legally_at_any_table(rivals, depth, rules):
    result = bots.match(["pro", *rivals.split()], hands=8, seed=5, depth=depth, rules=rules, raw=True)
    assert result["bots"][0]["faults"] == 0


def test_a_seed_repeats():
    first, again = (bots.match(["pro", "caller"], hands=4, seed=5, depth=10)["bots"][0] for _ in range(2))
    assert first["per_100"] == again["per_100"]


def without_numba(*lines):
    source = "\n".join(["import sys", "sys.modules['numba'] = None", *lines])
    return subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, timeout=120)


def test_without_numba_the_others_play_and_pro_says_what_it_needs():
    done = without_numba(
        "import bots, bots.poker",
        "print(sum(bot['faults'] for bot in bots.match(['shark', 'tag', 'lag'], hands=30)['bots']))",
        "print(any('pro' in each for each in bots.poker.LINE_UPS.values()))",
        "bots.match(['pro', 'tag'])",
    )
    assert done.stdout == "0\nFalse\n" and "pro needs numba" in done.stderr


@pytest.mark.parametrize("seed", range(int(os.environ.get("HOLECARD_SEEDS", 1))))
def test_it_can_join_any_hand_at_any_turn(monkeypatch, seed):
    """Stacks are uneven, and the moves before its own are not those that it would have made."""
    monkeypatch.setattr(effort, "ITERATIONS", {4: 0, 5: 0})
    rng, solved = Random(seed), 0
    while solved < 25:
        game, deal = random_deal(rng, straddle=rng.random() < 0.2)
        if len(deal["seats"]) > 3:
            continue
        hand, policies = game.start(deal), defaultdict(SolvingPolicy)
        while not hand.over:
            if not hand.waiting:
                hand.advance()
                continue
            view = hand.view(seat := hand.waiting[0])
            if rng.random() < 0.7:
                mix = policies[seat].mix(view, rng)
                assert sum(chance for _, chance in mix) == pytest.approx(1)
                for action, _ in mix:
                    least, most = view.legal[action.kind]
                    assert action.kind in ("fold", "check", "call") or least <= action.amount <= most
                solved += len(view.board) > 3
            hand.apply(seat, random_action(rng, view.legal))
