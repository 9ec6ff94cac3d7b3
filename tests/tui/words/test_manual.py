"""The rules and the words."""

from typing import get_args

import pytest

from bots.coach.grading.verdicts import Grade
from bots.registry import BUILT_IN
from table.games.poker.outs import DrawName
from table.games.registry import GAMES
from tui.words.manual.games import RULEBOOKS
from tui.words.manual.glossary import define, search

ON_SCREENS = (
    "button, cutoff, small-blind, big-blind, early, middle, VPIP, PFR, 3-bet, Aggr, C-bet, continuation bet, "
    "steal, WTSD, WSD, bb/100, all-in adjusted, equity, range, outs, pot odds, soft, true count, index play"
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
    ],
)
def test_a_search_puts_the_closest_word_first(typed, first):
    assert names(search(typed))[0] == first


def test_a_search_also_finds_mentions_and_takes_any_text():
    assert [section.title for section in search("vpip")] == ["Found", "Mentioned in"]
    assert search("[b]zz(") == [] and names(search(" ")) == names(search(""))
