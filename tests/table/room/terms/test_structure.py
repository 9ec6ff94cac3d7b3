from itertools import pairwise

import pytest

from table.room.settings import read_settings
from table.room.terms.payouts import divide_pool
from table.room.terms.structure import SPEEDS
from tui.cli.reports.tournaments import plan_of


def plan(**wish):
    return plan_of(read_settings({"format": "tournament", **wish}))


def test_every_field_is_paid_its_whole_pool_in_falling_prizes_worth_more_than_the_entry():
    for entrants in range(2, 501):
        prizes = [prize for prize in divide_pool(33 * entrants, entrants) if prize]
        assert sum(prizes) == 33 * entrants and prizes == sorted(prizes, reverse=True) and prizes[-1] > 33
        assert entrants < 20 or 0.14 < len(prizes) / entrants < 0.2


@pytest.mark.parametrize("entrants", [2, 6, 10, 45, 500])
@pytest.mark.parametrize("minutes", [30, 60, 120, 300, 720])
def test_a_proposal_is_planned_to_take_about_as_long_as_was_wished(entrants, minutes):
    assert plan(entrants=entrants, length=minutes)["minutes"] == pytest.approx(minutes, rel=0.06)


@pytest.mark.parametrize(
    "wish", [{}, *({"speed": speed} for speed in SPEEDS), {"length": 15}, {"length": 720}]
)
@pytest.mark.parametrize(("entrants", "stack"), [(2, 10_000), (500, 1500), (30, 100), (500, 1_000_000)])
def test_the_blinds_rise_until_they_must_end_it(wish, entrants, stack):
    options = {"format": "tournament", "entrants": entrants, "starting_stack": stack, **wish}
    blinds = [game.big_blind for game in read_settings(options).tournament.levels]
    assert all(low < high for low, high in pairwise(blinds)) and blinds[-1] >= min(entrants * stack, 10**6)


def test_each_preset_is_longer_than_the_last():
    turbo, regular, deep = (plan(entrants=18, speed=speed)["minutes"] for speed in SPEEDS)
    assert 1.5 * turbo < regular < deep / 1.5


def test_a_wish_is_stored_as_its_levels_so_that_no_later_release_changes_them(night):
    options = night.open(format="tournament", speed="turbo").room.tables["main"].settings.options
    assert "speed" not in options and options["levels"][0] == [100, 200]
    assert night.room.settings_for("main", {"speed": "deep"}).options["levels"][0] == [25, 50]
