"""Steals and continuation bets. Players are named from the button's left, so the last has the button."""

import pytest

from table.games.poker.deal import deal_out, make_deal
from table.games.poker.review.stats import measure, style
from tests.support.holdem import Told, stacked

SIX = ("Sb", "Bb", "Early", "Middle", "Cutoff", "Button")
TO_THE_CUTOFF = "Early folds, Middle folds"
THREE_TO_THE_FLOP = f"{TO_THE_CUTOFF}, Cutoff raises 30, Button calls, Sb folds, Bb calls"


def six_handed(posts=None, **short):
    told = Told("AsAd KsKd QsQd JsJd TsTd 8s8d", **{name: short.get(name, 1000) for name in SIX})
    if posts:
        stakes = {"small_blind": 5, "big_blind": 10, "ante": 0, "big_blind_ante": 0}
        deal = make_deal(
            stakes, dict.fromkeys(told.names, 1000), {1: "small_blind", 2: "big_blind", **posts}, {}
        )
        deal["deck"] = []
        stacked("AsAd KsKd QsQd JsJd TsTd 8s8d", "2c7h9c3h4d")(deal["deck"])
        told.hand = deal_out(deal)
    return told


def shares(told, script, *habits):
    """For each habit, the share of everyone who had a chance. The rest of the hand is checked and called."""
    told.play(*script.split(", "))
    while not told.run().hand.over:
        name = told.names[told.hand.waiting[0]]
        told.play(f"{name} {'checks' if 'check' in told.legal(name) else 'calls'}")
    counts = measure(told.hand.public(), {"big_blind": 10}).counts
    styles = {name: style(counts[seat]) for name, seat in told.seats.items()}
    return [
        {name: each[habit] for name, each in styles.items() if each[habit] is not None} for habit in habits
    ]


@pytest.mark.parametrize(
    ("script", "steals", "folds"),
    [
        ("Cutoff raises 30, Button folds, Sb folds, Bb calls", {"Cutoff": 1}, {"Sb": 1, "Bb": 0}),
        ("Cutoff folds, Button folds, Sb raises 30, Bb folds",
         {"Cutoff": 0, "Button": 0, "Sb": 1}, {"Bb": 1}),
        ("Cutoff folds, Button folds, Sb folds", {"Cutoff": 0, "Button": 0, "Sb": 0}, {}),
        ("Cutoff calls, Button raises 40, Sb folds, Bb folds", {"Cutoff": 0}, {}),
        ("Cutoff raises 30, Button calls, Sb folds, Bb folds", {"Cutoff": 1}, {}),
        ("Cutoff folds, Button raises 30, Sb calls, Bb folds", {"Cutoff": 0, "Button": 1}, {"Sb": 0}),
        ("Cutoff raises 30, Button folds, Sb raises 90, Bb folds, Cutoff shoves, Sb folds",
         {"Cutoff": 1}, {"Sb": 0}),
        ("Cutoff shoves, Button folds, Sb folds, Bb folds", {"Cutoff": 1}, {"Sb": 1, "Bb": 1}),
    ],
    ids=["from the cutoff", "blind on blind", "a walk", "over a limp", "called first", "one blind calls",
         "a three-bet", "all-in"],
)  # fmt: skip
def test_steals(script, steals, folds):
    assert shares(six_handed(), f"{TO_THE_CUTOFF}, {script}", "steal", "fold_to_steal") == [steals, folds]


def test_a_raise_from_earlier_is_no_steal():
    script = "Early folds, Middle raises 30, Cutoff folds, Button folds, Sb folds, Bb folds"
    assert shares(six_handed(), script, "steal", "fold_to_steal") == [{}, {}]


def test_a_stack_too_short_to_raise_has_no_chance_to_steal():
    script = f"{TO_THE_CUTOFF}, Cutoff folds, Button calls, Sb folds"
    assert shares(six_handed(Button=8), script, "steal") == [{"Cutoff": 0}]


def test_a_straddled_hand_has_no_steal_and_the_straddle_is_no_raise():
    script = "Middle folds, Cutoff folds, Button raises 60, Sb folds, Bb folds, Early folds"
    assert shares(six_handed({3: "straddle"}), script, "steal", "fold_to_steal") == [{}, {}]
    limped = "Middle calls, Cutoff folds, Button folds, Sb folds, Bb folds, Early checks, Early bets 20"
    assert shares(six_handed({3: "straddle"}), limped, "cbet") == [{}]


def test_checking_a_posted_blind_opens_the_pot():
    script = f"{TO_THE_CUTOFF}, Cutoff checks, Button raises 40, Sb folds, Bb folds"
    assert shares(six_handed({5: "post"}), script, "steal", "fold_to_steal") == [{"Cutoff": 0}, {}]


def test_heads_up_the_button_steals():
    found = shares(Told(Bb=500, Button=500), "Button raises 30, Bb folds", "steal", "fold_to_steal")
    assert found == [{"Button": 1}, {"Bb": 1}]


@pytest.mark.parametrize(
    ("script", "bets", "folds"),
    [
        ("Bb checks, Cutoff bets 50, Button calls, Bb folds", {"Cutoff": 1}, {"Button": 0, "Bb": 1}),
        ("Bb checks, Cutoff checks, Button bets 50, Bb folds, Cutoff raises 200", {"Cutoff": 0}, {}),
        ("Bb bets 50, Cutoff raises 150, Button folds", {}, {}),
        ("Bb checks, Cutoff bets 50, Button raises 150, Bb folds, Cutoff folds",
         {"Cutoff": 1}, {"Button": 0}),
        ("Bb checks, Cutoff bets 50, Button calls, Bb raises 200, Cutoff folds, Button folds",
         {"Cutoff": 1}, {"Button": 0, "Bb": 0}),
        ("Bb checks, Cutoff checks, Button checks, Bb checks, Cutoff bets 50, Button folds",
         {"Cutoff": 0}, {}),
    ],
    ids=["made", "a check-raise", "a donk bet", "raised", "a later fold", "put off to the turn"],
)  # fmt: skip
def test_continuation_bets(script, bets, folds):
    assert shares(six_handed(), f"{THREE_TO_THE_FLOP}, {script}", "cbet", "fold_to_cbet") == [bets, folds]


def test_only_the_last_raiser_can_continue():
    script = "Cy raises 30, Ann raises 90, Bo folds, Cy calls, Ann checks, Cy bets 100, Ann folds"
    assert shares(Told(Ann=500, Bo=500, Cy=500), script, "cbet", "fold_to_cbet") == [{"Ann": 0}, {}]


def test_a_raiser_who_is_all_in_sees_the_flop_and_the_showdown_and_cannot_continue():
    script = "Cy shoves, Ann calls, Bo calls, Ann bets 50, Bo folds"
    habits = ("cbet", "fold_to_cbet", "went_to_showdown", "won_at_showdown")
    found = shares(Told(Ann=500, Bo=500, Cy=60), script, *habits)
    assert found == [{}, {}, {"Ann": 1, "Bo": 0, "Cy": 1}, {"Ann": 1, "Cy": 0}]


def test_a_bomb_pot_has_a_flop_and_neither():
    told = Told(antes=[20] * 3, terms={"bomb_pot": 20}, Ann=500, Bo=500, Cy=500)
    found = shares(told, "Ann bets 20, Bo folds", "steal", "cbet", "fold_to_cbet", "went_to_showdown")
    assert found == [{}, {}, {}, {"Ann": 1, "Bo": 0, "Cy": 1}]
