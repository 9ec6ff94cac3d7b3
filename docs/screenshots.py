"""`make screenshots`: the README's pictures, taken from the real screens."""

import asyncio
import os
import re
import tempfile
from html import escape
from pathlib import Path

from table import Action
from tests.support.blackjack import on_top
from tests.support.holdem import stacked
from tests.support.night import Night
from tests.support.screens import viewing

HERE = Path(__file__).parent


CELL_WIDTH, CELL_HEIGHT = 10, 20


async def save(viewer, name):
    """Textual's own export leaves seams between half blocks, so these are drawn as rectangles."""
    strips, shapes = await viewer.strips(), []

    def box(x, y, cells, top, height, colour):
        place = (
            f'x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT + top}" width="{cells * CELL_WIDTH}" height="{height}"'
        )
        shapes.append(f'<rect {place} fill="{colour.get_truecolor().hex}"/>')

    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip:
            box(x, y, len(text), 0, CELL_HEIGHT, style.bgcolor)
            for run in re.finditer("▀+|▄+|[^▀▄ ]+", text):
                start, half = x + run.start(), CELL_HEIGHT // 2
                if run[0][0] in "▀▄":
                    box(start, y, len(run[0]), half * (run[0][0] == "▄"), half, style.color)
                    continue
                columns = " ".join(str((start + each) * CELL_WIDTH) for each in range(len(run[0])))
                look = f'fill="{style.color.get_truecolor().hex}"' + ' font-weight="bold"' * (
                    style.bold and run[0] < "─"
                )
                shapes.append(
                    f'<text x="{columns}" y="{y * CELL_HEIGHT + 15}" {look}>{escape(run[0])}</text>'
                )
            x += len(text)
    shapes.sort(key=lambda shape: shape.startswith("<text"))
    size = f'viewBox="0 0 {strips[0].cell_length * CELL_WIDTH} {len(strips) * CELL_HEIGHT}"'
    font = 'font-family="Menlo, DejaVu Sans Mono, Consolas, monospace" font-size="16.6"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} shape-rendering="crispEdges">'
    (HERE / f"{name}.svg").write_text("\n".join([opening, *shapes, "</svg>\n"]))


async def holdem(night):
    night.shuffle = stacked("9c4d 8s8d Jc3h KdJs 7s2d AhQh", "Ks9h4h2cJh")
    night.open(bots=["tag", "lag", "rock", "tag", "lag"]).join("Ann", seat=6)
    table = night.room.table("main")
    table.hands.carry = {"big_blind_seat": 1}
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
        ((seat, turn),) = night.to_turn().room.tables["main"].turns.open.items()
        table.act(table.seats[seat], turn.number, Action(kind, *chips), night.now)
    night.wait(8000)
    async with viewing(night, "Ann", (120, 40)) as ann:
        await save(ann, "holdem")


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
        await save(ann, "blackjack")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    os.environ.pop("NO_COLOR", None)
    for picture in (holdem, blackjack):
        with tempfile.TemporaryDirectory() as folder, Night(Path(folder)) as night:
            asyncio.run(picture(night))
