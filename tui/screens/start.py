"""The start screen: a name, a game and some opponents, or a table that is already running."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Offset

from bots.roster import LINE_UPS
from table.client import NoDealer
from table.game import Plain
from table.games import GAMES
from table.refused import Refused
from table.text import LONGEST_NAME
from tui.draw.buttons import Button, Words, draw_button, draw_line, shortcuts
from tui.draw.canvas import Canvas, fit, wrap
from tui.draw.cards import LARGE, SMALL, draw_card
from tui.draw.felt import draw_felt
from tui.draw.picture import Picture
from tui.link import Link
from tui.preferences import DECKS
from tui.screens.base import KeyScreen
from tui.screens.table import TableScreen
from tui.text_line import TextLine
from tui.visit import Visit, usual_name

_TITLE = (
    "╻ ╻┏━┓╻  ┏━╸┏━╸┏━┓┏━┓╺┳┓",
    "┣━┫┃ ┃┃  ┣╸ ┃  ┣━┫┣┳┛ ┃┃",
    "╹ ╹┗━┛┗━╸┗━╸┗━╸╹ ╹╹┗╸╺┻┛",
)
_FORM = ("Name", "Game", "Opponents", "Deck")
FIELD = 28


class StartScreen(KeyScreen):
    def __init__(self, visit: Visit, name: str | None) -> None:
        super().__init__()
        self._visit = visit
        self._asked_name = name
        self._tables: list[Plain] = []
        # A line of the form, or past it, a running table.
        self._row = 0
        self._game = self._line_up = 0
        self._status = Words("")
        self._busy = False

    def compose(self) -> ComposeResult:
        self._suggested = self._asked_name or usual_name(self.holecard.preferences)
        self._player = TextLine(self._suggested, LONGEST_NAME, suggested=True)
        yield Picture(self._paint)

    def on_mount(self) -> None:
        # After the first paint, so that starting the dealer does not slow it.
        self.call_after_refresh(self._look_around, first=True)
        self.set_interval(1, self._look_around)

    def _look_around(self, first: bool = False) -> None:
        def look() -> None:
            with suppress(NoDealer, Refused, OSError):
                if first and self._visit.folder.database.exists():
                    self._visit.call_dealer()
                tables = self._visit.tables() if self._visit.folder.has_dealer() else []
                self.call_later(self._list, tables)

        if not self._busy:
            self.run_worker(look, thread=True)

    def _list(self, tables: list[Plain]) -> None:
        self._tables = tables
        if self._row >= len(_FORM) + len(tables):
            self._go_to(0)
        self.redraw()

    # Keys

    @property
    def typing(self) -> TextLine | None:
        return None if self._row else self._player

    def press(self, key: str) -> None:
        table = self._tables[self._row - len(_FORM)] if self._row >= len(_FORM) else None
        if key in ("escape", "q", "ctrl+c"):
            self.app.exit("")
        elif key.startswith("row "):
            self._go_to(int(key.removeprefix("row ")))
        elif key in ("up", "shift+tab", "down", "tab"):
            self._go_to(self._row + (1 if key in ("down", "tab") else -1))
        elif key in ("left", "right") and not table:
            self._turn(1 if key == "right" else -1)
        elif key == "enter" and table:
            self._enter(partial(self._visit.sit, table["id"]), table["game"])
        elif key == "w" and table:
            self._enter(partial(self._visit.watch, table["id"]), table["game"], named=False)
        elif key == "enter":
            game, (_, bots) = self._chosen()
            self._enter(partial(self._visit.deal_in, {"game": game, "bots": list(bots)}), game)

    def _go_to(self, row: int) -> None:
        self._row = row % (len(_FORM) + len(self._tables))

    def _turn(self, step: int) -> None:
        match _FORM[self._row]:
            case "Game":
                self._game, self._line_up = self._game + step, 0
            case "Opponents":
                self._line_up += step
            case "Deck":
                self.holecard.prefer(
                    deck=DECKS[(DECKS.index(self.holecard.preferences.deck) + step) % len(DECKS)]
                )

    def _chosen(self) -> tuple[str, tuple[str, tuple[str, ...]]]:
        game = list(GAMES)[self._game % len(GAMES)]
        line_ups = list(LINE_UPS[game].items())
        return game, line_ups[self._line_up % len(line_ups)]

    def _enter(self, go: Callable[[], Link], game: str, named: bool = True) -> None:
        name = self._player.text
        chosen = name != self._suggested or bool(self._asked_name)

        def walk_in() -> None:
            try:
                self._visit.call_dealer()
                self._visit.await_dealer()
                if named:
                    self._visit.client.sign_in(name, or_similar=not chosen)
                self.call_later(self._arrive, go(), game, name if named and chosen else None)
            except (Refused, NoDealer, OSError) as failure:
                self.call_later(self._turned_away, str(failure))

        if not self._busy:
            self._busy, self._status = True, Words("Shuffling up…", "gold")
            self.run_worker(walk_in, thread=True)

    def _arrive(self, link: Link, game: str, name: str | None) -> None:
        if name:
            self.holecard.prefer(name=name)
        self.app.switch_screen(TableScreen(link, game))

    def _turned_away(self, reason: str) -> None:
        self._busy, self._status = False, Words(reason, "bad")
        self.redraw()

    # Painting

    def _paint(self, canvas: Canvas) -> None:
        middle, roomy = canvas.width // 2, canvas.height >= 34
        y = (canvas.height - 32) // 3 if roomy else 0
        if canvas.height >= 22 and canvas.width >= 68:
            y = self._paint_banner(canvas, y, roomy)
        game, (line_up, _) = self._chosen()
        x = max(12, middle - 9)
        values = (self._player.text, GAMES[game].title, line_up, self.holecard.preferences.deck.capitalize())
        for row, (label, value) in enumerate(zip(_FORM, values, strict=True)):
            here = row == self._row
            canvas.right(x - 2, y, label, "gold" if here else "dim", bold=here)
            canvas.fill(x, y, FIELD, 1, "plate" if here else "plate_low")
            canvas.put(x + 1, y, fit(value, FIELD - 2), bold=here)
            if not row:
                canvas.clickable(x, y, FIELD, 1, "row 0")
                if here:
                    self.app.cursor_position = Offset(*self._player.draw(canvas, x, y, FIELD))
            else:
                canvas.clickable(x, y, FIELD, 1, f"row {row}", "right")
                for offset, arrow, key in ((6, " ‹ ", "left"), (3, " › ", "right")):
                    lit = canvas.clickable(x + FIELD - offset, y, 3, 1, f"row {row}", key)
                    canvas.put(x + FIELD - offset, y, arrow, "ink" if lit else "gold", "lit" if lit else None)
            y += 1 + roomy
        tall = 3 if canvas.height >= 22 else 1
        tone = "gold" if self._row < len(_FORM) else "plate"
        draw_button(canvas, x, y, FIELD, tall, Button("enter", "Deal me in", tone), "row 0")
        y += tall
        for line in wrap(self._status.text, canvas.width - 4):
            canvas.centre(middle, y, line, self._status.colour)
            y += 1
        self._paint_tables(canvas, max(1, middle - 38), y)
        keys = shortcuts(("down", "next"), ("up", "back"), ("right", "change"), ("escape", "quit"))
        draw_line(canvas, max(1, middle - 20), canvas.height - 1, keys)

    def _paint_banner(self, canvas: Canvas, y: int, roomy: bool) -> int:
        middle, size, height = canvas.width // 2, LARGE if roomy else SMALL, 11 if roomy else 9
        draw_felt(canvas, middle - 33, y, 66, height)
        top = y + (height - 3) // 2
        x = middle - (size.span(2) + 27) // 2
        for index, card in enumerate(("Ah", None)):
            draw_card(canvas, x + index * (size.width + 1), y + (height - size.height) // 2, card, size)
        for row, strokes in enumerate(("", "h o l e c a r d", "") if canvas.look.ascii else _TITLE):
            canvas.put(x + size.span(2) + 3, top + row, strokes, "felt_text", bold=True)
        return y + height + 1

    def _paint_tables(self, canvas: Canvas, x: int, y: int) -> None:
        room = canvas.height - y - 2
        if not self._tables or room < 1:
            return
        canvas.put(x + 1, y, f"Running tables ({len(self._tables)})", "gold", bold=True)
        first = max(0, self._row - len(_FORM) - room + 1)
        width = min(76, canvas.width - 2)
        for index, table in enumerate(self._tables[first : first + room], start=first):
            row, line = len(_FORM) + index, y + 1 + index - first
            here = row == self._row
            canvas.fill(x, line, width, 1, "plate" if here else "plate_low")
            canvas.clickable(x, line, width, 1, f"row {row}")
            seats = f"{len(table['players'])}/{table['max_seats']}"
            canvas.put(x, line, f"{'»' if here else ' '}{fit(table['id'], 11)}", bold=here)
            about = f"{GAMES[table['game']].title} {table['stakes']} · {seats} seats"
            canvas.put(x + 13, line, fit(about, width - 40), "dim")
            sit = "Back" if self._player.text in table["players"] else "Sit"
            draw_button(canvas, x + width - 26, line, 14, 1, Button("enter", sit, "yes"), f"row {row}")
            draw_button(canvas, x + width - 11, line, 11, 1, Button("w", "Watch", "more"), f"row {row}")
