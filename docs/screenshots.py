"""`make screenshots`: the README's pictures, taken from the real screens."""

import asyncio
import os
import tempfile
from pathlib import Path

from tests.support import sights
from tests.support.night import Night
from tests.support.svg import svg_of

HERE = Path(__file__).parent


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
