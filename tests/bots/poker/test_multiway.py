from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import bots
from bots.analysis.holes import HOLES, clear_of
from bots.poker.shark.multiway import Habits, choose, public_ranges
from bots.poker.shark.multiway.habits import MOST_PLAYERS
from bots.poker.shark.strategy import load
from table.games.cards import DECK, read_cards
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import ChipCount
from tests.benchmarks.strength.maniacs import PotRaiser
from tests.benchmarks.strength.rates import rates_in
from tests.support.holdem import Told

SIX = ("Sb", "Bb", "Early", "Mid", "Late", "Button")
TO_THE_BUTTON = ("Early folds", "Mid folds", "Late folds")
BUTTON_AGAINST_BLIND = (*TO_THE_BUTTON, "Button raises 25", "Sb folds", "Bb calls")
LIMPED = (*TO_THE_BUTTON, "Button calls", "Sb calls", "Bb checks")
CHECKED_ROUND = ("Sb checks", "Bb checks", "Button checks")


def six_handed(*lines, hole="2c3d", board="Kh9h4c2s7d", stack=1000, names=SIX):
    """The view of whoever is next, who holds `hole`."""
    spare = [card for card in DECK if card not in read_cards(hole + board)]
    holes = " ".join(spare[2 * place] + spare[2 * place + 1] for place in range(6))
    hand = Told(holes, board, **dict.fromkeys(SIX, stack)).play(*lines).run().hand
    view = hand.view(hand.waiting[0] if hand.waiting else 1)
    return replace(view, cards=tuple(read_cards(hole)), names=dict(enumerate(names, start=1)))


def moves(view, habits=None):
    """How often each kind of move is made."""
    made = Counter(choose(view, habits or Habits(), load(), Random(seed)).kind for seed in range(40))
    return Counter({kind: times / 40 for kind, times in made.items()})


def having_seen(view, times):
    habits = Habits()
    for _ in range(times):
        habits.learn(view)
    return habits


def share_of_aces(view, seat, habits):
    weights = public_ranges(view, habits, load(), len(view.actions))[SIX.index(seat) + 1]
    return weights[(HOLES >= 48).all(1)].sum() / weights.sum()


def test_a_range_follows_position_and_actions():
    early = share_of_aces(six_handed("Early raises 30"), "Early", Habits())
    button = share_of_aces(six_handed(*TO_THE_BUTTON, "Button raises 30"), "Button", Habits())
    three_bet = share_of_aces(six_handed("Early raises 30", "Mid raises 90"), "Mid", Habits())
    assert three_bet > early > 2 * button


def test_habits_follow_a_player_to_another_seat_and_are_not_left_to_the_next_in_it():
    habits = having_seen(six_handed("Early raises 30", names="ABCDEF"), 30)
    moved = six_handed("Early folds", "Mid raises 30", names="ABXCEF")
    assert share_of_aces(moved, "Mid", habits) < share_of_aces(moved, "Mid", Habits()) / 2
    newcomer = six_handed("Early raises 30", names="ABXCEF")
    assert share_of_aces(newcomer, "Early", habits) == share_of_aces(newcomer, "Early", Habits())


def test_without_names_habits_go_by_seat():
    view = six_handed("Early raises 30", names="")
    assert share_of_aces(view, "Early", having_seen(view, 30)) < share_of_aces(view, "Early", Habits()) / 2


def test_it_forgets_those_it_met_longest_ago():
    view = six_handed("Early raises 30", names="ABCDEF")
    habits = having_seen(view, 30)
    for number in range(MOST_PLAYERS):
        habits.learn(replace(view, names={**view.names, 3: f"guest {number}"}))
    assert len(habits) == MOST_PLAYERS
    assert share_of_aces(view, "Early", habits) == share_of_aces(view, "Early", Habits())


