import pytest

from table.errors import Refused
from table.games.actions import Action
from table.games.cards import DECK, read_cards
from table.games.interface import Entrant
from table.games.poker.odds.draws import draws
from table.games.poker.variants import HOLDEM
from table.room.settings import read_settings
from tests.support.holdem import Told, on_the_flop


def test_cards_are_dealt_one_at_a_time_from_the_small_blind():
    game = read_settings({}).game
    deal = game.deal([Entrant(seat, f"p{seat}", 100, True) for seat in (1, 2, 3)], {}, lambda deck: None)
    hand = game.start(deal)
    assert hand.private(hand.public()["small_blind"]) == {"cards": [DECK[0], DECK[3]]}
    assert hand.private(hand.public()["button"]) == {"cards": [DECK[2], DECK[5]]}


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after():
    hand = Told(big=100, button=100)
    assert hand.legal("button")["call"] == (5, 5)
    assert hand.play("button calls", "big checks").legal("big")["bet"] == (10, 90)


def test_the_big_blind_has_the_option():
    hand = Told(ann=100, bo=100, cy=100).play("cy calls", "ann calls")
    assert hand.legal("bo") == {"fold": (0, 0), "check": (0, 0), "raise": (20, 100), "all_in": (100, 100)}


def test_a_raise_must_match_the_last_one():
    hand = Told(ann=900, bo=900, cy=900).play("cy raises to 45")
    with pytest.raises(Refused, match="between 80 and 900"):
        hand.play("ann raises to 79")


def test_short_all_in_does_not_reopen_the_betting():
    hand = on_the_flop(ann=900, bo=140, cy=900).play("ann bets 100", "bo shoves", "cy calls")
    assert set(hand.legal("ann")) == {"fold", "call"}


def test_short_all_ins_add_up_to_reopen_it():
    hand = on_the_flop(ann=900, bo=135, cy=900, di=210)
    hand.play("ann bets 100", "bo shoves", "cy calls", "di shoves")
    assert hand.legal("ann")["raise"] == (300, 890)
    assert "raise" not in hand.play("ann calls").legal("cy")


def test_no_raise_is_offered_that_nobody_could_answer():
    assert set(Told(ann=900, bo=50).play("bo shoves").legal("ann")) == {"fold", "call"}


def test_a_short_big_blind_does_not_lower_the_price():
    legal = Told(ann=100, bo=3, cy=100).legal("cy")
    assert (legal["call"], legal["raise"]) == ((10, 10), (20, 100))


def test_an_uncalled_bet_goes_back():
    hand = on_the_flop(ann=500, bo=500).play("ann bets 200", "bo folds")
    assert hand.stacks() == {"ann": 510, "bo": 490}
    assert [(kind, amount) for _, _, kind, amount, _ in hand.hand.log[-2:]] == [
        ("uncalled", 200),
        ("win", 20),
    ]


def test_each_side_pot_goes_to_the_best_hand_that_paid_into_it():
    hand = Told(ann=50, bo=120, cy=300, di=400).play("cy shoves", "di calls", "ann calls", "bo calls")
    assert hand.stacks() == {"ann": 200, "bo": 210, "cy": 360, "di": 100}


def test_odd_chips_go_one_each_from_the_buttons_left():
    hand = on_the_flop(holes="2c3d 2d3h 2h3s 4c4d", board="AsKdQhJcTs", ann=99, bo=99, cy=99, di=99)
    hand.play(
        "ann bets 11", "bo calls", "cy calls", "di calls", "ann bets 10", "bo calls", "cy calls", "di folds"
    )
    hand.play("ann bets 10", "bo calls", "cy calls")
    assert hand.stacks() == {"ann": 106, "bo": 106, "cy": 106, "di": 78}
    hand = on_the_flop(holes="2c3d 2d3h 2h3s 4c4d", board="AsKdQhJcTs", ann=99, bo=99, cy=99, di=99)
    hand.play(
        "ann bets 10", "bo calls", "cy calls", "di calls", "ann checks", "bo checks", "cy checks", "di folds"
    )
    assert hand.play("ann checks", "bo checks", "cy checks").stacks() == {
        "ann": 106,
        "bo": 106,
        "cy": 105,
        "di": 79,
    }


