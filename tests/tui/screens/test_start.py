"""The start screen, with a real dealer."""

from contextlib import asynccontextmanager
from functools import partial

import pytest

from table.protocol.identity import Identity
from tests.support.night import token_of
from tests.support.processes import eventually
from tests.support.screens import comes, showing
from tui.preferences import PreferencesFile
from tui.screens.lobby.entrance import WantedName
from tui.screens.lobby.start import StartScreen
from tui.screens.lobby.welcome import WelcomeScreen
from tui.visit.visit import Visit

UP, DOWN, LEFT, RIGHT = "\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"


@asynccontextmanager
async def arriving(premises):
    with Visit(premises.folder) as visit:
        async with showing(
            lambda: StartScreen(lambda: visit, WantedName("Ann", insist=True)), premises.folder
        ) as ann:
            yield ann


@pytest.mark.parametrize(
    ("keys", "seen"),
    [
        (DOWN * 3 + RIGHT * 4, ["No-limit 5/10", "shark"]),
        (DOWN + LEFT, ["Level 1", "Hand 1"]),
        (DOWN + RIGHT * 3, ["Any 21 wins at once", "hit or stand only"]),
        (f"{DOWN}{RIGHT * 2}{DOWN}\r{RIGHT}{DOWN}{RIGHT}\r", ["7 decks", "Blackjack pays 6:5"]),
        (f"{DOWN * 2}\r{LEFT}\r{UP * 2}{RIGHT}", ["Limit Omaha 5/10"]),
        (f"{DOWN * 2}\r{LEFT}{DOWN}{RIGHT}\r", ["Limit hold'em 5/10"]),
    ],
    ids=[
        "shark",
        "sit-and-go",
        "simple",
        "rules",
        "rules outlast a change of game",
        "a rotation takes the betting",
    ],
)
async def test_it_reaches_each_game(premises, keys, seen):
    async with arriving(premises) as ann:
        await ann.send(f"{keys}\r")
        await comes(ann, "Ann (you)", *seen)


async def test_leaving_a_sit_and_go_of_bots_says_that_it_ends(premises):
    async with arriving(premises) as ann:
        await ann.send(f"{DOWN}{LEFT}\r")
        await comes(ann, "Level 1", "Hand 1")
        await ann.send("q")
        await comes(ann, "With only bots left")
        await ann.send("y")
        await comes(ann, "was paid by the stacks")
        eventually(lambda: not premises.status()["tables"])


async def test_rules_that_do_not_go_together_are_refused_in_the_form(premises):
    async with arriving(premises) as ann:
        await ann.send(f"{DOWN}{RIGHT * 2}{DOWN}\r{DOWN * 9}{RIGHT}\r")
        await comes(ann, "House rules", "hit or stand")


async def test_a_question_mark_is_help_and_a_theme_is_remembered(premises):
    async with arriving(premises) as ann:
        await ann.send("Jo?")
        await comes(ann, "Help", "Watch the chosen table")
        await ann.send(f"x{DOWN * 5}{RIGHT}")
        assert "Jo " in await ann.text() and (await ann.style_at("Light")).color.get_truecolor().red < 64
    assert PreferencesFile.of_user(premises.folder).load().theme == "light"


async def test_a_kept_seat_is_offered_and_does_not_override_the_choice(premises):
    premises.serve()
    premises.client("Ann").sit_down("main")
    async with arriving(premises) as ann:
        await ann.send(f"{DOWN}{RIGHT * 2}")
        await comes(ann, "Your seat is kept")
        await ann.send("\r")
        await comes(ann, "A seat is kept for you at main")
        await ann.send("n")
        await comes(ann, "Place your bets")
        await ann.send("q")
        await comes(ann, "You leave with", "Deal me in")
        await ann.send("\r")
        await comes(ann, "A seat is kept")
        await ann.send("\r")
        await comes(ann, "main · No-limit", "Ann (you)")


async def test_neither_a_click_on_a_table_nor_its_closing_seats_you(premises):
    premises.serve()
    premises.run("open", "side", check=True)
    async with arriving(premises) as ann:
        await comes(ann, "Running tables (2)")
        await ann.click("main")
        premises.run("host", "close", "--table", "main", check=True)
        await comes(ann, "Running tables (1)")
        await ann.send("\r")
        await comes(ann, "A new table")
        assert premises.status()["tables"][0]["players"] == []


async def test_it_offers_drills_and_lessons_which_lead_on_to_easy_bots(premises, monkeypatch):
    monkeypatch.setattr("tui.games.controls.JUST_UNCOVERED_S", 0)
    async with arriving(premises) as ann:
        await ann.click("Drills")
        await comes(ann, "Today", "Ever")
        await ann.send("q")
        await ann.click("Learn")
        await ann.send("\t\t\t\t")
        await ann.click("Play easy bots")
        await comes(ann, "Ann (you)", "No-limit 5/10", "caller", "rock")
        assert "random" not in await ann.text()


async def test_a_guests_first_page_offers_the_lessons_and_is_as_they_left_it_afterwards(
    premises, monkeypatch
):
    monkeypatch.setattr("tui.games.controls.JUST_UNCOVERED_S", 0)
    premises.serve()
    premises.client("Bo").sit_down("main")
    with Visit(premises.folder, Identity("", token_of("Ann"))) as visit:
        first = partial(WelcomeScreen, visit, WantedName(""), visit.look_in())
        async with showing(first, premises.folder, (48, 38)) as ann:
            await ann.click("New to poker?")
            await ann.send("\t\t\t\t")
            await ann.click("Find a seat")
            await comes(ann, "Sit down")
            await ann.send("Ann\r")
            await comes(ann, "No-limit 5/10")
            assert visit.client.who.name == "Ann"


async def test_progress_is_one_tap_away_even_for_someone_who_has_not_played(premises):
    premises.serve()
    async with arriving(premises) as ann:
        await comes(ann, "Progress")
        await ann.click("Progress")
        await comes(ann, "No hand of hold'em yet.")
        await ann.send("\x1b[C")
        await comes(ann, "No round of blackjack yet.")
