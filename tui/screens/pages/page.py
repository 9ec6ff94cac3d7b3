"""What every page shares: its layout, scrolling and closing."""

from textual.app import ComposeResult

from tui.felt.canvas import Canvas
from tui.screens.base import KeyScreen
from tui.widgets.buttons import Words, draw_line, shortcuts
from tui.widgets.picture import Picture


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
