"""Who is up tonight, and who pays whom."""

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Label, Static

from table.protocol.replies import Ledger
from tui.felt.chips import tone
from tui.screens.pages.page import Page
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.styling import coloured
from tui.words.numbers import amount, signed

_COLUMNS = (
    Column("name", "", least=8),
    Column("bought", "Bought", is_figure=True, spare=1),
    Column("tonight", "Tonight", is_figure=True),
    Column("ever", "All time", is_figure=True),
)


class LedgerPage(Page):
    """Tonight's winnings, and who pays whom."""

    heading = "Ledger"

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self._ledger, self._tonight = ledger, ledger["tonight"]

    def compose_left(self) -> ComposeResult:
        yield Listing(_COLUMNS, wraps=True, can_focus=False)

    def on_mount(self) -> None:
        ever = {player["name"]: player["net"] for player in self._ledger["players"]}
        rows = [
            self._row(each["name"], amount(each["bought"]), each["net"], ever[each["name"]])
            for each in self._tonight["players"]
        ]
        if self._ledger["house_net"] or self._tonight["house_net"]:
            rows.append(self._row("House", "", self._tonight["house_net"], self._ledger["house_net"]))
        self.query_one(Listing).show(rows)

    def _row(self, name: str, bought: str, tonight: int, ever: int) -> Row:
        look = self.holecard.look
        return {
            "name": Text(name),
            "bought": coloured(look, bought, "dim"),
            "tonight": coloured(look, signed(tonight), tone(tonight), bold=True),
            "ever": coloured(look, signed(ever), tone(ever)),
        }

    def compose_right(self) -> ComposeResult:
        payments = [
            Content.assemble(
                each["from"] or "House",
                (" → ", "$faint"),
                each["to"] or "House",
                (f"  {amount(each['chips'])}", "$gold"),
            )
            for each in self._tonight["payments"]
        ]
        yield Label("Who pays whom, in play chips", classes="heading")
        yield Static(Content("\n").join(payments) if payments else "Everyone is even.")
