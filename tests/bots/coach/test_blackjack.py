import random

import pytest

from bots.blackjack.players import Basic
from bots.coach.blackjack.basic import chart_advice
from bots.coach.blackjack.rounds import decisions_in
from table.games.actions import Action
from table.games.blackjack.rules import PRESETS
from table.games.interface import Entrant
from tests.support.blackjack import game_with, on_top, played, run


def judged(night, name="Ann"):
    [seen] = night.do(name, "hands", which={})["hands"]
    return [(each.action, each.is_right, round(each.cost_chips, 2)) for each in decisions_in(seen)]


@pytest.mark.parametrize("preset", ["standard", "simple"])
def test_the_chart_is_never_faulted_however_the_count_goes(preset):
    game, rng, carry, bot, kinds = game_with(**PRESETS[preset]), random.Random(1), {}, Basic(), set()
    for _ in range(400):
        deal = game.deal([Entrant(1, "ann", 1000, True)], carry, rng.shuffle)
        hand = game.start(deal)
        hand.apply(1, Action("bet", 10))
        while not run(hand).over:
            kinds.add(kind := bot.act(hand.view(1)))
            assert chart_advice(hand.view(1)).best == kind
            hand.apply(1, Action(kind))
        carry = game.carry(deal, hand)
    assert len(kinds) == {"standard": 6, "simple": 2}[preset]


def test_the_chart_is_the_one_for_the_tables_rules():
    assert chart_advice(played("6A57", "decline").view(1)).best == "hit"
    assert chart_advice(played("6A57", "decline", hit_soft_17=True).view(1)).best == "double"


def test_sixteen_in_three_cards_may_hit_or_stand_against_a_ten():
    advice = chart_advice(played("7T57 4", "hit").view(1))
    assert advice.best == "hit" and advice.cost_of("hit") == advice.cost_of("stand") == 0


def test_a_finished_round_gives_the_viewers_own_decisions_with_their_costs(night):
    night.start(on_top("88A 887 T T T T"), {"game": "blackjack"}, Ann=1000, Bo=1000)
    night.act("Ann", "bet", 100), night.act("Bo", "bet", 10)
    night.act("Bo", "decline"), night.act("Ann", "insure", 50)
    night.act("Ann", "split")
    night.play_out("stand")
    # Insurance wins 96 times in 309: half a bet, at two to one.
    insured = ("insure", False, round(100 * (1 - 3 * 96 / 309) / 2, 2))
    assert judged(night) == [insured, ("split", True, 0), ("stand", True, 0), ("stand", True, 0)]
    assert [each[:2] for each in judged(night, "Bo")] == [("decline", True), ("stand", False)]


def test_running_out_of_time_is_not_a_decision(night):
    night.start(on_top("2T37"), {"game": "blackjack"}, Ann=1000).act("Ann", "bet", 10)
    night.act("Ann", "hit")
    assert judged(night.to_end()) == [("hit", True, 0)]
