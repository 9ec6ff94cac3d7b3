"""Stepping through hands, on the same table that they were played on."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult

from table.errors import Refused
from tui.felt.canvas import Canvas
from tui.games.scene import Passage, Scene
from tui.screens.base import KeyScreen
from tui.screens.frame import TableFrame
from tui.widgets.buttons import Shortcut, draw_line, shortcuts
from tui.widgets.picture import Picture

AUTOPLAY_S = 1.1
# Autoplay lingers on a result for this many beats.
BEATS_AT_THE_END = 2


class HandList(NamedTuple):
    """Hands to review. Each function takes a hand's index."""

    hands: int
    game_of: Callable[[int], str]
    scenes_of: Callable[[int], list[Scene]]
    # From a live table: each hand opens on its end, and `h` leads on to this screen.
    history: Callable[[], KeyScreen] | None = None
    # Which way the next hand in time lies.
    later: int = 1


class ReviewScreen(TableFrame):
    """The replayer."""

    DEFAULT_CSS = "ReviewScreen.-reviewing #story { height: 4; }"
    gives_way = True

    def __init__(self, hand_list: HandList, first: int = 0, playing: bool = False) -> None:
        self._game = hand_list.game_of(first)
        super().__init__(self._game)
        self.add_class("-reviewing")
        self.stage.live = False
        self._hand_list, self._index, self._playing = hand_list, first, playing
        self._scenes: list[Scene] = []
        # What study has found so far, step by step.
        self._notes: list[list[Passage]] = []
        self._step = self._lingered = 0
        self._problem = ""

    def compose_bar(self) -> ComposeResult:
        yield Picture(self._paint_keys, "keys")

    def on_mount(self) -> None:
        self._open(self._index)
        self._beat = self.set_interval(AUTOPLAY_S, self._play_on)

    def on_unmount(self) -> None:
        self._notes = []

    def press(self, key: str) -> None:
        step, streets = self._step, self._street_starts()
        steps = {
            "left": step - 1,
            "right": step + 1,
            " ": step + 1,
            "[": max((each for each in streets if each < step), default=0),
            "]": min((each for each in streets if each > step), default=len(self._scenes)),
            "home": 0,
            "end": len(self._scenes),
        }
        key = {"pageup": "[", "pagedown": "]"}.get(key, key)
        if key in steps:
            self._playing = False
            self._show(steps[key], moving=steps[key] == step + 1)
        elif key == "a":
            self._playing = not self._playing
            self._beat.reset()
            if self._playing and step == len(self._scenes) - 1:
                self._show(0, moving=False)
        elif key in ("up", "down"):
            self._open(self._index + (1 if key == "down" else -1))
        elif key == "h" and self._hand_list.history:
            self.app.switch_screen(self._hand_list.history())
        elif key in ("escape", "q", "v", "ctrl+c"):
            self.close()

    def _street_starts(self) -> list[int]:
        streets = [log[-1]["street"] if (log := scene.hand["log"]) else "" for scene in self._scenes]
        return [step for step in range(1, len(streets)) if streets[step - 1] not in (streets[step], "")]

    def _play_on(self) -> None:
        if not self._playing or not self.is_active:
            return
        if self._step < len(self._scenes) - 1:
            self._show(self._step + 1, moving=True)
        elif self._lingered < BEATS_AT_THE_END:
            self._lingered += 1
        elif 0 <= self._index + self._hand_list.later < self._hand_list.hands:
            self._open(self._index + self._hand_list.later)
        else:
            self._playing = False
        self.redraw()

    def _open(self, index: int) -> None:
        self._index, self._notes = max(0, min(self._hand_list.hands - 1, index)), []
        if self._hand_list.game_of(self._index) != self._game:
            self.app.switch_screen(ReviewScreen(self._hand_list, self._index, self._playing))
            return
        try:
            self._scenes, self._problem = self._hand_list.scenes_of(self._index), ""
        except Refused as refused:
            self._scenes, self._problem = [], refused.advice
        # A hand that is still being played gets no advice.
        if self._scenes and (self._scenes[-1].over or not self._hand_list.history):
            self.run_worker(partial(self._study, self._scenes, self._notes), thread=True, exit_on_error=False)
        self._show(len(self._scenes) if self._hand_list.history and not self._playing else 0, moving=False)

    def _study(self, scenes: list[Scene], notes: list[list[Passage]]) -> None:
        for found in self.stage.study(scenes):
            if notes is not self._notes:
                return
            notes.append(found)
            if found and len(notes) == self._step + 1:
                self.call_later(self.redraw)

    def _show(self, step: int, moving: bool) -> None:
        self._step, self._lingered = max(0, min(len(self._scenes) - 1, step)), 0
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
        notes = self._notes[self._step] if self._step < len(self._notes) else []
        if self.scene is self._scenes[-1] and not self.scene.over:
            notes = [*notes, Passage("Unfinished", ["There is no more of this hand"])]
        return super().passages(canvas) + self.stage.footnote(self.scene) + notes

    def paint_header(self, canvas: Canvas) -> None:
        super().paint_header(canvas)
        self.paint_alert(canvas)

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        return canvas.right(canvas.width - 1, 0, f"Step {self._step + 1}/{len(self._scenes)}", "dim") - 1

    def _paint_keys(self, canvas: Canvas) -> None:
        def both_ways(back: str, on: str, label: str) -> list[Shortcut]:
            return [Shortcut((back,), ""), Shortcut((on,), label)]

        line = [
            *both_ways("left", "right", "step"),
            *both_ways("[", "]", "street"),
            *both_ways("up", "down", f"hand {self._index + 1:,}/{self._hand_list.hands:,}"),
            *shortcuts(("a", "pause" if self._playing else "play")),
            *(shortcuts(("h", "history")) if self._hand_list.history else []),
            *shortcuts(("escape", "close")),
        ]
        draw_line(canvas, 1, 0, line)
