"""The 169 kinds of starting hand as a 13x13 grid: pairs on the diagonal, and suited hands above it."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.analysis.holes import KINDS
from tui.felt.canvas import Canvas

SIDE = 13
# Columns for a cell. A narrow one has no room for the `s` or `o`.
NARROW, WIDE = 3, 5


class Band(NamedTuple):
    """Part of a cell or a bar: the colour of its text, its own, and its share of the width."""

    fg: str
    bg: str
    share: float


class Cell(NamedTuple):
    """How one kind is drawn."""

    # From left to right.
    bands: Sequence[Band]
    # One character after the name, so that the grid can be read without colour.
    mark: str = ""
    # Without its name it is a dot.
    is_named: bool = True
    # Under the name, where a cell has two rows.
    note: str = ""


def paint_grid(
    canvas: Canvas, left: int, top: int, cells: Sequence[Cell], width: int, height: int = 1, action: str = ""
) -> None:
    """From a cell for each of `KINDS`. A click runs `action` with the kind's place among those."""
    for place, (kind, cell) in enumerate(zip(KINDS, cells, strict=True)):
        x, y = left + place % SIDE * width, top + place // SIDE * height
        name = kind[: width - 1] + cell.mark if cell.is_named else "·"
        for row, text in enumerate((name, cell.note if len(cell.note) < width else "")[:height]):
            for column, (char, band) in enumerate(
                zip(text.ljust(width), _by_column(cell.bands, width), strict=True)
            ):
                canvas.put(
                    x + column,
                    y + row,
                    char,
                    cell.bands[band].fg,
                    cell.bands[band].bg,
                    bold=height > 1 and not row,
                )
        if action:
            canvas.clickable(x, y, width, height, f"{action}({place})")


def paint_bar(
    canvas: Canvas, x: int, y: int, width: int, bands: Sequence[Band], marks: Sequence[str]
) -> None:
    """Each band is drawn in its own one of `marks`."""
    for column, band in enumerate(_by_column(bands, width)):
        canvas.put(x + column, y, marks[band], bands[band].bg)


def _by_column(bands: Sequence[Band], width: int) -> list[int]:
    """The band that each column is in."""
    columns: list[int] = []
    whole, so_far = sum(band.share for band in bands), 0.0
    for number, band in enumerate(bands):
        so_far += band.share
        columns += [number] * (round(width * so_far / whole) - len(columns))
    return columns
