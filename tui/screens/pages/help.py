"""The keys, and a guide to the game."""

from collections.abc import Callable

from tui.felt.canvas import Canvas
from tui.games.scene import Scene
from tui.games.stage import AnyStage
from tui.screens.pages.page import Page

_TABLE_KEYS = (
    ("/", "Chat; Esc keeps the draft"),
    ("v", "Review hands; then h: history"),
    ("l", "Ledger, and who pays whom"),
    ("o", "Sit out, or come back"),
    ("b", "Buy chips"),
    (":", "Deck, motion; running a table"),
    ("q", "Leave"),
)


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
