from datetime import datetime

import pytest

from table.errors import Refused
from table.room.settings import read_settings
from table.server.options import as_meant, spelled_out
from table.times import read_seconds, read_start

NOW = datetime(2026, 12, 30, 19, 15, 20)


@pytest.mark.parametrize(
    ("minutes", "typed"),
    [
        (
            120,
            ["120", "2h", "2 H", "2 hours", "about two hours", " ~2hrs ", "2:00", "120 min", "2 hours or so"],
        ),
        (
            90,
            [
                "1h30",
                "1h 30m",
                "1.5h",
                "1,5 h",
                "an hour and a half",
                "one and a half hours",
                "1 hour and 30 minutes",
            ],
        ),
        (30, ["half an hour", "30m", "1800s"]),
        (1.5, ["90s", "1m30s", "1.5"]),
    ],
)
def test_a_length_as_people_type_it(minutes, typed):
    assert {each: read_seconds(each) for each in typed} == dict.fromkeys(typed, 60 * minutes)


@pytest.mark.parametrize("typed", ["", "h", "soon", "-5", "2 days", "1,500", "²h", "9" * 10_000])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refused, match="not a length of time"):
        read_seconds(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "2026-12-30 20:00"),
        ("8PM", "2026-12-30 20:00"),
        ("8.30 p.m.", "2026-12-30 20:30"),
        ("12am", "2026-12-31 00:00"),
        ("tomorrow at 8pm", "2026-12-31 20:00"),
        ("19:15", "2026-12-31 19:15"),
        ("2027-01-02T09:05:00", "2027-01-02 09:05"),
        ("2027/01/02 9:05", "2027-01-02 09:05"),
        ("2027.1.2 at 9am", "2027-01-02 09:00"),
        ("in ten minutes", "2026-12-30 19:25:20"),
        ("+30s", "2026-12-30 19:15:50"),
    ],
)
def test_a_start_is_the_next_such_time(typed, meant):
    assert read_start(typed, NOW) == datetime.fromisoformat(meant).timestamp()


@pytest.mark.parametrize(
    "typed", ["8", "25:00", "13pm", "20:61", "2026-13-01 20:00", "0001-01-01 00:00", "tonight"]
)
def test_a_start_that_is_unclear_is_refused(typed):
    with pytest.raises(Refused, match="not a time"):
        read_start(typed, NOW)


def test_options_take_them_and_many_bots_at_once():
    options = spelled_out(as_meant({"Length": "2 Hours", "bots": "tag * 2, LAG"}))
    assert options == {"length": 120, "bots": ["tag", "tag", "lag"]}
    with pytest.raises(Refused, match="at most 500"):
        spelled_out({"bots": "tag*999999999"})


@pytest.mark.parametrize("typed", ["70,30", "70/30", "70%, 30%", [70, 30]])
def test_payouts_as_people_type_them(typed):
    assert spelled_out(as_meant({"payouts": typed})) == {"payouts": [70, 30]}


@pytest.mark.parametrize(
    "typed", ["10/20,500/1k/50", "10/20, 500/1,000/50", "10/20;500/1000/50", ["10/20", "500/1k/50"]]
)
def test_levels_as_people_type_them(typed):
    settings = read_settings(spelled_out(as_meant({"format": "tournament", "levels": typed})))
    assert [game.stakes for game in settings.tournament.levels] == ["10/20", "500/1,000 ante 50"]


def test_a_comma_that_could_part_levels_or_thousands_is_refused():
    with pytest.raises(Refused, match="a space between"):
        spelled_out({"levels": "500/1,000,1,000/2,000"})
