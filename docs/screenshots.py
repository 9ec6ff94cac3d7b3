"""`make screenshots`: the README's pictures, taken from the real screens."""

import asyncio
import os
import tempfile
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import bots
from bots.analysis.solver.place import Place
from bots.analysis.solver.solver import Solver
from bots.coach.reviews.hands import in_files, played_in_files
from table.histories.files.find import hands_in
from table.storage.folder import RoomFolder
from tests.support import sights
from tests.support.night import Night
from tests.support.screens import showing
from tests.support.solver import spot_of
from tests.support.svg import svg_of
from tui.screens.coach.grades import GradesScreen
from tui.screens.solver.screen import SolverScreen

HERE = Path(__file__).parent


@asynccontextmanager
async def solver(night, size):
    """Its last digits depend on the processor, so it is not among the tests' pictures."""
    spot = spot_of(
        "Ks7s2c9h",
        "99-22,AJs-A2s,K9s+,Q7s+,J7s+,T7s+,86s+,75s+,AJo-A2o,KTo,QTo+,JTo",
        "45%",
        80,
        300,
        (50, 100),
    )
    *_, last = (solved := Solver(spot)).solve(0.1, 2000)
    screen = partial(SolverScreen, Place.first(solved), last.exploitability)
    async with showing(screen, RoomFolder(night.path.parent), size) as viewer:
        await viewer.press("1", "down", "down", "right", "right", "right")
        yield viewer


@asynccontextmanager
async def review(night, size):
    """Its figures are solved, too."""
    path = night.path.with_name("practice.phhs")
    bots.match(["tag", "lag"], hands=60, seed=4, raw=True, save=path)
    hands = in_files("lag", played_in_files(((path, each) for each in hands_in(path)), print))
    async with showing(lambda: GradesScreen(lambda: hands), RoomFolder(night.path.parent), size) as viewer:
        while "60 hands" not in (text := await viewer.text()) or "Grading" in text:
            await asyncio.sleep(0.5)
        yield viewer


async def save(sight, size):
    with tempfile.TemporaryDirectory() as folder, Night(Path(folder)) as night:
        async with sight(night, size) as viewer:
            (HERE / f"{sight.__name__}.svg").write_text(svg_of(await viewer.strips()))


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    asyncio.run(save(sights.holdem, (140, 42)))
    asyncio.run(save(sights.blackjack, (80, 24)))
    asyncio.run(save(sights.tournament, (140, 34)))
    asyncio.run(save(sights.broadcast, (160, 41)))
    asyncio.run(save(solver, (120, 36)))
    asyncio.run(save(review, (140, 32)))
