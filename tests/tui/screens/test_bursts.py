"""Every screen, sent keys, clicks, pastes and resizes faster than it can draw."""

import asyncio
import os
import random
from functools import partial

import pytest
from textual import events
from textual.geometry import Size

from bots.coach.drills.catalogue import DRILLS
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder
from tests.support.evening import history_of, play_carelessly
from tests.support.night import token_of
from tests.support.processes import PATIENCE_S
from tests.support.screens import NightLink, Viewer, comes, send
from tui.app import HolecardApp
from tui.preferences import Preferences
from tui.screens.base import BaseScreen
from tui.screens.coach.ways_in import errors_of
from tui.screens.drills.menu import DrillMenu
from tui.screens.history.hands import HistoryScreen
from tui.screens.learn.screen import LearnScreen
from tui.screens.lobby.entrance import WantedName
from tui.screens.lobby.start import StartScreen
from tui.screens.lobby.welcome import WelcomeScreen
from tui.screens.table.live import TableScreen
from tui.visit.visit import Visit

BURSTS = 14
# For a longer hunt, set HOLECARD_SEEDS.
SEEDS = range(int(os.environ.get("HOLECARD_SEEDS", 1)))
ARROWS = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"]
KEYS = [
    *"abcdefghiklmnopqrstuvwxy0125.$/:?[] 김\r\r\r\r\r\t\x7f\x15",
    *ARROWS * 2,
    "\x1b[H",
    "\x1b[F",
    "\x1b[27u",
    "\x1b[5~",
    "\x1b[6~",
]
PASTES = ["\x1b[200~1.5k\x1b[201~", "\x1b[200~[/x] 안녕\r\n\x1b[201~"]
SIZES = [(80, 24), (48, 43), (140, 45), (45, 20), (20, 6), (1, 1), (200, 3)]
TABLES = {
    "holdem": {},
    "blackjack": {"game": "blackjack"},
    "sit-and-go": {"format": "sit-and-go", "seats": 3, "starting_stack": 300},
}


class Unending(HolecardApp):
    def exit(self, *args, **more):
        """A key that quits would cut the test short."""


def send_burst(app, chance):
    for _ in range(chance.choice([1, 3, 8, 20])):
        roll, (width, height) = chance.random(), app.size
        if roll < 0.04:
            size = Size(*chance.choice(SIZES))
            app.post_message(events.Resize(size, size))
        elif roll < 0.25:
            where = (
                f"{chance.choice([0, 0, 35, 64, 65])};{chance.randint(1, width)};{chance.randint(1, height)}"
            )
            send(app, f"\x1b[<{where}M\x1b[<{where}m")
        else:
            send(app, chance.choice(KEYS + PASTES))


async def pester(first, folder, seed, meanwhile=lambda chance: None, opening=""):
    """An exception on any screen that it reaches fails the test."""
    app, chance = Unending(first, folder, Preferences()), random.Random(seed)
    async with app.run_test(size=chance.choice(SIZES[:3])) as pilot:
        send(app, opening)
        for _ in range(BURSTS):
            send_burst(app, chance)
            meanwhile(chance)
            await asyncio.sleep(chance.choice([0, 0, 0.01]))
            if chance.random() < 0.5:
                await pilot.pause(0)
        async with asyncio.timeout(PATIENCE_S):
            await Viewer(pilot, None).settle()
            while getattr(app.screen, "busy", False) and app.is_running:
                await pilot.pause(0.01)
        assert app.is_running and isinstance(app.screen, BaseScreen)


@pytest.fixture(autouse=True)
def exports_go_to_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def evening(night, kind):
    return play_carelessly(night.start(None, TABLES[kind], Ann=300, Bo=300, Cy=300), 2, all_in=0)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("kind", "viewer", "opening"),
    [
        ("holdem", "Ann", ""),
        ("holdem", None, "v"),
        ("holdem", "Ann", "l"),
        ("holdem", "Ann", "m"),
        ("holdem", "Ann", "kp"),
        ("holdem", "Ann", "lh"),
        ("holdem", "Ann", ":members\r"),
        ("blackjack", "Ann", "?"),
        ("sit-and-go", "Ann", "e"),
    ],
)
async def test_a_table_and_the_pages_over_it(night, kind, viewer, opening, seed):
    link = NightLink(evening(night, kind), viewer, as_owner=len(opening) > 1)

    def play_on(chance):
        if "main" in night.room.tables and night.room.due():
            night.wait(chance.choice([0, 1000, 20_000]))

    await pester(lambda: TableScreen(link), link.folder, seed, play_on, opening)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", ["", "\r", "s", "/", "g", "p"])
async def test_the_history_its_replayer_and_its_statistics(night, opening, seed):
    evening(night, "holdem").host("close")
    records = history_of(evening(night, "blackjack"), "Ann")
    await pester(lambda: HistoryScreen(records), records.folder, seed, opening=opening)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", ["", "n", "\r"], ids=["lobby", "new", "code"])
async def test_the_lobby_and_its_forms(premises, opening, seed):
    premises.serve("--set", "code=sesame")
    with Visit(premises.folder, guest=Identity("", token_of("Ann"))) as visit:
        await pester(
            lambda: StartScreen(lambda: visit, WantedName("Ann")),
            premises.folder,
            seed,
            opening=opening,
        )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", ["", "Bo\r"], ids=["welcome", "rejoin"])
async def test_a_guests_first_screens(premises, opening, seed):
    premises.serve()
    premises.client("Bo").sit_down("main")
    with Visit(premises.folder, Identity("", token_of("Ann")), "ab2c.de3f") as visit:
        first = partial(WelcomeScreen, visit, WantedName("Ann"), visit.look_in())
        await pester(first, premises.folder, seed, opening=opening)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["push-fold", "index", "count"])
async def test_the_drills(night, kind, seed):
    opening = "\x1b[B" * list(DRILLS).index(kind) + "\r"
    records = history_of(night)
    await pester(lambda: DrillMenu(lambda: errors_of(lambda: records)), records.folder, seed, opening=opening)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("opening", ["", "\t\t\t", "?\x1b[D"], ids=["first hand", "last hand", "words"])
async def test_the_lessons_and_help(tmp_path, opening, seed):
    await pester(lambda: LearnScreen(lambda: None), RoomFolder(tmp_path), seed, opening=opening)


async def test_keys_typed_before_the_replayer_is_drawn_reach_it_in_order(night):
    records = history_of(evening(night, "holdem"), "Ann")
    app = HolecardApp(lambda: HistoryScreen(records), records.folder, Preferences(motion=False))
    async with app.run_test() as pilot:
        send(app, "x\raaaa\x1b[C\x1b[C\x1b[D")
        await comes(Viewer(pilot, None), "Step 2/", "a play")
