"""Stepping through hands, on the same table that they were played on."""

from collections.abc import Callable

from textual.app import ComposeResult

from table.refused import Refused
from tui.draw.buttons import Words, draw_line, shortcuts
from tui.draw.canvas import Canvas
from tui.draw.picture import Picture
from tui.scene import Passage, Scene
from tui.screens.frame import TableFrame


class ReviewScreen(TableFrame):
    """`scenes_of` gives a hand's steps by its index. A `live` review opens on the end of each hand."""

    DEFAULT_CSS = "ReviewScreen.-reviewing #story { height: 4; }"

    def __init__(
        self, game: str, hands: int, scenes_of: Callable[[int], list[Scene]], first: int, live: bool
    ) -> None:
        super().__init__(game)
        self.add_class("-reviewing")
        self._count, self._scenes_of, self._index, self._live = hands, scenes_of, first, live
        self._scenes: list[Scene] = []
        self._step = 0
        self._problem = ""

    def compose_bar(self) -> ComposeResult:
        yield Picture(self._paint_keys, "keys")

    def on_mount(self) -> None:
        self._open(self._index)

    def press(self, key: str) -> None:
        steps = {
            "left": self._step - 1,
            "right": self._step + 1,
            " ": self._step + 1,
            "home": 0,
            "end": 10**9,
        }
        if key in steps:
            self._show(steps[key], moving=steps[key] == self._step + 1)
        elif key in ("up", "down"):
            self._open(self._index + (1 if key == "down" else -1))
        elif key in ("escape", "q", "v", "ctrl+c") and self.is_active:
            self.app.pop_screen() if self._live else self.app.exit("")

    def _open(self, index: int) -> None:
        self._index = max(0, min(self._count - 1, index))
        try:
            self._scenes, self._problem = self._scenes_of(self._index), ""
        except Refused as refused:
            self._scenes, self._problem = [], refused.advice
        self._show(len(self._scenes) if self._live else 0, moving=False)

    def _show(self, step: int, moving: bool) -> None:
        self._step = max(0, min(len(self._scenes) - 1, step))
        self.stage.motion.clear()
        if self._scenes:
            self.scene = self._scenes[self._step]
            self.stage.show(self.scene, moving and self.holecard.preferences.motion)
        else:
            self.scene = self.stage.scene = None
            self.stage.redraw()

    def passages(self, canvas: Canvas) -> list[Passage]:
        if not self.scene:
            return [Passage("Cannot be played", [self._problem])]
        return super().passages(canvas) + self.stage.footnote(self.scene)

    def _paint_keys(self, canvas: Canvas) -> None:
        keys = shortcuts(("left", "back"), ("right", "on"), ("up", "earlier hand"), ("down", "later hand"))
        steps = len(self._scenes)
        where = f"{self._index + 1}/{self._count}, step {min(self._step + 1, steps)}/{steps}"
        draw_line(canvas, 1, 0, [*keys, *shortcuts(("escape", "close")), Words(where, "text")])
