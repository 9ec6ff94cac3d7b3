"""Each player's statistics, with a plot of the chosen one's winnings."""

from textual.app import ComposeResult

from table.errors import Failed, Refused
from table.histories.reader import HistoryReader
from table.protocol.history import HandFilter, PlayerStats
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import tone
from tui.felt.plot import AXIS, plot
from tui.screens.base import KeyScreen
from tui.widgets.buttons import draw_line, shortcuts
from tui.widgets.picture import Picture
from tui.words.numbers import counted
from tui.words.statistics import Section, columns, lines_of, section_of, sections

UNREADABLE = (Refused, Failed)
_LINES = (("gold", "*"), ("chip_blue", "o"))


class StatsScreen(KeyScreen):
    """The table of statistics. `which` may name a table, and a game to open on."""

    gives_way = True

    def __init__(self, history: HistoryReader, which: HandFilter) -> None:
        super().__init__()
        self._history, self._table, self._problem = history, which.get("table"), ""
        self._sections: list[Section] = []
        self._points: list[list[float]] = []
        self._row = 0
        try:
            self._sections = sections(history.stats({"table": self._table}))
        except UNREADABLE as failure:
            self._problem = str(failure)
        games = [section.players[0]["game"] for section in self._sections]
        self._section = games.index(game) if (game := which.get("game") or "") in games else 0
        self._find(which.get("player") or history.viewer)

    def compose(self) -> ComposeResult:
        yield Picture(self._paint, bg="panel")

    @property
    def _players(self) -> list[PlayerStats]:
        return self._sections[self._section].players if self._sections else []

    def _find(self, name: str | None) -> None:
        names = [player["name"].casefold() for player in self._players]
        self._choose(names.index(name.casefold()) if name and name.casefold() in names else 0)

    def _choose(self, row: int) -> None:
        if self._players:
            self._row = row % len(self._players)
            try:
                self._points = self._history.winnings(
                    {**section_of(self._players[self._row]), "table": self._table},
                    self._players[self._row]["name"],
                )
            except UNREADABLE as failure:
                self._points, self._problem = [], str(failure)

    def press(self, key: str) -> None:
        if key in ("escape", "q", "s", "ctrl+c"):
            self.close()
        elif key in ("up", "down"):
            self._choose(self._row + (1 if key == "down" else -1))
        elif key.startswith("row "):
            self._choose(int(key.removeprefix("row ")))
        elif key in ("left", "right", "tab") and self._players:
            name = self._players[self._row]["name"]
            self._section = (self._section + (-1 if key == "left" else 1)) % len(self._sections)
            self._find(name)

    def _paint(self, canvas: Canvas) -> None:
        for row in (0, canvas.height - 1):
            canvas.fill(0, row, canvas.width, 1, "plate_low")
        x = canvas.put(1, 0, "Statistics", "gold", bold=True)
        about = [self._sections[self._section].title if self._sections else "", self._table]
        canvas.put(x, 0, "".join(f" · {part}" for part in about if part))
        self.paint_alert(canvas)
        keys = [
            ("down", "next player"),
            *([("right", "next game")] if len(self._sections) > 1 else []),
            ("escape", "back"),
        ]
        draw_line(canvas, 1, canvas.height - 1, shortcuts(*keys))
        if self._problem or not self._players:
            canvas.put(
                1, 2, self._problem or "No hand has been played yet.", "bad" if self._problem else "dim"
            )
            return
        width = min(canvas.width, 120)
        x = (canvas.width - width) // 2
        y = self._paint_table(canvas, x, width, room=max(2, (canvas.height - 5) // 2))
        self._paint_plot(canvas, x, y + 1, width, min(24, canvas.height - y - 4))

    def _paint_table(self, canvas: Canvas, x: int, width: int, room: int) -> int:
        """Returns the first row left free."""
        first = max(0, self._row - room + 1)
        rows = [columns(player) for player in self._players[first : first + room]]
        widths = {title: 2 + max(len(title), *(len(row[title]) for row in rows)) for title in rows[0]}
        while sum(widths.values()) > width - 10 and len(widths) > 2:
            widths.popitem()
        for_name = min(24, width - 1 - sum(widths.values()))
        for y, (player, row) in enumerate(zip(self._players[first:], rows, strict=False), start=3):
            here = y - 3 + first == self._row
            canvas.fill(x, y, width, 1, "plate" if here else "panel")
            canvas.clickable(x, y, width, 1, f"row {y - 3 + first}")
            canvas.put(
                x,
                y,
                f"{'»' if here else ' '}{fit(player['name'], for_name - 1)}",
                "gold" if here else "text",
                bold=here,
            )
            edge = x + for_name
            for title, size in widths.items():
                edge += size
                canvas.right(edge, 2, title, "gold", bold=True)
                canvas.right(edge, y, row[title], tone(player["net"]) if title == "Net" else "text")
        if more := len(self._players) - len(rows):
            canvas.put(x + 1, 2, f"{more} more ↑↓", "faint")
        return 3 + len(rows)

    def _paint_plot(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        if height < 3:
            return
        player, left = self._players[self._row], x + 10
        names, plain = lines_of(player), canvas.look.ascii or not canvas.look.colours
        edge = canvas.put(left, y, fit(player["name"], 20), bold=True)
        for name, (colour, mark) in zip(names, _LINES, strict=False):
            edge = canvas.put(edge + 3, y, f"{mark if plain else '━━'} {name}", colour)
        points = [point[: len(names) + 1] for point in self._points]
        marks = "".join(mark for _, mark in _LINES) if plain else ""
        for row, (label, cells) in enumerate(plot(points, width - 12, height, marks), start=y + 1):
            canvas.right(left - 2, row, label, "dim")
            canvas.put(left - 1, row, "│", "faint")
            for column, (char, line) in enumerate(cells, start=left):
                canvas.put(column, row, char, "faint" if line == AXIS else _LINES[line][0])
        canvas.right(
            x + width - 2,
            y + height + 1,
            counted(player["hands"], "hand"),
            "dim",
        )