def test_public_ranges_use_no_hole_card_and_rule_out_only_the_board():
    lines = (*BUTTON_AGAINST_BLIND, "Bb checks", "Button bets 30", "Bb raises 120", "Button calls")
    one, other = six_handed(*lines, hole="AsAd"), six_handed(*lines, hole="6c5c")
    for upto in range(len(one.actions) + 1):
        chips = ChipCount(one.started, one.actions[:upto])
        ranges, others = (public_ranges(view, Habits(), load(), upto) for view in (one, other))
        assert list(ranges) == [seat for seat, player in chips.players.items() if not player.folded]
        for seat, weights in ranges.items():
            assert (weights == others[seat]).all()
            assert ((weights > 0) == clear_of(card_ids(chips.boards[0]))).all()


@pytest.mark.parametrize("streets_checked", [0, 1, 2])
@pytest.mark.parametrize("checks", [0, 1, 2])
def test_it_bets_a_flopped_nut_straight_from_any_seat(streets_checked, checks):
    lines = (*LIMPED, *CHECKED_ROUND * streets_checked, *CHECKED_ROUND[:checks])
    assert moves(six_handed(*lines, hole="JsTd", board="9c8h7d2s3h")) == {"bet": 1}


def test_a_set_checks_to_the_raiser_and_then_raises():
    assert moves(six_handed(*BUTTON_AGAINST_BLIND, hole="4s4d"))["check"] > 0.5
    assert moves(six_handed(*BUTTON_AGAINST_BLIND, "Bb checks", "Button bets 30", hole="4s4d")) == {
        "raise": 1
    }


def test_it_check_raises_some_draws_calls_with_a_middling_pair_and_folds_air():
    def answers(hole):
        return moves(six_handed(*BUTTON_AGAINST_BLIND, "Bb checks", "Button bets 30", hole=hole))

    assert answers("6h5h")["raise"] > 0.2 and not answers("6h5h")["fold"]
    assert answers("9s8s")["call"] > 0.7
    assert answers("6s3d")["fold"] > 0.7


def test_it_three_bets_its_best_hands_and_some_suited_bluffs():
    def three_bets(hole):
        return moves(six_handed("Early folds", "Mid folds", "Late raises 25", hole=hole))["raise"]

    assert three_bets("KsKd") == 1 > three_bets("As4s") > 0.1 and not three_bets("Js4d")


def test_it_does_not_bluff_a_player_who_never_folds():
    calls = [*BUTTON_AGAINST_BLIND, *("Bb checks", "Button bets 30", "Bb calls") * 2, "Bb checks"]
    view = six_handed(*BUTTON_AGAINST_BLIND, "Bb checks", hole="8s7s")
    assert moves(view)["bet"] > 0.1
    assert moves(view, having_seen(six_handed(*calls), 20)) == {"check": 1}


def test_it_calls_a_deep_shove_lightly_only_from_someone_who_keeps_making_it():
    lines = ("Early shoves", "Mid folds", "Late folds", "Button folds", "Sb folds")
    view = six_handed(*lines, hole="AsTd", stack=2500)
    assert (moves(view), moves(view, having_seen(view, 10))) == ({"fold": 1}, {"call": 1})


def test_a_short_stack_pushes_or_folds():
    def answer(hole):
        return choose(six_handed(*TO_THE_BUTTON, hole=hole, stack=90), Habits(), load(), Random(1))

    assert (answer("As8d"), answer("7s2d").kind) == (("raise", 90), "fold")


def test_deep_it_takes_a_maniacs_chips():
    shark = bots.match(["shark", PotRaiser, "rock"], hands=450, seed=5, depth=250)["bots"][0]
    assert shark["per_100"] > 2000


def test_six_sharks_play_like_regulars(tmp_path):
    bots.match(["shark"] * 6, hands=600, seed=5, raw=True, save=tmp_path / "six.phhs")
    rates = rates_in(tmp_path / "six.phhs", lambda name: "shark")["shark"]
    assert 20 < rates["Opens"] < 32 and 4 < rates["Three-bets"] < 12 and 35 < rates["Continuation bets"] < 65
    assert 3 < rates["Raises a bet"] < 16 and 3 < rates["Check-raises"] < 20
