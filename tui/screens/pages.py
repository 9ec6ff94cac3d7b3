"""Pages that open over a table: help, the ledger, and a sit-and-go's standings."""

from collections.abc import Callable

from textual.app import ComposeResult

from table.protocol.replies import Ledger
from table.protocol.snapshot import TournamentState
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import tone
from tui.games.scene import Scene
from tui.games.stage import AnyStage
from tui.screens.base import KeyScreen
from tui.widgets.buttons import Words, draw_line, shortcuts
from tui.widgets.picture import Picture
from tui.words.numbers import amount, ordinal, signed

_TABLE_KEYS = (
    ("/", "Chat; Esc keeps the draft"),
    ("v", "Review hands; then h: history"),
    ("l", "Ledger, and who pays whom"),
    ("o", "Sit out, or come back"),
    ("b", "Buy chips"),
    (":", "Deck, motion; running a table"),
    ("q", "Leave"),
)


class Page(KeyScreen):
    """Two columns, which stack on a narrow terminal. Up and Down scroll, and any other key closes."""

    heading: str
    gives_way = True

    def __init__(self) -> None:
        super().__init__()
        self._scrolled = 0

    def compose(self) -> ComposeResult:
        yield Picture(self._paint, bg="panel")

    def press(self, key: str) -> None:
        if key in ("up", "down"):
            self._scrolled += 1 if key == "down" else -1
        else:
            self.close()

    def _paint(self, canvas: Canvas) -> None:
        left, right = self.heights()
        stacked = canvas.width < 80
        hidden = max(0, (left + right + 1 if stacked else max(left, right)) - (canvas.height - 4))
        self._scrolled = max(0, min(self._scrolled, hidden))
        x = max(1, (canvas.width - (42 if stacked else 78)) // 2)
        y = 2 - self._scrolled + (0 if stacked or hidden else (canvas.height - 4 - max(left, right)) // 3)
        self.paint_left(canvas, x, y)
        self.paint_right(canvas, *((x, y + left + 1) if stacked else (x + 43, y)))
        for row in (0, canvas.height - 1):
            canvas.fill(0, row, canvas.width, 1, "plate_low")
        canvas.put(1, 0, self.heading, "gold", bold=True)
        scroll = shortcuts(("up", "up"), ("down", "down")) if hidden else []
        draw_line(
            canvas,
            1,
            canvas.height - 1,
            [*shortcuts(("escape", "back")), *scroll, Words(self.alert(), "gold")],
        )

    def alert(self) -> str:
        return ""

    def heights(self) -> tuple[int, int]:
        raise NotImplementedError

    def paint_left(self, canvas: Canvas, x: int, y: int) -> None:
        raise NotImplementedError

    def paint_right(self, canvas: Canvas, x: int, y: int) -> None:
        raise NotImplementedError


class HelpPage(Page):
    """The keys, and a guide to the game."""

    heading = "Help"
    gives_way = False

    def __init__(self, stage: AnyStage, scene: Scene, my_turn: Callable[[], bool]) -> None:
        super().__init__()
        self._stage, self._scene, self._my_turn = stage, scene, my_turn

    def on_mount(self) -> None:
        self.set_interval(1, self.redraw)

    def alert(self) -> str:
        return "It is your turn." if self._my_turn() else self.holecard.reminder

    def heights(self) -> tuple[int, int]:
        return len(self._stage.keys) + len(_TABLE_KEYS) + 3, 18

    def paint_left(self, canvas: Canvas, x: int, y: int) -> None:
        for title, keys in (("Playing", self._stage.keys), ("At the table", _TABLE_KEYS)):
            canvas.put(x, y, title, "gold", bold=True)
            for row, (key, meaning) in enumerate(keys, start=y + 1):
                canvas.put(x, row, key, bold=True)
                canvas.put(x + 10, row, meaning, "dim")
            y += len(keys) + 2

    def paint_right(self, canvas: Canvas, x: int, y: int) -> None:
        self._stage.paint_reference(canvas, x, y, self._scene)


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


class StandingsPage(Page):
    """A sit-and-go's stacks, places and prizes."""

    def __init__(self, scene: Scene, tournament: TournamentState) -> None:
        super().__init__()
        self._tournament = tournament
        finished = self._tournament["state"] == "finished"
        self.heading = "Results" if finished else "Standings"
        # Chips in the pot are still their owner's, until the hand is paid.
        playing = scene.hand["players"] if scene.has_hand and not scene.over else []
        started = {player["seat"]: player["started"] for player in playing}
        chips = {seat["name"]: started.get(number, seat["stack"]) for number, seat in scene.seats.items()}
        placed = {each["name"] for each in self._tournament["places"]}
        self._rows = [
            ("", name, f"{amount(stack)} chips", "dim")
            for name, stack in sorted(chips.items(), key=lambda each: -each[1])
            if name not in placed and not finished
        ]
        self._rows += [
            (
                ordinal(each["place"]),
                each["name"],
                f"wins {amount(each['prize'])}" if each["prize"] else "",
                "good",
            )
            for each in self._tournament["places"]
        ]

    def heights(self) -> tuple[int, int]:
        return 2 * len(self._rows), len(self._tournament["prizes"]) + 3

    def paint_left(self, canvas: Canvas, x: int, y: int) -> None:
        for row, (place, name, words, colour) in enumerate(self._rows):
            won = place == "1st"
            canvas.fill(x, y + 2 * row, 40, 1, "gold" if won else "plate_low")
            canvas.put(x + 1, y + 2 * row, f"{place:4}{fit(name, 20)}", "ink" if won else "text", bold=True)
            canvas.right(x + 39, y + 2 * row, words, "ink" if won else colour)

    def paint_right(self, canvas: Canvas, x: int, y: int) -> None:
        tournament = self._tournament
        canvas.put(x, y, f"Prizes, for an entry of {amount(tournament['entry'])}", "gold", bold=True)
        for place, prize in enumerate(tournament["prizes"], start=1):
            canvas.put(x, y + place, f"{ordinal(place)}  {amount(prize)}")
        if tournament["state"] != "finished" and tournament["next_stakes"]:
            canvas.put(
                x, y + len(tournament["prizes"]) + 2, f"Next level: {tournament['next_stakes']}", "dim"
            )
