"""Every hand that the viewer may see, newest first: to narrow, replay or take away."""

from collections.abc import Iterator
from datetime import datetime
from itertools import count, islice
from pathlib import Path

from textual import events
from textual.app import ComposeResult

from table.files import open_private
from table.histories.export import FORMATS, export
from table.histories.reader import HistoryReader
from table.protocol.history import HandFilter, SeenHand
from tui.felt.canvas import Canvas, fit
from tui.felt.cards import draw_index
from tui.felt.chips import tone
from tui.games.recorded import ending_of, scenes_of_seen
from tui.games.registry import STAGES
from tui.games.scene import Scene
from tui.screens.base import KeyScreen
from tui.screens.review import HandList, ReviewScreen
from tui.screens.stats import UNREADABLE, StatsScreen
from tui.widgets.buttons import HintLine, Words, draw_line, shortcuts
from tui.widgets.filters import Filters
from tui.widgets.picture import Picture
from tui.widgets.text_line import TextLine
from tui.words.numbers import amount, counted, signed

FIRST_ROW = 5
_FORMAT_KEYS = {str(number): name for number, name in enumerate(FORMATS, start=1)}


class HistoryScreen(KeyScreen):
    """The list of finished hands."""

    gives_way = True

    def __init__(self, history: HistoryReader, which: HandFilter | None = None) -> None:
        """`which` narrows the hands before any filter on the screen does."""
        super().__init__()
        self._history, self._filters = history, Filters()
        self._given = which or {}
        self._filtering = self._exporting = False
        self._message = Words("")
        self._which: HandFilter = {}
        # Hands are fetched as the list comes to them.
        self._hands: list[SeenHand] = []
        self._more: Iterator[SeenHand] = iter(())
        self._count = self._row = self._top = 0
        self._search()

    def compose(self) -> ComposeResult:
        yield Picture(self._paint, bg="panel")

    def _search(self) -> bool:
        try:
            which = self._given | self._filters.which()
            self._count = self._history.count(which)["count"]
        except UNREADABLE as failure:
            self._message = Words(str(failure), "bad")
            return False
        self._which, self._hands, self._row, self._top = which, [], 0, 0
        self._filters.keep()
        self._more = reversed(list(self._history.hands(which)))
        return True

    def _fetch(self, upto: int) -> None:
        try:
            self._hands += islice(self._more, max(0, upto - len(self._hands)))
        except UNREADABLE as failure:
            self._message, self._count = Words(str(failure), "bad"), len(self._hands)

    def _hand(self, index: int) -> SeenHand:
        self._fetch(index + 1)
        return self._hands[min(index, len(self._hands) - 1)]

    @property
    def typing(self) -> TextLine | None:
        return self._filters.typing if self._filtering else None

    def press(self, key: str) -> None:
        self._message, page = Words(""), max(1, self.size.height - FIRST_ROW - 1)
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -self._row}
        exporting, self._exporting = self._exporting, False
        if key.startswith("filter "):
            self._filtering, self._filters.row = True, int(key.removeprefix("filter "))
        elif key.startswith("row "):
            self._filtering, self._row = False, int(key.removeprefix("row "))
        elif self._filtering and key != "ctrl+c":
            self._press_in_filters(key)
        elif exporting:
            if key in _FORMAT_KEYS:
                self.run_worker(lambda: self._export(_FORMAT_KEYS[key]), thread=True)
        elif key in moves:
            self._row = max(0, min(self._count - 1, self._row + moves[key]))
        elif key in ("/", "tab"):
            self._filtering = True
        elif key == "enter" and self._count:
            self.app.push_screen(
                ReviewScreen(HandList(self._count, self._visit, self._scenes, later=-1), self._row)
            )
        elif key == "s":
            self.app.push_screen(StatsScreen(self._history, self._which))
        elif key == "e" and self.holecard.for_guest:
            self._message = Words("Run your ssh line without -t, and add: history > mine.txt", "gold")
        elif key == "e":
            self._exporting = True
        elif key in ("escape", "q", "ctrl+c"):
            self.close()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.post_message(Picture.Clicked(("down",)))

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.post_message(Picture.Clicked(("up",)))

    def _press_in_filters(self, key: str) -> None:
        if key == "escape":
            self._filters.undo()
            self._filtering = False
        elif key in ("enter", "down"):
            self._filtering = not self._search()
        elif key in ("tab", "shift+tab", "left", "right"):
            self._filters.press(key)
            self._search()

    def _visit(self, index: int) -> str:
        """The list follows the replayer, so that it comes back on the hand last seen."""
        self._row = index
        return self._hand(index)["game"]

    def _scenes(self, index: int) -> list[Scene]:
        return scenes_of_seen(self._hand(index))

    def _export(self, format: str) -> None:
        names = (Path(f"holecard-hands{f'-{n}' if n > 1 else ''}{FORMATS[format].suffix}") for n in count(1))
        try:
            hands, path = export(self._history, self._which, format), next(p for p in names if not p.exists())
            with open(path, "x", encoding="utf-8", opener=open_private) as file:
                written = sum(bool(file.write(hand)) for hand in hands)
            self._message = Words(f"Wrote {counted(written, 'hand')} to {path.absolute()}", "good")
        except (*UNREADABLE, OSError) as failure:
            self._message = Words(f"Cannot export. {getattr(failure, 'strerror', failure)}", "bad")
        self.call_later(self.redraw)

    def _paint(self, canvas: Canvas) -> None:
        for row in (0, canvas.height - 1):
            canvas.fill(0, row, canvas.width, 1, "plate_low")
        x = canvas.put(1, 0, "History", "gold", bold=True)
        canvas.put(x, 0, f" · {counted(self._count, 'hand')}")
        canvas.right(canvas.width - 1, 0, f"as {self._history.viewer or 'a spectator'} saw them", "dim")
        self.paint_alert(canvas)
        self._filters.draw_across(canvas, 1, self._filtering)
        room = max(1, canvas.height - FIRST_ROW - 1)
        self._top = max(self._row - room + 1, min(self._top, self._row))
        self._fetch(self._top + room)
        for index, seen in enumerate(self._hands[self._top : self._top + room], start=self._top):
            self._paint_hand(canvas, FIRST_ROW + index - self._top, index, seen)
        if not self._count:
            narrowed = (
                "No hand fits these filters." if any(self._which.values()) else "No hand has been played yet."
            )
            canvas.put(1, FIRST_ROW, narrowed, "dim")
        draw_line(canvas, 1, canvas.height - 1, self._keys())

    def _paint_hand(self, canvas: Canvas, y: int, index: int, seen: SeenHand) -> None:
        here, wide = index == self._row and not self._filtering, canvas.width >= 110
        scene, stage = ending_of(seen), STAGES[seen["game"]]
        canvas.fill(0, y, canvas.width, 1, "plate" if here else "panel")
        canvas.clickable(0, y, canvas.width, 1, f"row {index}", "enter")
        ended = datetime.fromisoformat(seen["ended"]).astimezone()
        when = f"{ended:%d %b %H:%M}" if ended.year == datetime.now().year else f"{ended:%d %b %Y}"
        canvas.put(0, y, f"{'»' if here else ' '}{when}", "gold" if here else "dim", bold=here)
        number, right = f" {seen['number']}", canvas.width - 1
        canvas.put(canvas.put(15, y, fit(seen["table"], 13 - len(number))), y, number, "dim")
        own, shared = stage.cards_in_brief(scene)
        for x, cards in ((28, own[:2]), (37, shared[:5] if wide else [])):
            for place, card in enumerate(cards):
                draw_index(canvas, x + 4 * place, y, card)
        x = 59 if wide else 38 if seen["viewer"] else 29
        pot = right - 8 * bool(seen["viewer"])
        edge = canvas.right(pot, y, amount(seen["pot"]), "dim") - 1
        canvas.put(x, y, fit(stage.outcome(scene), edge - x - 1))
        for won in (each["won"] for each in seen["players"] if each["name"] == seen["viewer"]):
            canvas.right(right, y, signed(won), tone(won), bold=True)
        titles = {1: "When", 15: "Table, hand", x: "Result", pot - 3: "Pot"} | ({38: "Board"} if wide else {})
        titles |= {29: "Cards", right - 3: "You"} if seen["viewer"] else {}
        for column, title in titles.items():
            canvas.put(column, FIRST_ROW - 1, title, "gold", bold=True)

    def _keys(self) -> HintLine:
        if self._message.text:
            return [self._message]
        if self._exporting:
            formats = ((key, FORMATS[name].title) for key, name in _FORMAT_KEYS.items())
            return [Words("Save these hands as", "text"), *shortcuts(*formats, ("escape", "cancel"))]
        if self._filtering:
            dates = (
                [Words("today, yesterday, 2026-12-25 or 2026-12")] if self._filters.label == "Date" else []
            )
            return [*shortcuts(("tab", "next"), ("enter", "show hands")), *dates]
        return shortcuts(
            ("enter", "replay"), ("/", "filter"), ("s", "statistics"), ("e", "export"), ("escape", "back")
        )
