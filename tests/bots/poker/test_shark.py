import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

import bots
from bots.poker.shark.heads_up.path import BlueprintPath, chance_of_smaller
from bots.poker.shark.policy import Policy, would_play
from bots.poker.shark.strategy import FULL, PUSH_OR_FOLD, SHIPPED, load
from table.games.cards import read_cards
from table.games.poker.card_ids import card_ids
from tests.support.holdem import Told, on_the_flop, pushed_and_called


def view_of(told):
    hand = told.run().hand
    return hand.view(hand.waiting[0])


def played(view, random):
    return [action for action, chance in Policy().mix(view, random) if chance]


def moves(told):
    return {(action.kind, action.amount) for action, _ in would_play(view_of(told))}


def test_the_strategy_is_small_plain_data_and_playing_needs_no_extra():
    assert SHIPPED.stat().st_size < 5_000_000
    with np.load(SHIPPED, allow_pickle=False) as file:
        assert all(file[name].dtype.kind in "iuf" for name in file)
    code = "import sys, bots.poker as h; h.BOTS['shark'](); print({'numba', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60) == "set()\n"


def test_at_ten_big_blinds_it_pushes_58_and_calls_37_in_a_hundred():
    assert pushed_and_called(load().blueprint(PUSH_OR_FOLD, 10)) == pytest.approx((0.58, 0.37), abs=0.01)
    assert moves(Told("2c3d AsAd", Ann=100, Bo=5000)) == {("raise", 5000)}
    assert moves(Told("AsAd 7c2d", Ann=100, Bo=5000)) == {("fold", 0)}
    assert moves(Told("Ac2d 7c2h", Ann=100, Bo=5000).play("Bo shoves")) == {("call", 0)}


def test_buckets_tell_a_draw_from_a_made_hand_of_the_same_equity():
    def worth(hole):
        return load().equities(card_ids(read_cards("Kh9h4c")), np.array(card_ids(read_cards(hole))))

    (draw_now, draw_later), (pair_now, pair_later) = worth("JhTh"), worth("6c6d")
    assert abs(draw_now - pair_now) < 0.12 and draw_later > pair_later + 0.1
    assert worth("KsKd")[0] > 0.9 > 0.3 > worth("3s2d")[0]


def test_an_odd_bet_is_read_as_a_neighbour_by_the_pseudo_harmonic_rule():
    assert [chance_of_smaller(size, 0, 1) for size in (0, 1 / 3, 1)] == pytest.approx([1, 0.5, 0])
    # A raise of 0.75 of the pot lies between the blueprint's 0.5 and 1.
    view, blueprint, random = (
        view_of(Told(Ann=1000, Bo=1000).play("Bo raises 25")),
        load().blueprint(FULL, 100),
        Random(1),
    )
    sizes, size_into = (
        Counter(),
        {blueprint.tree.child[e]: blueprint.tree.size[e] for e in blueprint.moves(0)},
    )
    for _ in range(1000):
        (path := BlueprintPath(blueprint, view.started, view.big_blind, random)).follow(view.actions)
        sizes[size_into[path.turn_of(view.seat).node]] += 1
    assert sizes.keys() == {0.5, 1} and sizes[0.5] / 1000 == pytest.approx(3 / 7, abs=0.04)


@pytest.mark.parametrize(("hole", "board"), [("2c3d", "AsKsQsJsTs"), ("2h3d", "3h4h5h6hKc")])
def test_it_never_folds_a_hand_that_its_bucket_underrates(hole, board):
    told = on_the_flop(holes=f"{hole} 9c9d", board=board, Ann=1000, Bo=1000)
    assert moves(told.play(*["Ann checks", "Bo checks"] * 2, "Ann checks", "Bo shoves")) == {("call", 0)}


@pytest.mark.parametrize(
    ("rivals", "depth", "rules"),
    [
        ("random", 2, {}),
        ("random", 7, {"ante": 10}),
        ("random", 37, {}),
        ("random shover caller " * 2 + "random tag", 9, {"ante": 10}),
        ("random caller lag", 60, {}),
        ("lag", 900, {"big_blind_ante": 100}),
    ],
)
def test_it_plays_legally_at_any_table(rivals, depth, rules):
    result = bots.match(["shark", *rivals.split()], hands=200, seed=5, depth=depth, rules=rules, raw=True)
    assert result["bots"][0]["faults"] == 0 and result["bots"][0]["vpip"] > 0


@pytest.mark.parametrize("rival", ["caller", "random", "shover"])
def test_it_beats_the_yardsticks(rival):
    shark = bots.match(["shark", rival], hands=1500, seed=5)["bots"][0]
    assert shark["per_100"] > shark["ci95"]


def test_a_strategy_that_is_not_one_is_refused(premises):
    (premises.scratch / "bad.npz").write_text("not a strategy")
    done = premises.run("match", "shark", "tag", env=premises.env | {"HOLECARD_STRATEGY": "bad.npz"})
    assert done.returncode == 2 and "bad.npz is not a strategy from holecard train" in done.stderr


def test_antes_widen_a_short_stacks_calls():
    def answer(antes):
        return moves(Told("Qc6d 7c2h", antes=antes, Ann=100, Bo=100).play("Bo shoves"))

    assert (answer([0, 0]), answer([10, 10])) == ({("fold", 0)}, {("call", 0)})


def test_a_pair_is_never_folded_to_a_tiny_bet():
    told = Told("Qs8s 7c2h", "3s9dAh5d8d", Ann=1000, Bo=1000).play(
        "Bo raises 30", "Ann raises 110", "Bo calls"
    )
    view = view_of(told.play(*["Ann checks", "Bo checks"] * 2, "Ann checks", "Bo bets 10"))
    assert "fold" not in {action.kind for seed in range(30) for action in played(view, Random(seed))}


@pytest.mark.parametrize(("hole", "kind"), [("6c6d", "fold"), ("KsQs", "fold"), ("AsAd", "call")])
def test_a_strangers_shove_of_thousands_of_blinds_is_called_only_by_the_best(hole, kind):
    assert moves(Told(f"{hole} 7c2h", Ann=50_000, Bo=50_000).play("Bo shoves")) == {(kind, 0)}


def test_it_learns_to_rob_a_rival_who_always_folds():
    # Taking every blind would win 75 per 100.
    assert bots.match(["shark", "folder"], hands=1000, seed=5)["bots"][0]["per_100"] > 70
