"""Stepping through hands, on the same table that they were played on."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tui.felt.canvas import Canvas
from tui.games.scene import Passage, Scene
from tui.screens.base import TURN_ALERT, BaseScreen
from tui.screens.frame import TableFrame, paint_banner
from tui.screens.pages.help import HelpPage
from tui.widgets.key_bar import KeyBar

AUTOPLAY_S = 1.1
# Autoplay lingers on a result for this many beats.
BEATS_AT_THE_END = 2


class HandList(NamedTuple):
    """Hands to replay."""

    hands: int
    # From a hand's index. It is called in a thread, and may refuse.
    scenes_of: Callable[[int], list[Scene]]
    # From a live table: each hand opens on its end, and `h` leads on to this screen.
    history: Callable[[], BaseScreen] | None = None
    # Which way the next hand in time lies.
    later: int = 1
    # From a seat at hold'em: `g` leads on to this screen.
    grades: Callable[[], BaseScreen] | None = None


class Replayer(TableFrame):
    """Hands, a step at a time. It opens on one of this `game`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "back", tooltip="A step back"),
        Binding("right,space", "step(1)", "step", tooltip="A step on"),
        Binding("left_square_bracket,pageup", "street_before", "The street before", show=False),
        Binding("right_square_bracket,pagedown", "street_after", "street", tooltip="The next street"),
        Binding("home", "jump(0)", "The deal", show=False),
        Binding("end", "jump(1_000_000)", "The result", show=False),
        Binding("up", "turn_to(-1)", "prev", tooltip="The hand above in the list"),
        Binding("down", "turn_to(1)", "next", tooltip="The hand below"),
        Binding("a", "play", "play", tooltip="Play by itself, and on into the next hand"),
        Binding("a", "pause", "pause"),
        Binding("g", "grade", "grade", tooltip="The coach's review of this sitting"),
        Binding("h", "history", "history"),
        Binding("question_mark", "help", "help"),
        Binding("escape,q,v", "close", "close"),
    ]
    gives_way = True
    adds_notes = True

    def __init__(self, game: str, hand_list: HandList, first: int = 0, playing: bool = False) -> None:
        super().__init__(game)
        self.stage.live = False
        self.hand_list, self._index, self._playing = hand_list, first, playing
        self._scenes: list[Scene] = []
        # What study has found so far, step by step.
        self._notes: list[list[Passage]] = []
        self._step = self._lingered = 0
        self._problem = ""
        self._is_fetching = False

    def compose_bar(self) -> ComposeResult:
        yield KeyBar()

    def on_mount(self) -> None:
        self.open_hand(self._index)
        self._beat = self.set_interval(AUTOPLAY_S, self._play_on)
        self.watch(self.app, "awaited", self.header.redraw, init=False)

    def on_unmount(self) -> None:
        self._notes = []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "play": not self._playing,
            "pause": self._playing,
            "grade": bool(self.hand_list.grades),
            "history": bool(self.hand_list.history),
        }
        return allowed.get(action, super().check_action(action, parameters))

    def action_step(self, steps: int) -> None:
        self.action_jump(self._step + steps)

    def action_street_before(self) -> None:
        self.action_jump(max((each for each in self._street_starts() if each < self._step), default=0))

    def action_street_after(self) -> None:
        later = (each for each in self._street_starts() if each > self._step)
        self.action_jump(min(later, default=len(self._scenes)))

    def action_jump(self, step: int) -> None:
        self.action_pause()
        self._show(step, moving=step == self._step + 1)

    def action_turn_to(self, hands_on: int) -> None:
        self.open_hand(self._index + hands_on)

    def action_play(self) -> None:
        self._playing = True
        self._beat.reset()
        self.refresh_bindings()
        if self._step == len(self._scenes) - 1:
            self._show(0, moving=False)

    def action_pause(self) -> None:
        if self._playing:
            self._playing = False
            self.refresh_bindings()

    def action_history(self) -> None:
        assert self.hand_list.history
        self.app.switch_screen(self.hand_list.history())

    def action_grade(self) -> None:
        assert self.hand_list.grades
        self.app.switch_screen(self.hand_list.grades())

    def action_help(self) -> None:
        guide = self.stage.guide(self.scene, self.holecard.look) if self.scene else Text()
        self.app.push_screen(HelpPage({"Replaying": self.own_bindings()}, guide))

    def _street_starts(self) -> list[int]:
        streets = [log[-1]["street"] if (log := scene.hand["log"]) else "" for scene in self._scenes]
        return [step for step in range(1, len(streets)) if streets[step - 1] not in (streets[step], "")]

    def _play_on(self) -> None:
        if not self._playing or self._is_fetching or not self.is_active:
            return
        if self._step < len(self._scenes) - 1:
            self._show(self._step + 1, moving=True)
        elif self._lingered < BEATS_AT_THE_END:
            self._lingered += 1
        else:
            self.play_next(self._index)

    def play_next(self, index: int) -> None:
        """Autoplay has finished that hand."""
        if 0 <= index + self.hand_list.later < self.hand_list.hands:
            self.open_hand(index + self.hand_list.later)
        else:
            self.action_pause()

    def open_hand(self, index: int) -> None:
        self._index = index = max(0, min(self.hand_list.hands - 1, index))
        self._is_fetching = True
        self.look_up(
            partial(self.hand_list.scenes_of, index),
            partial(self._begin, index),
            lambda failure: self._begin(index, [], str(failure)),
        )

    def _begin(self, index: int, scenes: list[Scene], problem: str = "") -> None:
        if index != self._index:
            return
        self._is_fetching = False
        if scenes and not self.can_show(game := scenes[0].snapshot["game"]):
            if self.is_active:
                self.app.switch_screen(Replayer(game, self.hand_list, index, self._playing))
            return
        self._scenes, self._problem, self._notes = scenes, problem, []
        # A hand that is still being played gets no advice.
        if self.adds_notes and scenes and (scenes[-1].over or not self.hand_list.history):
            self.run_worker(partial(self._study, scenes, self._notes), thread=True, exit_on_error=False)
        self._show(0 if self._playing else self.first_step(scenes), moving=False)

    def first_step(self, scenes: list[Scene]) -> int:
        return len(scenes) if self.hand_list.history else 0

    def _study(self, scenes: list[Scene], notes: list[list[Passage]]) -> None:
        for found in self.stage.study(scenes):
            if notes is not self._notes:
                return
            notes.append(found)
            if found and len(notes) == self._step + 1:
                self.call_later(self.tell_story)

    def _show(self, step: int, moving: bool) -> None:
        self._step, self._lingered = max(0, min(len(self._scenes) - 1, step)), 0
        self.stage.motion.clear()
        if self._scenes:
            self.scene = self._scenes[self._step]
            self.stage.show(self.scene, moving and self.holecard.preferences.motion)
        else:
            self.scene = self.stage.scene = None
            self.stage.redraw()
        self.retell()

    def passages(self) -> list[Passage]:
        if not self.scene:
            return [Passage("Cannot be played", [self._problem])] if self._problem else []
        notes = self._notes[self._step] if self._step < len(self._notes) else []
        if self.scene is self._scenes[-1] and not self.scene.over:
            why = (
                "This hand is still being played"
                if self.hand_list.history
                else "There is no more of this hand"
            )
            notes = [*notes, Passage("Unfinished", [why])]
        if self.scene.receipt:
            notes = [*notes, self.scene.receipt]
        return super().passages() + self.stage.footnote(self.scene) + notes

    def paint_header(self, canvas: Canvas) -> None:
        if self.holecard.awaited:
            paint_banner(canvas, TURN_ALERT, "gold", canvas.width)
        else:
            super().paint_header(canvas)

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        where = f"{self._index + 1:,} of {self.hand_list.hands:,} · Step {self._step + 1}/{len(self._scenes)}"
        return canvas.right(canvas.width - 1, 0, where, "dim") - 1
