from functools import partial
from random import Random

import pytest

from bots.coach.drills.catalogue import make_drill
from bots.coach.drills.drill import ListedDrill, Mark, Spot
from bots.coach.drills.poker.dealing import GAME
from table.games.actions import Action
from table.histories.reader import HistoryReader
from table.storage.folder import RoomFolder
from tests.support.holdem import on_the_flop
from tests.support.screens import Viewer, comes, showing
from tui.app import HolecardApp
from tui.preferences import Preferences, PreferencesFile
from tui.screens.coach.ways_in import errors_of
from tui.screens.drills.counting import CountingScreen
from tui.screens.drills.menu import DrillMenu
from tui.screens.drills.table import DrillScreen


def drilling(tmp_path, kind, keys, size=(80, 24)):
    drill, keys = make_drill(kind), iter(keys)
    drill.next_key = lambda random: next(keys)
    screen = CountingScreen if kind == "count" else DrillScreen
    return showing(partial(screen, drill, Random(1)), RoomFolder(tmp_path), size)


@pytest.mark.parametrize("size", [(48, 43), (80, 24)])
async def test_a_right_answer_goes_straight_on_and_a_wrong_one_shows_the_range(tmp_path, size):
    async with drilling(tmp_path, "opening", ["2/AKs", "5/72o", "3/QQ"], size) as ann:
        await comes(ann, "AKs from the button")
        await ann.press("r")
        await comes(ann, "Right. Raise AKs from the button", "72o from the lojack", "1/1 right")
        await ann.click("Raise 30")
        await comes(ann, "Wrong. Fold 72o", "Raise from the lojack", "AA AK", "1/2 right")
        await ann.press("f")
        await ann.click("Next")
        await comes(ann, "QQ from the cutoff", "1/2 right")


async def test_a_low_phone_keeps_the_felt_for_nine_seats_under_a_verdict_and_a_question(tmp_path):
    async with drilling(tmp_path, "opening", ["8/AKs", "7/72o"], (48, 38)) as ann:
        await comes(ann, "AKs from")
        await ann.click("Raise 30")
        await comes(ann, "Right.", "72o from", "[f] Fold", "why")
        assert ann.app.screen.stage._arrange(ann.app.screen.scene)


async def test_a_wrong_price_lays_out_the_outs(tmp_path):
    async with drilling(tmp_path, "pot-odds", ["turn/both/fold", "turn/flush/call"]) as ann:
        await comes(ann, "Call or fold?")
        await ann.press("c")
        outs = ann.app.screen.run.verdict.exhibit.rows
        await comes(ann, "Wrong.", *outs, *(ann.app.look.card(card) for row in outs.values() for card in row))


async def test_blackjack_is_answered_with_the_tables_keys_and_w_shows_the_chart(tmp_path):
    async with drilling(tmp_path, "hard", ["hard/16/9/2", "hard/16/9/3"]) as ann:
        await comes(ann, "Hard 16 against 9")
        await ann.press("u")
        await comes(ann, "Right. Surrender hard 16 against 9")
        await ann.press("w")
        await comes(ann, "16 S S S S S H H»R R R")
        await ann.press("enter", "i")
        await comes(ann, "allows no hints", "1/1 right")


async def test_a_list_of_spots_takes_any_action_and_ends(tmp_path):
    def judge(action):
        return Mark(action == Action("bet", 15), f"[/x] You chose to {action.kind}.")

    told = on_the_flop(Ann=500, Bo=500)
    drill = ListedDrill("errors", "Your errors", [Spot("one", GAME, told.hand, told.names, judge)])
    async with showing(partial(DrillScreen, drill), RoomFolder(tmp_path)) as ann:
        await comes(ann, "Flop", "Check")
        await ann.press("c")
        await comes(ann, "Wrong. [/x] You chose to check.")
        await ann.press("enter", "r", "1", "5", "enter")
        await comes(ann, "Right.", "That was the last spot. Your errors: 1 of 2 right.")
        await ann.press("enter")
        assert ann.app.return_value == "Your errors: 1 of 2 right."


async def test_cards_are_counted_one_by_one_at_a_pace_that_is_remembered(tmp_path):
    async with drilling(tmp_path, "count", ["run/4/2c5dKh", "true/5/4", "first/0/AcKd", "first/0/2c"]) as ann:
        await ann.press("down", "down", "down", "enter")
        await comes(ann, "Count on from +4", "a card every 3s")
        for card in ("2♣", "5♦", "K♥"):
            ann.app.screen.deal_card()
            assert [each for each in ("2♣", "5♦", "K♥") if each in await ann.text()] == [card]
        ann.app.screen.deal_card()
        await ann.click("] +5")
        await comes(ann, "Right. The running count was +5", "with 2 decks left")
        await ann.press("asdfg"[ann.app.screen.run.spot.choices.index(2)])
        await comes(ann, "Right. The true count was +2", "A new shoe")
        for _ in range(3):
            ann.app.screen.deal_card()
        await ann.press("a" if ann.app.screen.run.spot.choices[0] != -2 else "s")
        await comes(ann, "Wrong. The running count was -2", "A♣ K♦", "-1 -1", "2/3 right")
    assert PreferencesFile.of_user(RoomFolder(tmp_path)).load().card_ms == 3000


def menu_in(folder):
    return partial(DrillMenu, partial(errors_of, partial(HistoryReader, folder, None)))


async def test_the_menu_has_each_persons_own_scores(tmp_path):
    folder = RoomFolder(tmp_path)
    async with showing(menu_in(folder), folder) as ann:
        await ann.press(*["down"] * 5, "enter")
        await comes(ann, "What does basic strategy do?")
        await ann.press("s", "q")
        await comes(ann, "% of 1")
        assert "/1 " in next(line for line in await ann.lines() if "Hard totals" in line)
    guest = HolecardApp(menu_in(folder), folder, Preferences(), PreferencesFile.of_guest(folder, "token"))
    async with guest.run_test() as pilot:
        await comes(Viewer(pilot, None), "Hard totals - - 0 -")


async def test_a_damaged_file_of_scores_is_mentioned(tmp_path):
    (tmp_path / "screen.drills.json").write_text("{")
    async with showing(menu_in(folder := RoomFolder(tmp_path)), folder) as ann:
        await comes(ann, "damaged")
