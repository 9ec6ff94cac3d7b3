"""What the screens before a table share: a form, a word on how things went, and the way in."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Offset

from table.errors import NoDealer, Refused
from tui.felt.canvas import Canvas, wrap
from tui.screens.base import KeyScreen
from tui.visit.link import TableLink
from tui.widgets.buttons import Button, Words, draw_button
from tui.widgets.form import FIELD, Form
from tui.widgets.picture import Picture
from tui.widgets.text_line import TextLine


class FormScreen(KeyScreen):
    """A screen with a form that leads to a table."""

    form: Form

    def __init__(self, status: str = "") -> None:
        super().__init__()
        self.status = Words(status, "bad")
        self.busy = False

    def compose(self) -> ComposeResult:
        yield Picture(self.paint)

    @property
    def typing(self) -> TextLine | None:
        return self.form.typing

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paint_form(self, canvas: Canvas, y: int, spacing: int, button: Button, *first: str) -> int:
        """Returns the first row left free."""
        x, tall = max(12, canvas.width // 2 - 9), 3 if canvas.height >= 22 else 1
        if cursor := self.form.draw(canvas, x, y, spacing):
            self.app.cursor_position = Offset(*cursor)
        y += spacing * len(self.form.fields)
        draw_button(canvas, x, y, FIELD, tall, button, *first)
        lines = wrap(self.status.text, canvas.width - 4)
        for row, line in enumerate(lines, start=y + tall):
            canvas.centre(canvas.width // 2, row, line, self.status.colour)
        return y + tall + len(lines)

    def walk_in(self, go: Callable[[], TableLink], arrive: Callable[[TableLink], None]) -> None:
        """`go` talks to the dealer, so it runs in a thread."""

        def work() -> None:
            try:
                self.call_later(finish, go())
            except (Refused, NoDealer, OSError) as failure:
                self.call_later(finish, failure)

        def finish(result: TableLink | Exception) -> None:
            self.busy, self.status = False, Words("")
            if isinstance(result, TableLink):
                arrive(result)
            else:
                self.turned_away(result)
                self.redraw()

        if not self.busy:
            self.busy, self.status = True, Words("Shuffling up…", "gold")
            self.run_worker(work, thread=True)

    def turned_away(self, failure: Exception) -> None:
        self.status = Words(str(failure), "bad")
