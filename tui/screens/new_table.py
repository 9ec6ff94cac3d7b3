"""Two small forms off the lobby: creating a table, and giving a private table's code."""

from collections.abc import Callable

from bots.registry import GAME_BOTS
from table.errors import Refused
from table.games.registry import GAMES, USUAL_GAME
from table.protocol.requests import TABLE_NAME
from table.room.settings import TableKind
from table.validation import Options
from tui.felt.canvas import Canvas
from tui.screens.form_screen import FormScreen
from tui.visit.link import TableLink
from tui.widgets.buttons import Button, draw_line, shortcuts
from tui.widgets.form import Choice, Form
from tui.widgets.text_line import TextLine

_CLOCKS = {"30 seconds": 30, "60 seconds": 60, "15 seconds": 15, "No clock": 0}
_SIT_AND_GO = "Hold'em sit-and-go"


class SmallForm(FormScreen):
    """A form with one button, which leads to a table."""

    def __init__(self, heading: str, button: str, arrive: Callable[[TableLink], None]) -> None:
        super().__init__()
        self._heading, self._button, self._arrive = heading, button, arrive

    def go(self) -> TableLink:
        raise NotImplementedError

    def press(self, key: str) -> None:
        if key == "ctrl+c":
            self.app.exit("")
        elif key == "escape" and not self.busy:
            self.app.pop_screen()
        elif key == "enter":
            self.walk_in(self.go, self._leave_form)
        else:
            self.form.press(key)

    def _leave_form(self, link: TableLink) -> None:
        self.app.pop_screen()
        self._arrive(link)

    def paint(self, canvas: Canvas) -> None:
        spacing = 2 if canvas.height >= 24 else 1
        y = max(0, (canvas.height - spacing * len(self.form.fields) - 8) // 2)
        canvas.centre(canvas.width // 2 + 5, y, self._heading, "gold", bold=True)
        self.paint_form(canvas, y + 2, spacing, Button("enter", self._button, "gold"))
        draw_line(
            canvas, 1, canvas.height - 1, shortcuts(("down", "next"), ("right", "change"), ("escape", "back"))
        )


class CodeScreen(SmallForm):
    """Asks for a private table's code."""

    def __init__(
        self, table: str, go: Callable[[str], TableLink], arrive: Callable[[TableLink], None]
    ) -> None:
        super().__init__(f"{table} is a private table", "Come in", arrive)
        self.form, self._go = Form({"Its code": TextLine("", 64)}), go

    def go(self) -> TableLink:
        return self._go(self.form["Its code"])


class NewTableScreen(SmallForm):
    """Asks for a new table's name, game and stakes."""

    def __init__(
        self, name: str, create: Callable[[str, Options], TableLink], arrive: Callable[[TableLink], None]
    ) -> None:
        super().__init__("A new table", "Open the table", arrive)
        self._create = create
        self._kinds = {game.title: TableKind(game=name, format="cash") for name, game in GAMES.items()}
        self._kinds[_SIT_AND_GO] = TableKind(game=USUAL_GAME, format="sit-and-go")
        self.form = Form({"Table": TextLine(name, 24, suggested=True), "Game": Choice(list(self._kinds))})
        self._follow_game()
        self.form.fields |= {"Clock": Choice(list(_CLOCKS)), "Private code": TextLine("", 64)}

    def press(self, key: str) -> None:
        before = self.form["Game"]
        super().press(key)
        if self.form["Game"] != before:
            self._follow_game()

    def _follow_game(self) -> None:
        kind = self._kinds[self.form["Game"]]
        game = GAMES[kind["game"]]
        speeds = {
            f"100 in, {minutes} min levels": {"entry": 100, "level_seconds": 60 * minutes}
            for minutes in (5, 10, 2)
        }
        self._stakes = speeds if kind["format"] != "cash" else game.usual_stakes
        self._line_ups = GAME_BOTS[game.name].line_ups
        self.form.fields |= {
            "Stakes": Choice(list(self._stakes)),
            "Seats": Choice([str(seats) for seats in range(game.most_seats, game.fewest_players - 1, -1)]),
            "Bots": Choice(
                list(self._line_ups), next(name for name, bots in self._line_ups.items() if not bots)
            ),
        }

    def go(self) -> TableLink:
        form = self.form
        name, seats = "-".join(form["Table"].lower().split()), int(form["Seats"])
        if not TABLE_NAME.accepts(name):
            raise Refused("bad_usage", f"A table's name is {TABLE_NAME.allowed}.")
        options = {**self._kinds[form["Game"]], **self._stakes[form["Stakes"]], "seats": seats}
        options |= {"bots": list(self._line_ups[form["Bots"]][: seats - 1]), "clock": _CLOCKS[form["Clock"]]}
        return self._create(name, {**options, "code": form["Private code"]})
