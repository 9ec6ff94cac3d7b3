"""The list of the tables that are running."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text
from textual.actions import SkipAction

from table.protocol.replies import TableSummary, WelcomeReply, first_table_of
from tui.widgets.listing import Column, Listing, Row
from tui.words.tables import describe_table

_COLUMNS = (Column("table", "Table"), Column("about", "", least=12))


class Lobby(NamedTuple):
    """The room's tables, and the names of those where the person has a seat."""

    tables: Sequence[TableSummary] = ()
    kept: Sequence[str] = ()
    # None while no dealer is running.
    welcome: WelcomeReply | None = None


def one_for_each_tournament(tables: Sequence[TableSummary], kept: Sequence[str]) -> list[TableSummary]:
    """That is the table with the person's seat, or else its first."""
    own = {first_table_of(table): table for table in tables if table["id"] in kept}
    return [own.get(table["id"], table) for table in tables if table["id"] == first_table_of(table)]


class TableList(Listing):
    """Up from its first line, or Down from its last, goes on to the rest of the screen."""

    def __init__(self) -> None:
        super().__init__(_COLUMNS, wraps=True)
        self.show_header = False
        self.lobby = Lobby()

    @property
    def chosen(self) -> str | None:
        return self.lobby.tables[self.cursor_row]["id"] if self.lobby.tables else None

    @property
    def is_on_tournament(self) -> bool:
        return bool(self.lobby.tables) and self.lobby.tables[self.cursor_row]["format"] == "tournament"

    def list_tables(self, lobby: Lobby) -> None:
        """The cursor stays on its table, wherever that has moved to. If it has gone, so does the focus."""
        chosen, names = self.chosen or next(iter(lobby.kept), None), [table["id"] for table in lobby.tables]
        self.lobby = lobby
        self.show(map(self._row, lobby.tables))
        if chosen in names:
            self.move_cursor(row=names.index(chosen))
        elif chosen and self.has_focus:
            self.screen.focus_next()

    def _row(self, table: TableSummary) -> Row:
        kept = Text("Your seat is kept · " * (table["id"] in self.lobby.kept), "bold")
        return {
            "table": Text(first_table_of(table), "bold"),
            "about": Text.assemble(kept, describe_table(table)),
        }

    def action_select_cursor(self) -> None:
        """Enter sits down. A click only chooses."""
        self.call_later(self.run_action, "screen.sit")

    def action_cursor_up(self) -> None:
        if not self.cursor_row:
            raise SkipAction
        super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.cursor_row >= self.row_count - 1:
            raise SkipAction
        super().action_cursor_down()
