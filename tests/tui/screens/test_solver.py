import re
from functools import cache
from random import Random

import pytest

from bots.analysis.solver.place import Place
from bots.analysis.solver.solver import Solver
from table.storage.folder import RoomFolder
from tests.support.screens import showing
from tests.support.solver import spot_of
from tui.screens.solver.screen import SolverScreen


@cache
def solved(*spot):
    *_, last = (solver := Solver(spot_of(*spot))).solve(0.05, 2000)
    return Place.first(solver), last.exploitability


NUTS_OR_AIR = ("2c2d2h3s3d", "AA,QQ", "KK", 100, 100, (100,), ())
TURN = ("Ks7s2c9h", "99-77,AK,AQs,T8s", "JJ+,KQ,A5s", 80, 300, (50, 100))


def browsing(tmp_path, spot, size=(80, 24), **preferences):
    return showing(lambda: SolverScreen(*solved(*spot)), RoomFolder(tmp_path), size, **preferences)


@pytest.mark.parametrize("size", [(48, 43), (80, 24), (140, 45)])
async def test_a_hand_shows_how_often_it_makes_each_move_and_what_that_is_worth(tmp_path, size):
    async with browsing(tmp_path, NUTS_OR_AIR, size) as viewer:
        words = " ".join((await viewer.text()).split())
        assert re.search(r"All-in 100 100% (149|150)\.", words) and re.search(r"All-in 100 7[45]\.\d%", words)
        await viewer.press("down", "down", "right", "right", "tab")
        words = " ".join((await viewer.text()).split())
        assert "Q♠ Q♥ plays value" in words and "All-in 100 50%" in words


async def test_the_grid_is_coloured_by_move(tmp_path, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    async with browsing(tmp_path, NUTS_OR_AIR) as viewer:
        await viewer.press("right")
        bets, checks, never = [(await viewer.style_at(each)).bgcolor for each in (" 2 ", " 1 ", "JJ")]
        assert [(await viewer.style_at(each)).bgcolor for each in ("AA", "QQ")] == [bets, checks]
        assert len({bets, checks, never}) == 3


async def test_moves_and_cards_lead_through_the_tree_and_back(tmp_path):
    async with browsing(tmp_path, TURN) as viewer:
        await viewer.press("1")
        await viewer.click("Bet 40")
        await viewer.press("2")
        assert "check, bet 40, call 40" in (text := await viewer.text()) and "Pot 160. Pick the river" in text
        await viewer.press("right", "enter")
        assert "Pick the river" in await viewer.text(), "The king of spades is on the board."
        await viewer.click("A♦")
        assert "9♥ A♦" in (text := await viewer.text()) and "with 260 behind. Pot 160" in text
        await viewer.press("2", "1")
        assert "First takes the pot of 160" in await viewer.text()
        await viewer.press("b", "backspace", "escape")
        assert "Pick the river" in await viewer.text()
        await viewer.press("home", "b")
        assert "The start" in await viewer.text()


async def test_without_colour_a_hand_has_the_number_of_its_move(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with browsing(tmp_path, NUTS_OR_AIR) as viewer:
        assert "AA²" in (text := await viewer.text()) and "²²²²" in text


async def test_a_line_that_is_hardly_played_says_so(tmp_path):
    async with browsing(tmp_path, NUTS_OR_AIR) as viewer:
        await viewer.press("1")
        assert "rare line" not in await viewer.text()
        await viewer.press("2")
        assert "rare line" in await viewer.text()


@pytest.mark.parametrize("size", [(20, 8), (80, 24)])
async def test_no_keys_lead_off_the_tree(tmp_path, size):
    keys = [*"112239b", "enter", "tab", "shift+tab", "up", "down", "left", "right"]
    async with browsing(tmp_path, TURN, size, deck="ascii") as viewer:
        await viewer.press(*Random(1).choices(keys, k=60), "home")
        assert "The start" in await viewer.text()
