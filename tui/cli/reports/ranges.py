"""Ranges, printed as grids."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from bots.analysis.holes import Array
from tui.felt.canvas import Canvas
from tui.felt.look import Look
from tui.felt.range_grid import NARROW, SIDE, WIDE, Band, Cell, paint_grid

_GAP = "  "
_PARTLY = "*"


class TitledRange(NamedTuple):
    """A range, and what to print over it."""

    title: str
    # For each of `KINDS`, from 0 to 1.
    held: Array


def print_ranges(console: Console, ranges: Sequence[TitledRange]) -> None:
    """Side by side, as far as they fit."""
    look = Look(colours=None if console.no_color else console.color_system)
    room = console.width + len(_GAP)
    cell_width = WIDE if min(2, len(ranges)) * (SIDE * WIDE + len(_GAP)) <= room else NARROW
    abreast = max(1, room // (SIDE * cell_width + len(_GAP)))
    grids = [_lines(look, each, cell_width) for each in ranges]
    for first in range(0, len(grids), abreast):
        for lines in zip(*grids[first : first + abreast], strict=True):
            line = Text(_GAP).join(lines)
            if not look.colours:
                line.rstrip()
            console.print(line, no_wrap=True, overflow="crop")
        if first + abreast < len(grids):
            console.print()
    notes = ["Suited hands are above the pairs."] if cell_width == NARROW else []
    if any(((each.held > 0) & (each.held < 1)).any() for each in ranges):
        notes.append(f"{_PARTLY} means in part.")
    if notes:
        console.print(" ".join(notes), style="dim")
    console.print()


def _lines(look: Look, drawn: TitledRange, cell_width: int) -> list[Text]:
    title = Text.assemble((drawn.title, "bold"))
    title.truncate(SIDE * cell_width, overflow="ellipsis", pad=True)
    cells = [_cell(look, held, is_pair=not place % (SIDE + 1)) for place, held in enumerate(drawn.held)]
    canvas = Canvas(SIDE * cell_width, SIDE, look)
    paint_grid(canvas, 0, 0, cells, cell_width)
    return [
        title,
        *(
            Text.assemble(*((each.text, each.style or "") for each in canvas.segments(y)))
            for y in range(SIDE)
        ),
    ]


def _cell(look: Look, held: float, is_pair: bool) -> Cell:
    if not held:
        # Colour is enough to tell these apart, and their names help the eye along.
        return Cell(
            [Band("faint", "plate" if is_pair else "plate_low", 1)],
            is_named=look.colours in ("truecolor", "256"),
        )
    if held < 1:
        return Cell([Band("button_text", "more", 1)], _PARTLY)
    return Cell([Band("felt_text", "felt", 1)])