def test_a_short_ante_wins_only_what_it_matched():
    hand = Told(holes="QsQd KsKd AsAd", antes=[5, 5, 5], ann=100, bo=100, cy=2)
    assert hand.play("ann folds").stacks() == {"ann": 90, "bo": 106, "cy": 6}


def test_a_big_blind_ante_is_dead_money_paid_after_the_blind():
    hand = Told(holes="QsQd AsAd KsKd", antes=[0, 10, 0], ann=100, bo=14, cy=100)
    assert hand.play("cy calls", "ann folds").stacks() == {"ann": 95, "bo": 29, "cy": 90}


def checked_to_the_river(holes):
    hand = on_the_flop(holes=holes, ann=99, bo=99, cy=99)
    return hand.play(*["ann checks", "bo checks", "cy checks"] * 2)


def test_the_river_bettor_shows_first_and_beaten_hands_muck():
    hand = checked_to_the_river("AsAd KsKd QsQd").play("ann checks", "bo bets 10", "cy calls", "ann calls")
    assert hand.events("show", "muck") == [("bo", "show"), ("cy", "muck"), ("ann", "show")]
    assert hand.hand.public()["players"][2]["cards"] == []


def test_with_no_river_bet_the_first_seat_shows_first_and_a_tie_shows_too():
    hand = checked_to_the_river("AsKd QsJd AdKs").play("ann checks", "bo checks", "cy checks")
    assert hand.events("show", "muck") == [("ann", "show"), ("bo", "muck"), ("cy", "show")]


def test_all_in_hands_are_turned_up_before_the_board_runs_out():
    hand = Told(ann=100, bo=100).play("bo shoves", "ann calls").run()
    assert [kind for _, _, kind, _, _ in hand.hand.log[-6:]] == [
        "show",
        "show",
        "board",
        "board",
        "board",
        "win",
    ]


def test_an_all_in_hand_stays_down_while_others_can_still_bet():
    hand = Told(ann=20, bo=100, cy=100).play("cy raises to 20", "ann calls", "bo calls")
    assert hand.events("show") == []
    hand.play(*["bo checks", "cy checks"] * 3)
    assert len(hand.events("show")) == 3


def test_cards_may_be_shown_once_and_only_after_the_hand():
    hand = Told(ann=100, bo=100)
    with pytest.raises(Refused, match="once the hand is over"):
        hand.hand.show(1)
    hand.play("bo folds").run().hand.show(2)
    assert hand.hand.public()["players"][1]["cards"] == ["Ks", "Kd"]
    with pytest.raises(Refused, match="already face up"):
        hand.hand.show(2)


def test_the_default_is_a_free_check_or_else_a_fold():
    hand = Told(ann=100, bo=100)
    assert hand.hand.default(2) == Action("fold")
    assert hand.play("bo calls").hand.default(1) == Action("check")


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("AsKd", "Ace high"),
        ("6s6d", "Pair of sixes"),
        ("KsKd9c9h4s4dAc", "Two pair, kings and nines"),
        ("7s7d7cAh2d", "Three sevens"),
        ("As2d3c4h5sKdKc", "Straight, five high"),
        ("As9s4s3s2sAdAc", "Flush, ace high"),
        ("2s2d2cKsKdKhAc", "Full house, kings over twos"),
        ("QsQdQcQh2d", "Four queens"),
        ("As2s3s4s5s6d", "Straight flush, five high"),
        ("AsKsQsJsTs9s8s", "Royal flush"),
    ],
)
def test_hands_are_named(cards, name):
    assert HOLDEM.made_hand(read_cards(cards), []).name.capitalize() == name


@pytest.mark.parametrize(
    ("hole", "board", "found"),
    [
        ("AhQh", "Ks9h4h", ["flush draw"]),
        ("9c8d", "7s6h2d", ["straight draw"]),
        ("AcKd", "QsJh2d", ["gutshot"]),
        ("2c2d", "9h8h7h6h", []),
        ("AhQh", "Ks9h4h2c3d", []),
    ],
)
def test_draws_must_use_a_hole_card(hole, board, found):
    assert draws(HOLDEM, read_cards(hole), read_cards(board)) == found
