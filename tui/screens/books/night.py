"""One night: who is up, a graph of it, who pays whom, and each buy-in and cash-out."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Label, Static

from table.protocol.books import NightPayment, NightReply, NightReport, NightsReply
from table.protocol.internal_requests import NightRequest, NightsRequest
from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.felt.graph import LINES, draw_graph
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.books.hosting import NightHosting
from tui.screens.books.payments import PaymentsScreen
from tui.screens.books.season import open_season
from tui.screens.form import ErrandForm
from tui.screens.pages.copy import CopyPage
from tui.screens.pages.page import Page
from tui.visit.room_line import RoomLine
from tui.widgets.fields import Choice
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.picture import Picture
from tui.widgets.styling import coloured
from tui.words.books import (
    corrected_by,
    corrections_in,
    describe_entry,
    describe_span,
    graphed,
    local_time,
    night_for_chat,
)
from tui.words.numbers import amount, signed

# Someone's own bot can rebuy all night.
MOST_ENTRIES = 300


def open_books(
    over: BaseScreen,
    line: RoomLine,
    is_host: bool,
    failed: Callable[[Exception], None],
    night: int = 0,
    aside: str = "",
) -> None:
    """At a night, or with 0 at the latest."""

    def show(found: NightReply) -> None:
        if over.is_active:
            over.app.push_screen(NightPage(line, is_host, found, aside))

    over.look_up(partial(line.read_books, NightRequest(night)), show, failed)


class NightPage(Page):
    """One reading of the books, replaced by the next. The `aside` is about the table under it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", "earlier", priority=True),
        Binding("right", "turn(1)", "later", priority=True),
        Binding("n", "nights", "nights"),
        Binding("c", "copy", "copy"),
        Binding("p", "payments", "payments"),
        Binding("s", "season", "season"),
        Binding("h", "host", "host"),
    ]

    def __init__(self, line: RoomLine, is_host: bool, found: NightReply, aside: str = "") -> None:
        super().__init__()
        self._line, self._is_host, self._aside = line, is_host, aside
        self._night, self._graph, self._latest = found["night"], found["graph"], found["latest"]
        self._number = self._night["id"] if self._night else 0
        self.heading = "Result" if self._night and self._night["ended"] else "Ledger"

    def compose_left(self) -> ComposeResult:
        if self._night:
            yield Listing(self._columns(self._night), wraps=True, can_focus=False)
        else:
            yield Static("No night has begun. One does when someone sits at a table that counts.")

    def _columns(self, night: NightReport) -> list[Column]:
        columns = [
            Column("name", "", least=8),
            Column("bought", "Bought", is_figure=True, spare=3),
            Column("cashed", "Cashed", is_figure=True, spare=4),
        ]
        if not night["ended"]:
            columns.append(Column("on_table", "On table", is_figure=True, spare=2))
        if corrected_by(night):
            columns.append(Column("corrected", "Corrected", is_figure=True, spare=1))
        return [*columns, Column("net", "Net", is_figure=True)]

    def compose_right(self) -> ComposeResult:
        if night := self._night:
            yield Label("Who pays whom, in play chips", classes="heading")
            yield Static(Content("\n").join(map(_payment, night["payments"])) or "Everyone is even.")
            if corrections := corrections_in(night):
                yield Label("Corrections, counted above", classes="heading", id="corrections")
                yield Static(Content("\n".join(map(describe_entry, corrections))), classes="quiet")
        if self._aside:
            yield Static(Content.styled(f"\n{self._aside}", "$sky"))

    def compose_below(self) -> ComposeResult:
        if self._graph:
            yield Picture(self._paint_graph, "graph", "panel")
        if self._night and (entries := self._night["entries"]):
            lines = (
                Content.assemble((f"{local_time(each['time']):%H:%M}  ", "$faint"), describe_entry(each))
                for each in entries[-MOST_ENTRIES:]
            )
            some = f", the last {MOST_ENTRIES}" if len(entries) > MOST_ENTRIES else ""
            yield Label(f"Buy-ins and cash-outs{some}", classes="heading", id="entries")
            yield Static(Content("\n").join(lines))

    def on_mount(self) -> None:
        if not (night := self._night):
            return
        self.query_one(TitleBar).show(night["title"], f"night {night['id']} · {describe_span(night)}")
        added = corrected_by(night)
        rows = [
            self._row(
                each["name"],
                each["net"],
                bought=amount(each["bought"]),
                cashed=amount(each["cashed"]),
                on_table=amount(each["on_table"]),
                corrected=signed(added[each["name"]]),
            )
            for each in night["players"]
        ]
        if night["house_net"]:
            rows.append(
                self._row("House", night["house_net"], bought="", cashed="", on_table="", corrected="")
            )
        self.query_one(Listing).show(rows)

    def _row(self, name: str, net: int, **figures: str) -> Row:
        look = self.holecard.look
        return {
            "name": Text(name, "bold" if name == self._line.name else ""),
            **{key: coloured(look, figure, "dim") for key, figure in figures.items()},
            "net": coloured(look, signed(net), tone(net), bold=True),
        }

    def _paint_graph(self, canvas: Canvas) -> None:
        draw_graph(canvas, -2, *graphed(self._graph, self._line.name, len(LINES)), "net, through the night")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turn":
            return 1 <= self._number + (1 if parameters == (1,) else -1) <= self._latest
        allowed = {
            "nights": self._latest > 1,
            "copy": self._night,
            "payments": self._night and self._night["payments"],
            "host": self._is_host,
        }
        return bool(allowed.get(action, True))

    def action_turn(self, steps: int) -> None:
        self._read(self._number + steps)

    def action_nights(self) -> None:
        def offer(found: NightsReply) -> None:
            nights = {f"{each['id']}  {each['title']}": each["id"] for each in reversed(found["nights"])}
            which = Choice(nights, self._number)
            about = "Space lists them all."
            if self.is_active:
                self.app.push_screen(
                    ErrandForm("Nights", "Show it", {"Night": which}, lambda: which.chosen, self._read, about)
                )

        self.look_up(partial(self._line.read_books, NightsRequest()), offer, self.complain)

    def _read(self, number: int) -> None:
        def show(found: NightReply) -> None:
            if self.is_active:
                self.app.switch_screen(NightPage(self._line, self._is_host, found, self._aside))

        self.look_up(partial(self._line.read_books, NightRequest(number)), show, self.complain)

    def action_copy(self) -> None:
        assert self._night
        text = night_for_chat(self._night)
        self.app.copy_to_clipboard(text)
        self.app.push_screen(CopyPage("Copied", "For the group chat", text))

    def action_payments(self) -> None:
        assert self._night
        self.app.push_screen(PaymentsScreen(self._line, self._night, partial(self._read, self._number)))

    def action_season(self) -> None:
        open_season(self, self._line)

    def action_host(self) -> None:
        NightHosting(self, self._line, self._night, self._read).offer()


def _payment(payment: NightPayment) -> Content:
    return Content.assemble(
        payment["from"] or "House",
        (" → ", "$faint"),
        payment["to"] or "House",
        (f"  {amount(payment['chips'])}", "$gold"),
        ("  paid" if payment["paid"] else "", "$good"),
    )
