import pytest
from hypothesis import given
from hypothesis import strategies as st

from table.amounts import read_amount, read_blinds
from table.errors import Refused
from table.room.settings import read_settings


@pytest.mark.parametrize(
    ("chips", "ways"),
    [
        (
            1000,
            [
                "1000",
                "1,000",
                "1k",
                "1K",
                "1 k",
                "1 000",
                "1_000",
                "1'000",
                "1\u202f000",
                "1,000.00",
                "100bb",
            ],
        ),
        (1500, ["1.5k", "1.500k", "$1.5k", "１５００", "1500 chips", " 1500\n", "1500€"]),
        (25, ["25.00", "25.", "025", "2.5bb", "2.5 BB", "2.5bbs"]),
        (500, ["$500", "£ 500", ".5k", "0.500k"]),
        (120, ["3x", "3X", "3×", "3.0x"]),
        (100_000, ["1,00,000", "0.1m"]),
    ],
)
def test_amounts_as_people_type_them(chips, ways):
    assert [read_amount(text, big_blind=10, bet=40) for text in ways] == [chips] * len(ways)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1.000", "ambiguous. Did you mean 1000"),
        ("$12.500", "ambiguous"),
        ("1.000.000", "ambiguous"),
        ("25,00", "use a dot"),
        ("2,5bb", "use a dot"),
        ("1,0000", "unclear"),
        ("1.2.3", "unclear"),
        (".", "unclear"),
        ("12.5", "not a whole number. Try 12 or 13"),
        ("2.25bb", "Try 22 or 23"),
        ("0.5", "Try 1 or more"),
        ("3x", "no bet to multiply"),
        ("25o0", "not an amount"),
        ("-5", "not an amount"),
        ("1e3", "not an amount"),
        ("", "not an amount"),
        ("9" * 31, "at most 30 characters"),
    ],
)
def test_what_is_unclear_is_refused_with_advice(text, advice):
    with pytest.raises(Refused, match=advice):
        read_amount(text, big_blind=10)


@given(st.text("0123456789.,kmbx$ '-٣²", max_size=12))
def test_anything_else_is_a_whole_number_or_a_refusal(text):
    try:
        assert type(read_amount(text, big_blind=10, bet=3)) is int
    except Refused as refused:
        assert refused.code == "bad_amount"


@pytest.mark.parametrize(
    ("text", "blinds"),
    [
        ("1-2", (1, 2)),
        ("$1/$2", (1, 2)),
        ("1 – 2", (1, 2)),
        ("500/1k", (500, 1000)),
        ("1k/2,000", (1000, 2000)),
    ],
)
def test_blinds(text, blinds):
    assert tuple(read_blinds(text).values()) == blinds


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("1/2k", "ambiguous"),
        ("$0.50/$1", "whole"),
        ("10/5", "small blind first"),
        ("5", "two whole"),
        ("5/", "two"),
    ],
)
def test_unclear_blinds(text, advice):
    with pytest.raises(Refused, match=advice):
        read_blinds(text)


def test_options_take_amounts_and_keep_them_as_numbers():
    options = read_settings({"big_blind": "1k", "ante": "0.1bb", "max_buy_in": "300bb"}).options
    assert (options["big_blind"], options["ante"], options["max_buy_in"]) == (1000, 100, 300_000)
    terms = {"format": "sit-and-go", "levels": [["500", "1k"]], "starting_stack": "50bb"}
    assert read_settings(terms).tournament.starting_stack == 50_000
    with pytest.raises(Refused, match="'min_bet': There is no big blind"):
        read_settings({"game": "blackjack", "min_bet": "2bb"})
