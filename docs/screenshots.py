"""`make screenshots`: the README's pictures, taken from the real screens."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from table import Action
from tests.support.blackjack import on_top
from tests.support.holdem import stacked
from tests.support.night import Night
from tests.support.screens import viewing

HERE = Path(__file__).parent


def save(viewer, name):
    picture = viewer.app.export_screenshot(title="holecard", simplify=True)
    # Use the reader's own fonts instead of fetching one.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code, monospace", "Menlo, DejaVu Sans Mono, Consolas, monospace")
    (HERE / f"{name}.svg").write_text(picture)


async def holdem(night):
    night.shuffle = stacked("9c4d 8s8d Jc3h KdJs 7s2d AhQh", "Ks9h4h2cJh")
    night.open(bots=["tag", "lag", "rock", "tag", "lag"]).join("Ann", seat=6)
    table = night.room.tables["main"]
    table.carry = {"big_blind_seat": 1}
    moves = [
        ("fold",),
        ("raise", 25),
        ("fold",),
        ("call",),
        ("fold",),
        ("call",),
        ("check",),
        ("bet", 50),
        ("call",),
    ]
    for kind, *chips in [*moves, ("call",), ("check",), ("bet", 140)]:
        ((seat, turn),) = night.to_turn().room.tables["main"].turns.items()
        table.act(table.seating[seat], turn.number, Action(kind, *chips), night.now)
    night.wait(8000)
    async with viewing(night, "Ann", (120, 36)) as ann:
        save(ann, "holdem")


async def blackjack(night):
    night.open(game="blackjack").join("basic", bot=True)
    night.join("Ann")
    night.join("counter", bot=True)
    night.shuffle = on_top("T8A6 98KT T 3")
    for name, chips in (("basic", 10), ("Ann", 50), ("counter", 20)):
        night.act(name, "bet", chips)
    for name, kind in (("basic", "stand"), ("Ann", "split"), ("Ann", "stand")):
        night.act(name, kind)
    async with viewing(night.to_turn(), "Ann") as ann:
        await ann.press("i")
        while "Best" not in await ann.text():
            await asyncio.sleep(0.05)
        save(ann, "blackjack")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    for picture in (holdem, blackjack):
        with tempfile.TemporaryDirectory() as folder, Night(Path(folder)) as night:
            asyncio.run(picture(night))
