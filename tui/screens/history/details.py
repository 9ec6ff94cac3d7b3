"""One poker player in detail: their habits, and beside or under those their results by position."""

from collections.abc import Sequence

from table.protocol.history import PlayerStats
from tui.felt.canvas import Canvas
from tui.widgets.picture import Picture
from tui.words.statistics import habit_rows, position_rows

_GAP = 2


class Details(Picture):
    """Blank until it is shown someone."""

    def __init__(self) -> None:
        super().__init__(self._paint_details, "details", "panel")
        self._player: PlayerStats | None = None

    def show(self, player: PlayerStats | None) -> None:
        self._player = player
        self.redraw()

    def _paint_details(self, canvas: Canvas) -> None:
        if not self._player or "by_position" not in self._player:
            return
        habits, positions = habit_rows(self._player), position_rows(self._player)
        _draw_rows(canvas, 1, 0, habits)
        beside = 1 + _width_of(habits) + _GAP + 1
        if beside + _width_of(positions) <= canvas.width:
            _draw_rows(canvas, beside, 0, positions)
        else:
            _draw_rows(canvas, 1, len(habits) + 1, positions)


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*rows, strict=True)]


def _width_of(rows: Sequence[Sequence[str]]) -> int:
    return sum(width + _GAP for width in _widths(rows)) - _GAP


def _draw_rows(canvas: Canvas, left: int, top: int, rows: Sequence[Sequence[str]]) -> None:
    """The first row has the headings, and the first column the labels."""
    label_width, *widths = _widths(rows)
    for y, (label, *cells) in enumerate(rows, start=top):
        canvas.put(left, y, label, "gold" if y == top else "dim")
        edge = left + label_width
        for cell, width in zip(cells, widths, strict=True):
            edge += _GAP + width
            canvas.right(edge, y, cell, "gold" if y == top else "text")
