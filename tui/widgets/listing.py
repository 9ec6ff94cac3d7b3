"""A list in columns, which always fits its width: figures are never cut, and lesser columns give way."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rich.text import Text
from textual.actions import SkipAction
from textual.widgets import DataTable

# A cell for each column's key. It is `Text`, because Textual reads a plain string as markup.
Row = Mapping[str, Text]

_GAP = 2


class Column(NamedTuple):
    """One column. It is as wide as its widest cell, unless it is the one that can shrink to `least`."""

    key: str
    title: str
    is_figure: bool = False
    least: int | None = None
    # Those with the highest go first where room is short. With 0 it stays.
    spare: int = 0


class Listing(DataTable[Text]):
    """With `wraps`, the column that shrinks takes more lines, and is not cut."""

    def __init__(
        self,
        columns: Sequence[Column] = (),
        wraps: bool = False,
        can_focus: bool = True,
        id: str | None = None,
    ) -> None:
        super().__init__(cursor_type="row", cell_padding=1, cursor_foreground_priority="renderable", id=id)
        self.can_focus = self.show_cursor = can_focus
        self._columns, self._wraps = columns, wraps
        self._rows: list[Row] = []
        # By key, for the columns that are shown.
        self.widths: dict[str, int] = {}

    def show(self, rows: Iterable[Row], columns: Sequence[Column] | None = None) -> None:
        """The cursor stays on its line."""
        self._rows, self._columns = list(rows), columns or self._columns
        self._lay_out()

    def extend(self, rows: Sequence[Row]) -> None:
        self._rows += rows
        if self.row_count and self._fitted() == self.widths:
            self._add(rows)
        else:
            self._lay_out()

    def on_resize(self) -> None:
        if self._fitted() != self.widths:
            self._lay_out()

    def action_cursor_left(self) -> None:
        """Nothing scrolls sideways, so the screen may have the key."""
        raise SkipAction

    action_cursor_right = action_cursor_left

    def action_scroll_home(self) -> None:
        self.action_scroll_top()

    def action_scroll_end(self) -> None:
        self.action_scroll_bottom()

    def _lay_out(self) -> None:
        line, scrolled = self.cursor_row, self.scroll_y
        self.clear(columns=True)
        self.widths = self._fitted()
        for column in self._shown():
            title = Text(column.title, justify="right" if column.is_figure else "left")
            self.add_column(title, width=self.widths[column.key], key=column.key)
        self._add(self._rows)
        self.scroll_y = scrolled
        self.move_cursor(row=max(0, line))

    def _shown(self) -> list[Column]:
        return [column for column in self._columns if column.key in self.widths]

    def _add(self, rows: Sequence[Row]) -> None:
        shown = self._shown()
        for row in rows:
            cells = [self._cell(row[column.key], column) for column in shown]
            # Textual's own measure of a row's height fails on an empty cell.
            lines = (
                cell.wrap(self.app.console, self.widths[each.key] or 1)
                for cell, each in zip(cells, shown, strict=True)
            )
            self.add_row(*cells, height=max(map(len, lines)) if self._wraps else 1)

    def _cell(self, text: Text, column: Column) -> Text:
        cell = text.copy()
        cell.justify = "right" if column.is_figure else "left"
        if not self._wraps:
            cell.truncate(self.widths[column.key], overflow="ellipsis")
        return cell

    def _fitted(self) -> dict[str, int]:
        # One column is kept for a scrollbar, so that its coming and going moves nothing.
        room = (self.size.width or self.app.size.width) - 1
        natural = {
            column.key: max([len(column.title), *(row[column.key].cell_len for row in self._rows)])
            for column in self._columns
        }
        widths = {each.key: min(natural[each.key], each.least or room) for each in self._columns}
        for column in sorted(self._columns, key=lambda each: -each.spare):
            if column.spare and sum(widths.values()) + _GAP * len(widths) > room:
                del widths[column.key]
        for column in self._columns:
            if column.least and column.key in widths:
                widths[column.key] = max(
                    1, widths[column.key] + room - sum(widths.values()) - _GAP * len(widths)
                )
        return widths
