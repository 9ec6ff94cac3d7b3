"""Who is up tonight, and who pays whom."""

from table.protocol.replies import Ledger
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import tone
from tui.screens.pages.page import Page
from tui.words.numbers import amount, signed


class LedgerPage(Page):
    """Tonight's winnings, and who pays whom."""

    heading = "Ledger"

    def __init__(self, ledger: Ledger) -> None:
        super().__init__()
        self._tonight = ledger["tonight"]
        self._all_time = {player["name"]: player["net"] for player in ledger["players"]}
        self._house = ledger["house_net"]

    def heights(self) -> tuple[int, int]:
        return len(self._tonight["players"]) + 2, len(self._tonight["payments"]) + 2

    def paint_left(self, canvas: Canvas, x: int, y: int) -> None:
        for edge, title in ((21, "Bought"), (30, "Tonight"), (40, "All time")):
            canvas.right(x + edge, y, title, "gold", bold=True)
        rows = [
            (p["name"], amount(p["bought"]), p["net"], self._all_time[p["name"]])
            for p in self._tonight["players"]
        ]
        if self._house or self._tonight["house_net"]:
            rows.append(("House", "", self._tonight["house_net"], self._house))
        for row, (name, bought, tonight, ever) in enumerate(rows, start=y + 1):
            canvas.put(x, row, fit(name, canvas.right(x + 21, row, bought, "dim") - x - 1))
            canvas.right(x + 30, row, signed(tonight), tone(tonight), bold=True)
            canvas.right(x + 40, row, signed(ever), tone(ever))

    def paint_right(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.put(x, y, "Who pays whom, in play chips", "gold", bold=True)
        if not self._tonight["payments"]:
            canvas.put(x, y + 1, "Everyone is even.", "dim")
        for row, payment in enumerate(self._tonight["payments"], start=y + 1):
            payer, payee = (fit(name or "House", 11) for name in (payment["from"], payment["to"]))
            canvas.put(canvas.put(canvas.put(x, row, payer), row, " → ", "faint"), row, payee)
            canvas.right(x + 34, row, amount(payment["chips"]), "gold")
