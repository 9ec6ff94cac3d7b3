"""What each game provides for showing its table."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic

from rich.text import Text

from table.games.interface import PublicT
from table.protocol.snapshot import TurnState
from tui.felt.canvas import Canvas
from tui.felt.look import Look
from tui.felt.motion import Motion
from tui.games.controls import Controls, Standing
from tui.games.plates import draw_clock
from tui.games.player import SeatedPlayer
from tui.games.scene import Passage, Scene
from tui.widgets.picture import Picture

FRAME_S = 1 / 25


class Stage(Picture, Generic[PublicT]):
    """The widget that draws one game's table, and tells its hands in words."""

    # The game's word for one deal.
    noun: ClassVar[str] = "hand"

    def __init__(self) -> None:
        super().__init__(self._paint_frame, id="stage")
        self.scene: Scene[PublicT] | None = None
        self.motion = Motion()
        # False in the replayer, which must never look like the real turn.
        self.live = True

    def on_mount(self) -> None:
        self._frames = self.set_interval(FRAME_S, self._next_frame, pause=True)

    def on_resize(self) -> None:
        self.motion.clear()

    def show(self, scene: Scene[PublicT], moving: bool) -> None:
        before, self.scene = self.scene, scene
        if before and not scene.same_hand(before):
            self.motion.clear()
        if moving and before and scene.has_hand and scene.snapshot["seq"] != before.snapshot["seq"]:
            self.set_in_motion(before, scene)
        self.redraw()
        if self.motion:
            self._frames.resume()

    def _next_frame(self) -> None:
        self.redraw()
        if not self.motion:
            self._frames.pause()

    def _paint_frame(self, canvas: Canvas) -> None:
        if self.scene:
            self.motion.next_frame()
            self.paint(canvas, self.scene)
            self.motion.draw(canvas)

    def draw_your_turn(self, canvas: Canvas, x: int, y: int, width: int, turn: TurnState) -> None:
        if self.live:
            end = canvas.put(x, y, " YOUR TURN ", "inverse", "gold", bold=True)
            if turn["ms_left"] is not None:
                draw_clock(canvas, end + 1, y, width - (end + 1 - x), turn)

    @abstractmethod
    def controls(self, player: SeatedPlayer, standing: Callable[[], Standing]) -> Controls[PublicT]: ...

    @abstractmethod
    def paint(self, canvas: Canvas, scene: Scene[PublicT]) -> None: ...

    @abstractmethod
    def set_in_motion(self, before: Scene[PublicT], scene: Scene[PublicT]) -> None: ...

    @abstractmethod
    def headline(self, scene: Scene[PublicT]) -> list[str]:
        """What the header says of the game, most important first."""

    @abstractmethod
    def story(self, scene: Scene[PublicT], look: Look) -> list[Passage]: ...

    @staticmethod
    @abstractmethod
    def outcome(scene: Scene[PublicT]) -> str:
        """A finished hand in a few words."""

    @abstractmethod
    def study(self, scenes: Sequence[Scene[PublicT]]) -> Iterator[list[Passage]]:
        """For each scene of a finished hand, what the replayer adds that takes time to work out."""

    def footnote(self, scene: Scene[PublicT]) -> list[Passage]:
        """What the replayer adds to the story."""
        return []

    @staticmethod
    def prepare(scenes: Sequence[Scene[PublicT]]) -> None:
        """In a thread, before a broadcast shows them: whatever would be too slow to work out then."""

    def commentary(self, scene: Scene[PublicT], look: Look) -> str:
        """What a broadcast says of the latest step."""
        lines = [line for passage in self.story(scene, look) for line in passage.lines]
        return lines[-1] if lines else ""

    @abstractmethod
    def guide(self, scene: Scene[PublicT], look: Look) -> Text:
        """What the help page says of the game."""


# Whichever game a screen happens to show.
AnyStage = Stage[Any]
