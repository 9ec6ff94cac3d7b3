"""What surrounds a stage: the header, the hand's story, and the sidebar on a wide terminal."""

from collections import deque
from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from table.protocol.snapshot import Remark
from tui.felt.canvas import Canvas, fit, wrap
from tui.games.registry import STAGES
from tui.games.scene import Passage, Scene
from tui.screens.base import KeyScreen
from tui.widgets.picture import Picture

SIDEBAR_FROM = 110
TALL_FROM = 34

Row = tuple[str, str]


class TableFrame(KeyScreen):
    """The base of the screens that show a table, live or under review."""

    DEFAULT_CSS = """
    TableFrame #header { height: 1; }
    TableFrame #stage { height: 1fr; }
    TableFrame #story { height: 2; }
    TableFrame #bar { height: 2; }
    TableFrame #keys { height: 1; }
    TableFrame #sidebar { display: none; width: 27%; max-width: 46; }
    TableFrame.-wide #sidebar { display: block; }
    TableFrame.-wide #story, TableFrame.-low #story { display: none; }
    TableFrame.-tall #bar { height: 4; }
    """

    def __init__(self, game: str) -> None:
        super().__init__()
        self.stage = STAGES[game]()
        self.scene: Scene | None = None
        # A hand's number, and how it ended.
        self.outcomes: deque[tuple[int, str]] = deque(maxlen=5)

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield Picture(self.paint_header, "header", "panel")
                yield self.stage
                yield Picture(self._paint_story, "story", "panel")
                yield from self.compose_bar()
            yield Picture(self._paint_sidebar, "sidebar", "panel")

    def compose_bar(self) -> ComposeResult:
        raise NotImplementedError

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(width >= SIDEBAR_FROM, "-wide")
        self.set_class(height >= TALL_FROM + (width < SIDEBAR_FROM) * 2, "-tall")
        self.set_class(height < 18, "-low")

    def redraw(self) -> None:
        """The stage redraws itself when it is shown a scene."""
        for picture in self.query(Picture):
            if picture is not self.stage:
                picture.redraw()

    def on_stage_controls_changed(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.stage.redraw()

    def passages(self, canvas: Canvas) -> list[Passage]:
        return self.stage.story(self.scene, canvas.look) if self.scene and self.scene.has_hand else []

    def paint_header(self, canvas: Canvas) -> None:
        if not (scene := self.scene):
            return
        edge = self.paint_corner(canvas, scene)
        x = canvas.put(1, 0, fit(scene.snapshot["table"], edge // 3), "gold", bold=True)
        for part in self.stage.headline(scene):
            if x + 3 + cell_len(part) < edge:
                x = canvas.put(canvas.put(x, 0, " · ", "faint"), 0, part)

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        """The header's right end. Returns the first column that it takes."""
        raise NotImplementedError

    def _paint_story(self, canvas: Canvas) -> None:
        chat = self.scene.snapshot["chat"] if self.scene else []
        width = canvas.width * 3 // 5 if chat else canvas.width
        rows: list[tuple[str, str]] = []
        for title, lines in self.passages(canvas):
            # No-break spaces keep each action on one row.
            actions = " ".join(
                f"{line} ·".replace(" ", "\xa0" if cell_len(line) < width - 4 else " ") for line in lines
            )[:-2]
            first, *rest = (row.replace("\xa0", " ") for row in wrap(f"{title}  {actions}", width - 2))
            rows += [(title, first[len(title) :]), *(("", line) for line in rest)]
        for y, (title, text) in enumerate(rows[-canvas.height :]):
            canvas.put(canvas.put(1, y, title, "text", bold=True), y, text, "dim")
        for y in range(canvas.height if chat else 0):
            canvas.put(width, y, "│", "faint")
        _draw_chat(canvas, width + 2, 0, canvas.height, chat)

    def _paint_sidebar(self, canvas: Canvas) -> None:
        width, chat = canvas.width - 3, self.scene.snapshot["chat"] if self.scene else []
        chat_rows = min(canvas.height // 5, sum(len(wrap(_said(each), width)) for each in chat))
        y = canvas.height
        if chat_rows:
            y -= chat_rows + 2
            canvas.put(2, y + 1, "CHAT", "gold", bold=True)
            _draw_chat(canvas, 2, y + 2, chat_rows, chat)
        if self.scene and (names := self.scene.snapshot["spectators"]):
            lines = wrap(", ".join(names), width)[:3]
            y -= len(lines) + 2
            canvas.put(2, y + 1, "WATCHING", "gold", bold=True)
            for row, line in enumerate(lines, start=y + 2):
                canvas.put(2, row, line, "dim")
        if self.outcomes:
            y -= len(self.outcomes) + 2
            canvas.put(2, y + 1, "LAST HANDS", "gold", bold=True)
            for row, (number, outcome) in enumerate(reversed(self.outcomes), start=y + 2):
                x = canvas.put(2, row, f"{number} ", "faint")
                canvas.put(x, row, fit(outcome, canvas.width - x - 1), "dim")
        canvas.put(2, 0, "THIS HAND", "gold", bold=True)
        rows: list[Row] = []
        for title, lines in self.passages(canvas):
            rows += [("", "dim"), (title, "text")]
            rows += [(f" {part}", "dim") for line in lines for part in wrap(line, width - 1)]
        for row, (text, colour) in enumerate(rows[-max(1, y - 1) :], start=1):
            canvas.put(2, row, text, colour, bold=colour == "text")


def _said(remark: Remark) -> str:
    return f"{remark['name']}: {remark['text']}"


def _draw_chat(canvas: Canvas, x: int, y: int, height: int, chat: Sequence[Remark]) -> None:
    rows: list[Row] = []
    for remark in chat:
        first, *rest = wrap(_said(remark), max(4, canvas.width - x - 1))
        name = first[: len(remark["name"]) + 1]
        said = [(name, first[len(name) :]), *(("", line) for line in rest)]
        # Better to lose the end of a long remark than to lose who made it.
        rows += said[:height]
    for row, (name, text) in enumerate(rows[-height:], start=y):
        canvas.put(canvas.put(x, row, name, "gold"), row, text)
