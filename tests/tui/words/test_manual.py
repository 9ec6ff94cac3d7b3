"""The rules and the words."""

from typing import get_args

import pytest

from bots.blackjack.players import RAMP
from bots.coach.grading.verdicts import Grade
from bots.registry import BUILT_IN
from table.games.poker.odds.outs import DrawName
from table.games.registry import GAMES
from tui.words.manual.games import RULEBOOKS
from tui.words.manual.glossary import define, search

ON_SCREENS = (
    "button, cutoff, small-blind, big-blind, early, middle, VPIP, PFR, 3-bet, Aggr, C-bet, continuation bet, "
    "steal, WTSD, WSD, bb/100, all-in adjusted, equity, range, outs, pot odds, soft, true count, index play, "
    "behind, solution, chart, accuracy, suited, J3s, AKo, TT, betting by the count"
)


def names(sections):
    return [entry.name for section in sections for entry in section.entries]


def test_every_game_has_its_rules():
    assert RULEBOOKS.keys() == GAMES.keys()


def test_every_bot_grade_draw_and_figure_is_defined():
    draws = [name.removeprefix("two ") for name in get_args(DrawName)]
    wanted = [*BUILT_IN, *get_args(Grade), *draws, *ON_SCREENS.split(", ")]
    assert [word for word in wanted if not define(word)] == []


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("vp", "VPIP"),
        ("cbet", "Continuation bet, C-bet"),
        ("BLUNDERS", "Blunder"),
        ("bet", "Bet"),
        ("tag", "tag"),
        ("Q7s", "Starting hand, notation"),
        ("chart", "Chart"),
    ],
)
def test_a_search_puts_the_closest_word_first(typed, first):
    assert names(search(typed))[0] == first


def test_betting_by_the_count_is_told_as_the_counter_does_it():
    assert RAMP == (1, 2, 4, 6, 8, 10) and "up to 10 at +6" in define("bet spread")[0].entries[0].text


def test_a_search_also_finds_mentions_and_takes_any_text():
    assert [section.title for section in search("vpip")] == ["Found", "Mentioned in"]
    assert search("[b]zz(") == [] and names(search(" ")) == names(search(""))
