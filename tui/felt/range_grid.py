"""The 169 kinds of starting hand as a 13x13 grid: pairs on the diagonal, and suited hands above it."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from bots.analysis.holes import KINDS

SIDE = 13
# Columns for a cell. A narrow one has no room for the `s` or `o`.
NARROW, WIDE = 3, 5


class Cell(NamedTuple):
    """How one kind is drawn."""

    # From left to right, each style and its share of the cell.
    bands: Sequence[tuple[Style, float]]
    # One character after the name, so that the grid can be read without colour.
    mark: str = " "
    # Without its name it is a dot.
    is_named: bool = True


def range_grid(cells: Sequence[Cell], cell_width: int) -> list[Text]:
    """Its lines, from a cell for each of `KINDS`. Cells are `NARROW` or wider."""
    drawn = [_cell(kind, cell, cell_width) for kind, cell in zip(KINDS, cells, strict=True)]
    return [
        Text(no_wrap=True, overflow="crop").join(drawn[at : at + SIDE]) for at in range(0, len(drawn), SIDE)
    ]


def _cell(kind: str, cell: Cell, width: int) -> Text:
    name = kind[: width - 1] + cell.mark if cell.is_named else "·"
    text = Text(name.ljust(width))
    whole, so_far = sum(share for _, share in cell.bands) or 1, 0.0
    for style, share in cell.bands:
        text.stylize(style, round(width * so_far / whole), round(width * (so_far + share) / whole))
        so_far += share
    return text
