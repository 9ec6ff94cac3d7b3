"""A tournament's screen: its clock, stacks, tables and prizes. It can be left on a television."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from table.errors import Failed, Refused
from table.games.registry import GAMES
from table.protocol.internal_requests import TournamentRequest
from table.protocol.tournaments import TournamentReport, TournamentSummary
from tui.felt.canvas import Canvas
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.tournament import standings
from tui.screens.tournament.board import draw_board
from tui.visit.room_line import RoomLine
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Listing, Row
from tui.widgets.picture import Picture
from tui.words.numbers import amount
from tui.words.tournaments import CHOP_NAMES, describe_extras, describe_field, describe_finish

# A large field asks less often, since each of its entrants may have this open.
ENTRANTS_FOR_EACH_SECOND = 150


class TournamentScreen(BaseScreen):
    """`watch` opens one of its tables."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "#tables"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "watch", "watch table", priority=True),
        Binding("tab,right,left", "next_list", "next list", key_display="←→"),
        Binding("escape,e,q", "close", "back"),
    ]
    gives_way = True

    def __init__(self, line: RoomLine, tournament: TournamentSummary, watch: Callable[[str], None]) -> None:
        super().__init__()
        self._line, self._tournament, self._watch_table = line, tournament, watch
        self._report: TournamentReport | None = None
        self._reported_at, self._is_asking = 0.0, False
        self._board, self._banner = Picture(self._paint_board, "board", "room"), Static(id="banner")
        self._tables = Listing(standings.TABLE_COLUMNS, id="tables")
        self._players = Listing(standings.PLAYER_COLUMNS, id="players")
        self._prizes = Listing(standings.PRIZE_COLUMNS, id="prizes")
        self._listed: dict[Listing, list[Row]] = {}

    def compose(self) -> ComposeResult:
        yield TitleBar(self._tournament["name"])
        yield self._board
        yield self._banner
        yield Container(self._tables, self._players, self._prizes, id="lists")
        yield KeyBar()

    def on_mount(self) -> None:
        self._ask()
        self.set_interval(1 + self._tournament["entrants"] // ENTRANTS_FOR_EACH_SECOND, self._ask)
        self.set_interval(0.25, self._board.redraw)

    def _ask(self) -> None:
        """Unlike a look-up, keys do not wait for it."""

        def work() -> None:
            try:
                self.call_later(self._show, self._line.ask(TournamentRequest(str(self._tournament["id"]))))
            except Refused as refused:
                self.call_later(self._say, refused.advice, "bad")
            except (Failed, OSError):
                self.call_later(self._say, "Lost the dealer. Reconnecting…", "bad")
            self._is_asking = False

        if not self._is_asking and (self.is_active or not self._report):
            self._is_asking = True
            self.run_worker(work, thread=True)

    def _show(self, report: TournamentReport) -> None:
        self._report, self._reported_at = report, time.monotonic()
        look, viewer, chosen = self.holecard.look, self._line.name, self._chosen_table
        game = GAMES[report["game"]].short_title
        self.query_one(TitleBar).show(f"{game} {report['format']} · {describe_field(report)}")
        self._say(*_banner_for(report, viewer))
        self.set_class(report["state"] == "finished", "-over")
        self._list(self._tables, standings.table_rows(report, look))
        self._list(self._players, standings.player_rows(report, viewer, look))
        self._list(self._prizes, standings.prize_rows(report, look))
        if chosen in (names := [table["id"] for table in report["tables"]]):
            self._tables.move_cursor(row=names.index(chosen))
        self._board.redraw()
        self.refresh_bindings()

    def _list(self, listing: Listing, rows: list[Row]) -> None:
        if rows != self._listed.get(listing):
            self._listed[listing] = rows
            listing.show(rows)

    def _say(self, words: str, tone: str) -> None:
        self._banner.update(Content(words))
        self._banner.set_classes(f"-{tone}")

    def _paint_board(self, canvas: Canvas) -> None:
        if self._report:
            ms_since = int(1000 * (time.monotonic() - self._reported_at))
            draw_board(canvas, self._report, self._line.name, ms_since)

    @property
    def _chosen_table(self) -> str | None:
        rows = self._listed.get(self._tables)
        return rows[self._tables.cursor_row]["table"].plain if rows else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("watch", "next_list") or bool(self._report and self._report["tables"])

    def action_next_list(self) -> None:
        self.focus_next()

    def on_data_table_row_selected(self) -> None:
        self.action_watch()

    def action_watch(self) -> None:
        """The chosen table, or that of the chosen player."""
        table = self._chosen_table
        if self._report and self.focused is self._players:
            table = next(
                (each.table for each in standings.still_in(self._report)[self._players.cursor_row :]), None
            )
        if table and self.is_active:
            self._watch_table(table)


def _banner_for(report: TournamentReport, viewer: str | None) -> tuple[str, str]:
    """What matters most to the viewer just now, and its tone."""
    if own := next((each for each in report["places"] if each["name"] == viewer), None):
        if own["place"] == 1 and report["ended_by"] != "closing":
            prize = f", and {amount(own['prize'])} chips" if own["prize"] else ""
            return f"Congratulations! You take first place of {amount(report['entrants'])}{prize}.", "gold"
        stay = " Choose a table to watch." if report["tables"] else ""
        return f"{describe_finish(own, report['entrants'], as_you=True)}.{stay}", "gold"
    if chop := report["chop"]:
        return f"{chop['proposer']} has proposed a deal by {CHOP_NAMES[chop['method']]}.", "gold"
    if report["hand_for_hand"]:
        return "The bubble: hand for hand, until one more is out.", "gold"
    on_sale = [] if report["state"] == "finished" else describe_extras(report, report["level"])
    return " ".join(on_sale), "quiet"
