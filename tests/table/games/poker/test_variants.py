"""How each variant makes a hand, and what it takes to add one."""

import json
import random
from dataclasses import replace
from math import comb

import pytest

from table.errors import Refused
from table.games.cards import read_cards
from table.games.interface import Entrant
from table.games.poker import game, variants
from table.games.poker.odds.draws import draws
from table.games.poker.odds.equity import pot_shares, showdown_shares
from table.games.poker.shapes import PokerRules
from table.games.poker.variants import HOLDEM, OMAHA, Variant
from table.room.settings import read_settings
from table.validation import read_shape
from tests.support.holdem import Told, random_action
from tests.support.reference import shared


@pytest.mark.parametrize(
    ("hole", "board", "name"),
    [
        ("AhKdQc2s", "Jh7h3h9h4c", "ace high"),
        ("AhKhQh2h", "Jh7h3c9d4c", "ace high"),
        ("Ah2hQc2s", "Jh7h3h9h4c", "flush, ace high"),
        ("AsAdAhAc", "Kh7h3c", "pair of aces"),
        ("AsKd3c2h", "9s9d9h9c5d", "three nines"),
        ("Ks5d3c2h", "KdKh9s9d7c", "three kings"),
        ("As2d3c4h", "KsQdJhTc9s", "ace high"),
        ("KsKd9s9d", "", "pair of kings"),
    ],
)
def test_omaha_plays_exactly_two_with_three(hole, board, name):
    assert OMAHA.made_hand(read_cards(hole), read_cards(board)).name == name


@pytest.mark.parametrize(
    ("hole", "board", "found"),
    [
        ("AhKd2c2s", "9h7h4h", []),
        ("AhKhQh2h", "9h7c4d", []),
        ("AhKh2c2s", "9h7h4d", ["flush draw"]),
        ("QsJdTc2s", "9h8c3d", ["wrap"]),
        ("JsTd2c2s", "9h8c3d", ["straight draw"]),
        ("Js2d2c2h", "Th9c8d", []),
    ],
)
def test_omaha_draws_need_two_hole_cards(hole, board, found):
    assert draws(OMAHA, read_cards(hole), read_cards(board)) == found


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA], ids=lambda each: each.name)
def test_the_quick_evaluator_agrees_with_trying_every_way(variant):
    rng, slow = random.Random(0), replace(variant, quick_place=None)
    for cards in (rng.sample(range(52), 5 + variant.hole_cards) for _ in range(300)):
        assert variant.place(*cards) == slow.place(*cards), cards


def test_omaha_equities_match_the_reference():
    spots = json.loads(shared("solver/equities.json").read_text())["omaha"]
    assert len(spots) == 8
    for spot in spots:
        hands, board = list(map(read_cards, spot["hands"])), read_cards(spot["board"])
        assert showdown_shares(OMAHA, hands, board, comb(52, 5), None) == pytest.approx(
            spot["equity"], abs=1e-9
        )


def test_one_boards_cards_cannot_come_on_the_other():
    hands, boards = map(read_cards, ("AsAd", "KsKd")), map(read_cards, ("2c7h9c3hKh", "2c7h9c3h"))
    assert pot_shares(HOLDEM, list(hands), list(boards), 99, None)[1] == pytest.approx((1 + 1 / 43) / 2)


def test_each_pot_is_halved_and_the_first_board_has_the_odd_chip():
    told = Told("AsAd KsKd QsQd", "2c7h9c3h4d/Kh8h5c3c2d", terms={"run_it_twice": True}, sb=11, bb=40, ann=99)
    told.play("ann raises 50", "sb calls", "bb calls", "ann agrees", "bb agrees", "sb agrees")
    assert told.stacks() == {"sb": 17, "bb": 16 + 58, "ann": 59}


def test_on_two_boards_a_hand_is_mucked_only_if_it_loses_both():
    terms = {"bomb_pot": 10, "double_board": True}
    told = Told("AsAd KsKd QsQd", "2c7h9c3h4d/Kh8h5c3c2d", [10] * 3, terms, ann=99, bo=99, cy=99)
    while told.run().hand.waiting:
        told.hand.apply(seat := told.hand.waiting[0], told.hand.default(seat))
    assert told.events("show", "muck") == [("ann", "show"), ("bo", "show"), ("cy", "muck")]


def test_another_variant_is_two_declarations_and_the_deck_limits_its_seats(monkeypatch):
    five = Variant("five", "five-card Omaha", 5, 2, "pot-limit", "5")
    monkeypatch.setitem(variants.VARIANTS, "five", five)

    class Five(game.Poker):
        variant = five

    rng, table = random.Random(0), Five(read_shape({"run_it_twice": True}, PokerRules))
    hand = table.start(
        table.deal([Entrant(seat, str(seat), 50, True) for seat in range(1, 8)], {}, rng.shuffle)
    )
    while not hand.over:
        hand.apply(
            seat := hand.waiting[0], random_action(rng, hand.legal(seat))
        ) if hand.waiting else hand.advance()
    assert len(hand.private(1)["cards"]) == 5 and sum(hand.result().values()) == 0
    assert Five.most_seats == 8
    table.check_seats(7)
    with pytest.raises(Refused, match="for 8 would take 56 cards"):
        table.check_seats(8)


def test_nine_handed_omaha_on_two_boards_takes_the_whole_deck():
    table = read_settings(
        {"game": "omaha", "bomb_pot_every": 1, "bomb_pot_boards": 2, "run_it_twice": True}
    ).game
    hand = table.start(
        table.deal([Entrant(seat, str(seat), 20, True) for seat in range(1, 10)], {}, random.shuffle)
    )
    while not hand.over:
        hand.advance()
    assert (
        len({card for cards in (*hand.boards.dealt, *(p.cards for p in hand.players)) for card in cards})
        == 46
    )
