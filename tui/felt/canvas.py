"""A grid of terminal cells to paint on. Text put here is only ever text, never markup."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, get_character_cell_size, set_cell_size
from rich.segment import Segment

from tui.felt.look import Look, style_of

# The text, its colour, its background, and whether it is bold. A wide character's second cell is empty.
Cell = tuple[str, str, str, bool]


class Point(NamedTuple):
    """A cell: its column and row."""

    x: int
    y: int


class Hotspot(NamedTuple):
    """A clickable area, and the Textual action that a click runs."""

    x: int
    y: int
    width: int
    height: int
    action: str

    def holds(self, point: Point | None) -> bool:
        return (
            point is not None and 0 <= point.x - self.x < self.width and 0 <= point.y - self.y < self.height
        )


class Canvas:
    """The cells of one picture, and the areas in it that can be clicked."""

    def __init__(
        self, width: int, height: int, look: Look, bg: str = "room", pointer: Point | None = None
    ) -> None:
        self.width, self.height, self.look = width, height, look
        self.rows: list[list[Cell]] = [[(" ", "text", bg, False)] * width for _ in range(height)]
        self.hotspots: list[Hotspot] = []
        self._pointer = pointer

    def put(
        self, x: int, y: int, text: str, fg: str = "text", bg: str | None = None, bold: bool = False
    ) -> int:
        """Write from column `x`, clipped, on the background already there. Returns the next column."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row, last = self.rows[y], None
        for char in text:
            size = 1 if char < "\u0300" else get_character_cell_size(char)
            if not size:
                if last is not None:
                    row[last] = (row[last][0] + char, *row[last][1:])
                continue
            last = x if 0 <= x <= self.width - size else None
            if last is not None:
                self._break_wide(row, x)
                self._break_wide(row, x + size)
                row[x] = (char, fg, bg or row[x][2], bold)
                if size == 2:
                    row[x + 1] = ("", *row[x][1:])
            x += size
        return x

    def _break_wide(self, row: list[Cell], x: int) -> None:
        """Half of a wide character cannot be shown, so blank the one that straddles this edge."""
        if 0 < x < self.width and not row[x][0]:
            row[x - 1] = row[x] = (" ", *row[x][1:])

    def centre(
        self, x: int, y: int, text: str, fg: str = "text", bg: str | None = None, bold: bool = False
    ) -> None:
        self.put(x - cell_len(text) // 2, y, text, fg, bg, bold)

    def right(
        self, x: int, y: int, text: str, fg: str = "text", bg: str | None = None, bold: bool = False
    ) -> int:
        """Write up to column `x`. Returns the first column used."""
        start = x - cell_len(text)
        self.put(start, y, text, fg, bg, bold)
        return start

    def fill(self, x: int, y: int, width: int, height: int, bg: str) -> None:
        left, right = max(0, x), min(self.width, x + width)
        for row in self.rows[max(0, y) : max(0, y + height)] if left < right else ():
            self._break_wide(row, left)
            self._break_wide(row, right)
            row[left:right] = [(" ", "text", bg, False)] * (right - left)

    def outline(self, x: int, y: int, width: int, height: int, fg: str) -> None:
        self.put(x, y, f"╭{'─' * (width - 2)}╮", fg)
        self.put(x, y + height - 1, f"╰{'─' * (width - 2)}╯", fg)
        for line in range(y + 1, y + height - 1):
            self.put(x, line, "│", fg)
            self.put(x + width - 1, line, "│", fg)

    def clickable(self, x: int, y: int, width: int, height: int, action: str) -> bool:
        """Mark an area, and say whether the pointer is over it."""
        self.hotspots.append(Hotspot(x, y, width, height, action))
        return self.hotspots[-1].holds(self._pointer)

    def segments(self, y: int) -> Iterator[Segment]:
        for (fg, bg, bold), cells in groupby(self.rows[y], key=lambda cell: cell[1:]):
            yield Segment("".join([cell[0] for cell in cells]), style_of(self.look, fg, bg, bold))


def fit(text: str, width: int) -> str:
    """Cut by display width, since 김민수 is six cells wide."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


def wrap(text: str, width: int) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(word) > width:
            lines.append("")
        lines[-1] += " " if lines[-1] else ""
        first, *rest = chop_cells(word, max(1, width)) or [""]
        lines[-1] += first
        lines += rest
    return lines
