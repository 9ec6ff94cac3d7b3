import json
from itertools import product
from math import comb, prod
from random import Random

import numpy as np
import pytest

from bots.analysis.holes import HOLES, clear_of
from bots.analysis.odds import holdem, margins, omaha
from bots.analysis.odds.heads_up import equity_by_hole
from bots.analysis.odds.holdem import range_shares
from bots.analysis.odds.like_suits import LikeSuits
from bots.analysis.odds.omaha import omaha_shares
from bots.analysis.odds.preflop import BOARDS, preflop_margins
from bots.analysis.odds.runouts import whole_boards
from bots.analysis.ranges import read_range
from table.errors import Refused
from table.games.cards import DECK, read_cards
from table.games.poker.card_ids import card_ids
from table.games.poker.odds.equity import showdown_shares
from table.games.poker.variants import HOLDEM
from tests.support.reference import shared


def ids(text):
    return card_ids(read_cards(text))


def shares(ranges, board="", dead=""):
    return range_shares([read_range(text) for text in ranges], ids(board), ids(dead))


def one_deal_at_a_time(ranges, board="", dead=""):
    weights = [read_range(text) * clear_of(ids(board + dead)) for text in ranges]
    won = np.zeros(len(ranges))
    for holes in product(*map(np.flatnonzero, weights)):
        hands = [[DECK[card] for card in HOLES[hole]] for hole in holes]
        if len(set(HOLES[list(holes)].flat)) == 2 * len(holes):
            chance = prod(each[hole] for each, hole in zip(weights, holes, strict=True))
            dealt = showdown_shares(HOLDEM, hands, read_cards(board), comb(52, 5), Random(), read_cards(dead))
            won += chance * np.array(dealt)
    return (won / won.sum()).tolist()


def test_exact_answers_match_other_programs():
    reference = json.loads(shared("solver/equities.json").read_text())
    for case in reference["holdem"]:
        found = shares(case["ranges"], case["board"], case["dead"])
        assert found.equity == pytest.approx(case["equity"], abs=1e-9) and found.ci95 is None
    for case in filter(lambda case: case["board"], reference["omaha"]):
        found = omaha_shares(list(map(read_cards, case["hands"])), read_cards(case["board"]), [])
        assert found.equity == pytest.approx(case["equity"], abs=1e-9)


@pytest.mark.parametrize(
    ("ranges", "board", "dead"),
    [
        (["Td9h", "9c2d"], "", ""),
        (["AhKh", "QsQh"], "", "Ad"),
        (["AhKh,AsKs:0.3", "QdQc"], "", "2c2d2h2s3c3d3h3s4c4d4h4s5c5d5h5s6c6d6h6s"),
        (["AKs,QQ:0.25", "AQs:0.5,KK"], "Qs8s3s", ""),
        (["AKs,QQ:0.25", "AQs:0.5,KK", "JTs,AsKd"], "Qs8s3d8d", "2h"),
    ],
)
def test_answers_match_dealing_every_hand_in_turn(ranges, board, dead):
    assert shares(ranges, board, dead).equity == pytest.approx(
        one_deal_at_a_time(ranges, board, dead), abs=1e-12
    )


def test_the_table_before_the_flop_matches_listing_every_board():
    table = preflop_margins()
    assert np.array_equal(table, -table.T) and np.abs(table).max() < BOARDS
    weights, wanted = read_range("A5s,77:0.5"), read_range("K7o,76s") > 0
    listed = margins.margins_over(weights, wanted, whole_boards((), ()), LikeSuits([weights, wanted]))
    assert listed[wanted] == pytest.approx((table @ weights)[wanted], abs=1e-6)


def test_wide_ranges_give_each_hole_what_it_gets_by_itself():
    against, board, dead = read_range("40%:0.3,QQ+,AhKh:0.7"), ids("Ks7s2c9s"), ids("3d")
    every = equity_by_hole(against, board, dead)
    assert np.array_equal(np.isnan(every), ~clear_of(board + dead))
    some = read_range("AK,22,T8s") * clear_of(board) > 0
    assert equity_by_hole(against, board, dead, only=some)[some] == pytest.approx(every[some], abs=1e-12)


@pytest.mark.parametrize(
    "ranges",
    [["AA,KQs:0.2", "AK,77", "A7s,KK,QJs"], ["AA,Q2s:0.1", "AA,JTs:0.1", "AA,KK:0.1", "AK,99:0.1"]],
)
def test_sampling_favours_no_deal_and_states_its_error(monkeypatch, ranges):
    exact = shares(ranges, "Ks7d2c9h").equity
    monkeypatch.setattr(holdem, "MOST_HANDS_SHOWN", 0)
    monkeypatch.setattr(holdem, "SAMPLES", 10_000)
    found = shares(ranges, "Ks7d2c9h")
    for share, true, error in zip(found.equity, exact, found.ci95, strict=True):
        assert abs(share - true) < 1.5 * error < 0.02


@pytest.mark.parametrize(
    ("ranges", "board", "dead", "advice"),
    [
        (["AsKs", "AsQs"], "", "", "cannot be dealt together"),
        (["AA", "AA", "AA", "random"], "", "", "cannot be dealt together"),
        (["A2+"] * 5, "", "", "seldom or never"),
        (["KK", "AA"], "AsAh2c", "Ad", "Every hand in the 2nd range"),
        (["AA", "random"], "", "".join(DECK[:44]), "At most 43 can be dead"),
    ],
)
def test_ranges_that_cannot_be_dealt_are_refused(ranges, board, dead, advice):
    with pytest.raises(Refused, match=advice):
        shares(ranges, board, dead)


def test_omaha_against_a_random_hand_is_sampled_until_the_river(monkeypatch):
    monkeypatch.setattr(omaha, "SAMPLES", 20_000)
    hands, dead = [read_cards("AsAdKsKd"), []], list(DECK[:28])
    turn, rivers = read_cards("9s9hTcJs"), [card for card in DECK[28:] if card not in "AsAdKsKd9s9hTcJs"]
    exact = [omaha_shares(hands, [*turn, river], dead) for river in rivers]
    found = omaha_shares(hands, turn, dead)
    assert not any(each.ci95 for each in exact)
    assert abs(found.equity[0] - np.mean([each.equity[0] for each in exact])) < 1.5 * found.ci95[0]
