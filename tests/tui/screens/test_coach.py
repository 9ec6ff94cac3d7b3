"""The review's screens, and the hint at a table, with real workers behind them."""

from functools import partial

import pytest

from table.histories.files.history import FileHistory
from table.histories.recorded.text import HandText
from tests.support.coach import FOLDED_NUTS, three_hands_of_anns
from tests.support.evening import history_of, play
from tests.support.holdem import stacked
from tests.support.screens import comes, showing, viewing
from tui.screens.coach.ways_in import errors_of
from tui.screens.drills.menu import DrillMenu
from tui.screens.history.hands import HistoryScreen

ACES = stacked("7c2d AhAd", "Qh9h4c2hJd")


def in_the_history(night, viewer, size=(80, 24)):
    reader = history_of(night, viewer)
    return showing(partial(HistoryScreen, reader), reader.folder, size)


async def test_a_sitting_is_graded_replayed_explained_and_tried_again(night):
    async with viewing(three_hands_of_anns(night), "Ann") as ann:
        await ann.press("q")
        await comes(ann, "Your sitting")
        await ann.click("Grade my play")
        await comes(ann, "3 hands · net -105", "Blunder: fold; better: call 110 · -29.0 bb · solved")
        await ann.press("enter")
        await comes(ann, "Hand 1 · River", "No hand can beat yours.")
        await ann.press("w")
        await comes(ann, "Range assumed for Bo", "call 110 100% +29.0 best")
        await ann.press("right")
        await comes(ann, "Your range, as assumed")
        await ann.press("escape", "s")
        await comes(ann, "Hand 1 again", "Last time: fold")
        await ann.press("c", "space")
        await comes(ann, "Best: call 110.", "[Enter] Again")
        await ann.press("escape", "n")
        await comes(ann, "2 of ")
        await ann.press("escape", "d")
        await comes(ann, "Your own errors", "All-in 110")
        await ann.press("f")
        await comes(ann, "Wrong. Fold: blunder; better: call 110. No hand can beat yours.")
        await ann.press("escape", "p")
        await comes(ann, "Progress · Ann · hold'em", "3 hands · net -10.5 big blinds", "Results", "100%")


async def test_a_sitting_can_be_graded_without_leaving_the_table(night):
    async with viewing(night.start(ACES, Ann=500, Bo=500), "Ann") as ann:
        play(night, "Ann fold")
        await ann.press("v")
        await comes(ann, "g grade", "Esc close")
        await ann.press("g")
        await comes(ann, "1 hand", "Blunder: fold")
        await ann.press("escape")
        await comes(ann, "Ann (you)", "m menu")


async def test_only_ones_own_hands_are_graded_from_the_history(night):
    play(night.start(ACES, Ann=500, Bo=500), "Ann fold")
    async with in_the_history(night, None) as spectator:
        await comes(spectator, "1 hand")
        await spectator.press("g")
        await comes(spectator, "Only a player has hands to grade.")
    async with in_the_history(night, "Ann", (48, 43)) as ann:
        await comes(ann, "1 hand")
        await ann.press("g")
        await comes(ann, "accuracy 0%", "Blunder: fold; better: raise to 25", "AA is among them")


async def test_a_files_hands_are_graded_for_the_player_named_and_replayed_without_the_others_cards(
    tmp_path, night
):
    text = FOLDED_NUTS.split("actions")[0].replace("Ann", "[/x]")
    text += 'actions = ["d dh p1 7c2d", "d dh p2 AhAd", "p2 f"]'
    history = FileHistory([(tmp_path / "a.phhs", HandText(label, 1, text)) for label in "12"])
    async with showing(
        partial(HistoryScreen, history, {"player": "[/x]"}), history_of(night).folder
    ) as reader:
        await comes(reader, "2 hands")
        await reader.press("g")
        await comes(reader, "Review · [/x]", "2 errors")
        await reader.press("enter")
        await comes(reader, "[/x] (you)", "push or fold")
        assert "♣" not in await reader.text()


@pytest.mark.parametrize(
    ("viewer", "words"), [("Ann", "[r] Raise"), ("Bo", "found no error"), (None, "Play some")]
)
async def test_the_drill_of_ones_own_errors_finds_them_first(night, viewer, words):
    reader = history_of(play(night.start(ACES, Ann=500, Bo=500), "Ann fold"), viewer)
    scores = reader.folder.file("screen.drills.json")
    scores.write_text('{"errors": {"days": {}, "missed": {"gone": [0, "2020-01-01"]}}}')
    async with showing(partial(DrillMenu, partial(errors_of, lambda: reader)), reader.folder) as person:
        await comes(person, "Your own errors")
        await person.press("down", "down", "down", "enter")
        await comes(person, words)
        if viewer == "Ann":
            await person.press("r", "enter")
            await comes(person, "Right. Raise to 20: best.", "That was the last spot.")
            assert "gone" not in scores.read_text()


def against_a_bot(night, **options):
    night.shuffle = ACES
    night.open(**options).join("Ann")
    night.join("Bo", bot=True)
    return night.to_turn()


async def test_a_hint_against_bots_lasts_for_the_turn_and_goes_when_a_person_sits_down(night):
    async with viewing(against_a_bot(night), "Ann") as ann:
        await ann.press("i")
        await comes(ann, "Hint: raise to 25")
        await ann.press("i")
        await comes(ann, "The chart", "raise to 25 best")
        await ann.press("escape")
        night.join("Cy")
        assert "Hint" not in await ann.text()
        await ann.press("i")
        await comes(ann, "no hints where a rival may be a person")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"aids": False}, "allows no aids"),
        ({"game": "omaha"}, "only for hold'em"),
        ({"bomb_pot_every": 1, "bomb_pot_boards": 2}, "No hint. A hand with two boards"),
    ],
)
async def test_there_is_no_hint_where_it_cannot_or_may_not_be_given(night, options, words):
    night.open(**options).join("Bo", bot=True)
    night.join("Ann")
    async with viewing(night.to_turn(), "Ann") as ann:
        await ann.press("i")
        await comes(ann, words)
