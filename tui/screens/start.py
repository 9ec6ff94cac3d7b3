"""The start screen and lobby: a quick game against bots, the tables that are running, or a new one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bots.registry import GAME_BOTS
from table.errors import NoDealer, Refused
from table.games.registry import GAMES
from table.protocol.replies import TableSummary
from table.text import LONGEST_NAME
from table.validation import Options
from tui.felt.canvas import Canvas, fit
from tui.felt.cards import LARGE, SMALL, draw_card
from tui.felt.cloth import draw_felt
from tui.preferences import DECKS
from tui.screens.form_screen import FormScreen
from tui.screens.history import HistoryScreen
from tui.screens.new_table import CodeScreen, NewTableScreen
from tui.screens.table import TableScreen
from tui.visit.link import TableLink
from tui.visit.visit import Visit
from tui.widgets.buttons import Button, Words, draw_button, draw_line, shortcuts
from tui.widgets.form import Choice, Form
from tui.widgets.text_line import TextLine
from tui.words.tables import describe_table

_TITLE = (
    "╻ ╻┏━┓╻  ┏━╸┏━╸┏━┓┏━┓╺┳┓",
    "┣━┫┃ ┃┃  ┣╸ ┃  ┣━┫┣┳┛ ┃┃",
    "╹ ╹┗━┛┗━╸┗━╸┗━╸╹ ╹╹┗╸╺┻┛",
)
_GAMES = {game.title: name for name, game in GAMES.items()}


class StartScreen(FormScreen):
    """The lobby.

    `name` is a suggestion, which gives way to a similar one unless the person `insists`.

    Where it is known to be taken, `shown` is the similar one to offer.
    """

    def __init__(
        self,
        visit: Visit,
        name: str,
        insists: bool,
        deck: str,
        status: str = "",
        seat: TableLink | None = None,
        shown: str = "",
    ) -> None:
        super().__init__(status)
        self._stem, name = name, shown or name
        self._visit, self._suggested = visit, None if insists else name
        self._tables: list[TableSummary] = []
        self._seat, self._owns_name = seat, False
        self.form = Form({"Name": TextLine(name, LONGEST_NAME, suggested=True), "Game": Choice(list(_GAMES))})
        self._follow_game()
        self.form.fields["Deck"] = Choice([each.capitalize() for each in DECKS], deck.capitalize())
        self._keep_name()
        if visit.is_guest:
            # A guest was invited to the tables that are running, so Enter takes the first of them.
            with suppress(NoDealer):
                self._tables = visit.tables()
            self.form.row = len(self.form.fields) if self._tables else 0

    def on_mount(self) -> None:
        # After the first paint, so that starting the dealer does not slow it.
        self.call_after_refresh(self._look_around, first=True)
        self.set_interval(1, self._look_around)
        if self._seat:
            self._arrive(self._seat)

    def _follow_game(self) -> None:
        self.form.fields["Opponents"] = Choice(list(GAME_BOTS[_GAMES[self.form["Game"]]].line_ups))

    def _keep_name(self) -> None:
        if self._visit.is_guest and self._visit.client.who:
            self.form.fields["Name"] = Choice([self._visit.client.who.name])

    def _look_around(self, first: bool = False) -> None:
        def look() -> None:
            with suppress(NoDealer, Refused, OSError):
                if first and self._visit.folder.database.exists():
                    self._visit.call_dealer()
                self.call_later(self._list, self._visit.tables() if self._visit.folder.has_dealer() else [])

        if not self.busy and self.is_active:
            self.run_worker(look, thread=True)

    def _list(self, tables: list[TableSummary]) -> None:
        # The cursor stays on its table, wherever that has moved to.
        chosen, names = self._chosen_table(), [table["id"] for table in tables]
        if chosen:
            place = names.index(chosen["id"]) if chosen["id"] in names else len(names)
            self.form.row = len(self.form.fields) + place
        elif self.form.row >= self._last_row:
            self.form.row += len(tables) - len(self._tables)
        self._tables = tables
        self.redraw()

    @property
    def _last_row(self) -> int:
        """The one that makes a new table. After it comes the history."""
        return len(self.form.fields) + len(self._tables)

    def _chosen_table(self) -> TableSummary | None:
        return (
            self._tables[self.form.row - len(self.form.fields)]
            if len(self.form.fields) <= self.form.row < self._last_row
            else None
        )

    def _is_seated_at(self, table: TableSummary) -> bool:
        name = self.form["Name"]
        if name not in table["players"]:
            return False
        # Asking holds the name for a moment, which must not be the one in which it is being signed in.
        if not self.busy:
            self._owns_name = self._visit.would_play_as(name, name == self._suggested)
        return self._owns_name

    def press(self, key: str) -> None:
        table, game, deck = self._chosen_table(), self.form["Game"], self.form["Deck"]
        if key in ("escape", "q", "ctrl+c"):
            self.app.exit("")
        elif self.busy:
            # A form opened now could talk to the dealer too, on the socket that another thread is using.
            pass
        elif self.form.press(key, more_rows=len(self._tables) + 2):
            if self.form["Game"] != game:
                self._follow_game()
            if self.form["Deck"] != deck:
                self.holecard.prefer(deck=self.form["Deck"].lower())
        elif key in ("enter", "w") and table:
            self.walk_in(partial(self._to_table, table["id"], key == "w"), self._arrive)
        elif key == "n" or (key == "enter" and self.form.row == self._last_row):
            self.app.push_screen(NewTableScreen(f"table-{len(self._tables) + 1}", self._create, self._arrive))
        elif key == "h" or (key == "enter" and self.form.row > self._last_row):
            self.app.push_screen(HistoryScreen(self._visit.history(self.form["Name"])))
        elif key == "enter":
            options = {
                "game": _GAMES[game],
                "bots": list(GAME_BOTS[_GAMES[game]].line_ups[self.form["Opponents"]]),
            }
            # Someone who came only for a quick game leaves the program with it.
            arrive = partial(self._arrive, come_back=self._visit.is_guest)
            self.walk_in(lambda: self._signed_in().deal_in(options), arrive)

    def _signed_in(self) -> Visit:
        name = self.form["Name"]
        self._visit.call_dealer()
        self._visit.await_dealer()
        suggested = name == self._suggested
        self._visit.sign_in(self._stem if suggested else name, or_similar=suggested)
        return self._visit

    def _to_table(self, table: str, watching: bool, code: str | None = None) -> TableLink:
        self._asked_for: tuple[str, Callable[[str], TableLink]] = (
            table,
            partial(self._to_table, table, watching),
        )
        visit = self._signed_in()
        return visit.watch(table, code) if watching else visit.sit(table, None, code)

    def _create(self, table: str, options: Options) -> TableLink:
        return self._signed_in().create(table, options)

    def turned_away(self, failure: Exception) -> None:
        if isinstance(failure, Refused) and failure.code == "private":
            self.app.push_screen(CodeScreen(*self._asked_for, self._arrive))
        else:
            super().turned_away(failure)

    def _arrive(self, link: TableLink, come_back: bool = True) -> None:
        if self.form["Name"] != self._suggested:
            self.holecard.prefer(name=self.form["Name"])
        self._keep_name()
        self.app.push_screen(TableScreen(link, self._come_back if come_back else None))

    def _come_back(self, farewell: str) -> None:
        self.status = Words(farewell)
        self.app.pop_screen()

    def paint(self, canvas: Canvas) -> None:
        roomy = canvas.height >= 34
        y = (canvas.height - 32) // 3 if roomy else int(len(self._tables) > 3)
        if canvas.height - len(self._tables) >= 21 and canvas.width >= 68:
            y = self._paint_banner(canvas, y, roomy)
        tone = "gold" if self.form.label else "plate"
        y = self.paint_form(
            canvas,
            y,
            1 + roomy,
            Button("enter", "Deal me in", tone, shows_key=bool(self.form.label)),
            "row 0",
        )
        self._paint_tables(canvas, max(1, canvas.width // 2 - 39), y)
        keys = shortcuts(("down", "next"), ("up", "back"), ("right", "change"), ("escape", "quit"))
        if reminder := self.holecard.reminder:
            draw_line(canvas, 1, canvas.height - 1, [*keys[-1:], Words(reminder, "gold")])
        else:
            draw_line(canvas, max(1, canvas.width // 2 - 20), canvas.height - 1, keys)

    def _paint_banner(self, canvas: Canvas, y: int, roomy: bool) -> int:
        middle, size, height = canvas.width // 2, LARGE if roomy else SMALL, 11 if roomy else 9
        draw_felt(canvas, middle - 33, y, 66, height)
        x = middle - (size.span(2) + 27) // 2
        for index, card in enumerate(("Ah", None)):
            draw_card(canvas, x + index * (size.width + 1), y + (height - size.height) // 2, card, size)
        for row, strokes in enumerate(("", "h o l e c a r d", "") if canvas.look.ascii else _TITLE):
            canvas.put(x + size.span(2) + 3, y + (height - 3) // 2 + row, strokes, "felt_text", bold=True)
        return y + height + 1

    def _paint_tables(self, canvas: Canvas, x: int, y: int) -> None:
        width, room, top = min(78, canvas.width - 2), canvas.height - y - 2, len(self.form.fields)
        canvas.put(
            x + 1, y, f"Running tables ({len(self._tables)})" if self._tables else "", "gold", bold=True
        )
        for row, (key, label) in enumerate((("n", "New table"), ("h", "History")), start=self._last_row):
            button = Button(
                key, label, "gold" if self.form.row == row else "plate", shows_key=not self.typing
            )
            draw_button(canvas, x + width - 31 + 16 * (row - self._last_row), y, 15, 1, button, f"row {row}")
        first = max(0, min(self.form.row, self._last_row - 1) - top - room + 1)
        for index, table in enumerate(self._tables[first : first + max(0, room)], start=first):
            row, line = top + index, y + 1 + index - first
            here = row == self.form.row
            canvas.fill(x, line, width, 1, "plate" if here else "plate_low")
            canvas.clickable(x, line, width, 1, f"row {row}")
            canvas.put(
                x,
                line,
                f"{'»' if here else ' '}{fit(table['id'], 10)}",
                "gold" if here else "text",
                bold=here,
            )
            canvas.put(x + 12, line, fit(describe_table(table), width - 34), "text" if here else "dim")
            sit = "Back" if self._is_seated_at(table) else "Sit"
            draw_button(
                canvas, x + width - 22, line, 12, 1, Button("enter", sit, "yes", shows_key=here), f"row {row}"
            )
            draw_button(
                canvas, x + width - 9, line, 9, 1, Button("w", "Watch", "more", shows_key=here), f"row {row}"
            )
