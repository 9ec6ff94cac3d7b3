"""The lobby of a guest who has come only to watch. It has no name field, and no way to a seat."""

from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from table.client.client import Client
from table.errors import NoDealer, Refused
from table.protocol.replies import TableSummary
from table.protocol.requests import StatusRequest
from table.storage.folder import RoomFolder
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.broadcast.screen import BroadcastScreen
from tui.screens.form import ErrandForm
from tui.screens.table.live import TableScreen
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.link import TableLink
from tui.widgets.fields import Notice, TextField
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing
from tui.words.tables import describe_table

_COLUMNS = (Column("table", "Table"), Column("about", "", least=12))


def tables_to_watch(folder: RoomFolder) -> list[TableSummary]:
    """The likeliest first. Without a name, a private table can be seen only in its broadcast."""
    with Client(folder.endpoint(), tries=1) as client:
        tables = client.ask(StatusRequest())["tables"]
    return sorted(
        (table for table in tables if table["has_broadcast"] or not table["private"]),
        key=lambda table: (table["private"], table["broadcast_delay"] is None, not table["counts"]),
    )


class ChannelsScreen(BaseScreen):
    """It opens on the `first` table, if there is one, and is come back to from there."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "watch", "watch", priority=True),
        Binding("l", "watch(False)", "live, cards hidden"),
        Binding("escape,q", "close", "quit"),
    ]

    def __init__(
        self, folder: RoomFolder, tables: list[TableSummary], first: TableSummary | None, with_cards: bool
    ) -> None:
        super().__init__()
        self._folder, self._tables, self._first, self._with_cards = folder, tables, first, with_cards
        self._list, self._notice = Listing(_COLUMNS, wraps=True), Notice()
        self._list.show_header = False

    def compose(self) -> ComposeResult:
        yield TitleBar("Tables to watch")
        yield self._notice
        yield self._list
        yield KeyBar()

    def on_mount(self) -> None:
        self._show(self._tables)
        self.set_interval(2, lambda: self.is_active and self.run_worker(self._look_again, thread=True))
        if self._first:
            self._open(self._first, self._with_cards)

    def _look_again(self) -> None:
        with suppress(NoDealer, Refused):
            if (tables := tables_to_watch(self._folder)) != self._tables:
                self.call_later(self._show, tables)

    def _show(self, tables: list[TableSummary]) -> None:
        row, self._tables = self._list.cursor_row, tables
        self._list.show(
            {"table": Text(each["id"], "bold"), "about": Text(describe_table(each))} for each in tables
        )
        self._list.move_cursor(row=row)
        self._notice.say("You are here to watch." if tables else "No table is open yet.")

    def on_data_table_row_selected(self) -> None:
        self.action_watch()

    def action_watch(self, with_cards: bool = True) -> None:
        if self._tables and self.is_active:
            self._open(self._tables[self._list.cursor_row], with_cards)

    def _open(self, table: TableSummary, with_cards: bool) -> None:
        if table["private"]:
            self._ask_for_code(table)
        elif with_cards and table["has_broadcast"]:
            self.app.push_screen(BroadcastScreen(BroadcastLine(self._folder, table["id"]), table["game"]))
        else:
            link = TableLink(self._folder, table["id"], table["game"], who=None, watching=True)
            self.app.push_screen(TableScreen(link, lambda _: self.come_to_front()))

    def _ask_for_code(self, table: TableSummary) -> None:
        def try_code() -> BroadcastLine:
            line = BroadcastLine(self._folder, table["id"], code=code.value)
            line.ask()
            return line

        def tune_in(line: BroadcastLine) -> None:
            self.app.push_screen(BroadcastScreen(line, table["game"]))

        code = TextField()
        heading = f"{table['id']} is a private table"
        self.app.push_screen(ErrandForm(heading, "Watch", {"Its code": code}, try_code, tune_in))
