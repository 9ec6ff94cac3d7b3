import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bots.analysis.holes import HOLES, KIND_OF, KINDS, clear_of
from bots.analysis.ranges import LONGEST_RANGE, read_range
from table.errors import Refused
from table.games.cards import DECK, read_cards
from table.games.poker.card_ids import card_ids
from tests.support.reference import shared


def kinds(text):
    return {KINDS[kind] for kind in KIND_OF[read_range(text) > 0]}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("QQ+", "QQ KK AA"),
        ("96s+", "96s 97s 98s"),
        ("AQ+", "AQs AQo AKs AKo"),
        ("A5s-A3s", "A5s A4s A3s"),
        ("a3s - a5s", "A5s A4s A3s"),
        ("22-44", "22 33 44"),
        ("T9o-87o", "T9o 98o 87o"),
        ("KAs", "AKs"),
        ("1010, A10s 109o,,", "TT ATs T9o"),
        ("1%", "AA KK"),
    ],
)
def test_the_usual_notation_names_these_kinds(text, named):
    assert kinds(text) == set(named.split())


@pytest.mark.parametrize("text", ["AsTs", "as ts", "[As Ts]", "A♠10♠", "As,Ts", "TSAS", "A s, T s", "A♠️ T♠️"])
def test_one_hand_is_read_however_it_is_typed(text):
    assert [[DECK[card] for card in hole] for hole in HOLES[read_range(text) > 0]] == [["Ts", "As"]]


def test_hands_and_kinds_can_share_a_range():
    assert read_range("[Ah Kh], AsKs, QQ, jd td:0.5").sum() == 8.5


def test_a_later_term_overrides_an_earlier_weight():
    assert read_range("QQ+:0.10,AA").sum() == pytest.approx(7.2)
    assert read_range("AA,QQ+:50%").sum() == 9
    assert read_range("random,AA:0").sum() == 1320


@pytest.mark.parametrize("percent", [5, 10, 15, 22, 37.5, 100])
def test_a_percentage_takes_whole_kinds_from_the_top(percent):
    weights = read_range(f"{percent}%")
    assert abs(weights.sum() - 13.26 * percent) <= 6
    assert np.array_equal(weights, read_range(",".join(kinds(f"{percent}%"))))
    assert (weights >= read_range(f"{percent / 2}%")).all()


def test_the_reference_ranges_hold_as_many_hands_as_other_programs_count():
    for case in json.loads(shared("solver/equities.json").read_text())["holdem"]:
        assert [read_range(text).sum() for text in case["ranges"]] == case["combos"]
    for spot in json.loads(shared("solver/spots.json").read_text())["spots"]:
        possible = clear_of(card_ids(read_cards(spot["board"])))
        assert [read_range(text) @ possible for text in spot["ranges"]] == spot["weight_sum"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("", "holds no hand"),
        ("AA:0,KK:0.0000001", "holds no hand"),
        ("AsAs", "appears twice"),
        ("AsKsQs", "Give two cards"),
        ("QQ+,AKx", "'akx' is not a hand or a range"),
        ("AAs", "A pair takes no s or o"),
        ("AKs-Q2s", "not a span"),
        ("AA-A2", "not a span"),
        ("A5s-A2o", "not a span"),
        ("AA:50", "A weight is from 0 to 1"),
        ("120%", "at most 100%"),
        pytest.param("1" * LONGEST_RANGE, "not a hand", id="digits"),
        pytest.param("AA," * LONGEST_RANGE, "at most 20,000 characters", id="too long"),
    ],
)
def test_a_bad_range_is_refused_with_advice(text, advice):
    with pytest.raises(Refused, match=advice):
        read_range(text)


@settings(derandomize=True, deadline=None)
@given(st.text("AKT9210shdo+-:.,% []♠?\n", max_size=12))
def test_any_text_is_a_range_or_is_refused(text):
    try:
        weights = read_range(text)
    except Refused:
        return
    assert weights.min() >= 0 < weights.max() <= 1
