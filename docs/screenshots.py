"""`make screenshots`: the README's pictures, taken from the real screens."""

import asyncio
import os
import tempfile
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from bots.analysis.solver.place import Place
from bots.analysis.solver.solver import Solver
from table.storage.folder import RoomFolder
from tests.support import sights
from tests.support.night import Night
from tests.support.screens import showing
from tests.support.solver import spot_of
from tests.support.svg import svg_of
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
