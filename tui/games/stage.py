"""What each game's screen provides: a stage that draws the table, and controls that take decisions."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from textual.message import Message

from table.amounts import LONGEST_AMOUNT, could_begin_amount
from table.errors import Refused
from table.games.cards import Card
from table.protocol.snapshot import SeatState, TurnState
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import amount
from tui.felt.look import Look
from tui.felt.motion import Motion
from tui.games.player import Desk
from tui.games.scene import Passage, Scene
from tui.widgets.amount_box import AmountBox
from tui.widgets.buttons import Button, Line
from tui.widgets.picture import Picture

FRAME_S = 1 / 25
HURRY_MS = 5400


class Controls(ABC):
    """A seated player's keys."""

    scene: Scene

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @property
    @abstractmethod
    def shares(self) -> tuple[int, ...]:
        """The action bar's slots, as shares of its width."""

    @abstractmethod
    def see(self, scene: Scene) -> None: ...

    @abstractmethod
    def press(self, key: str) -> bool:
        """Whether the key meant something here."""

    @property
    @abstractmethod
    def typing(self) -> AmountBox | None:
        """The box that has the keyboard, if any."""

    @abstractmethod
    def press_in_box(self, key: str, box: AmountBox) -> None:
        """While a box has the keyboard every key comes here, and only clicks go to `press`."""

    def read_box(self, box: AmountBox) -> int | None:
        """None if it cannot be read, in which case the player is told why."""
        try:
            return box.read()
        except Refused as refused:
            self.desk.tell(refused.advice, "bad")
            return None

    def paste(self, text: str) -> None:
        # An amount opens the box, as its first key would. Anything else must not take the keyboard.
        if self.typing:
            self.typing.insert(text)
        elif could_begin_amount(text := text.strip()) and len(text) <= LONGEST_AMOUNT:
            self.press(text[0])
            if self.typing:
                self.typing.insert(text[1:])

    @abstractmethod
    def buttons(self) -> Sequence[Button | None]: ...

    @abstractmethod
    def hint(self) -> Line: ...


class Stage(Picture):
    # For the help page.
    keys: ClassVar[tuple[tuple[str, str], ...]]

    class Changed(Message):
        """Something that the controls show has changed between scenes."""

    def __init__(self) -> None:
        super().__init__(self._paint_frame, id="stage")
        self.scene: Scene | None = None
        self.motion = Motion()
        # False in a review, which must never look like the real turn.
        self.live = True

    def on_mount(self) -> None:
        self._frames = self.set_interval(FRAME_S, self._next_frame, pause=True)

    def on_resize(self) -> None:
        self.motion.clear()

    def show(self, scene: Scene, moving: bool) -> None:
        before, self.scene = self.scene, scene
        if before and not scene.same_hand(before):
            self.motion.clear()
        if moving and before and scene.hand and scene.snapshot["seq"] != before.snapshot["seq"]:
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
            end = canvas.put(x, y, " YOUR TURN ", "ink", "gold", bold=True)
            if turn["ms_left"] is not None:
                draw_clock(canvas, end + 1, y, width - (end + 1 - x), turn)

    def controls(self, desk: Desk) -> Controls:
        raise NotImplementedError

    def paint(self, canvas: Canvas, scene: Scene) -> None:
        raise NotImplementedError

    def set_in_motion(self, before: Scene, scene: Scene) -> None:
        raise NotImplementedError

    def headline(self, scene: Scene) -> list[str]:
        """What the header says of the game, most important first."""
        raise NotImplementedError

    def story(self, scene: Scene, look: Look) -> list[Passage]:
        raise NotImplementedError

    @staticmethod
    def outcome(scene: Scene) -> str:
        """A finished hand in a few words."""
        raise NotImplementedError

    @staticmethod
    def cards_in_brief(scene: Scene) -> tuple[list[Card], list[Card]]:
        """The viewer's first two, and those that were everyone's."""
        raise NotImplementedError

    @staticmethod
    def study(scenes: Sequence[Scene]) -> Iterator[list[Passage]]:
        """For each scene of a finished hand, what a review adds that takes time to work out."""
        raise NotImplementedError

    def footnote(self, scene: Scene) -> list[Passage]:
        """What a review adds to the story."""
        return []

    def paint_reference(self, canvas: Canvas, x: int, y: int, scene: Scene) -> None:
        """The help page's guide to the game, 38 columns by 18 rows."""
        raise NotImplementedError


def draw_name(canvas: Canvas, x: int, y: int, width: int, scene: Scene, seat: SeatState, bg: str) -> None:
    """The top line of a seat. A name is cut to fit, and a stack never is."""
    lit, out = bg in ("gold", "good"), bg == "plate_low"
    canvas.fill(x, y, width, 1, bg)
    edge = canvas.right(x + width - 1, y, amount(seat["stack"]), "ink" if lit else "dim" if out else "gold")
    name = fit(seat["name"], edge - x - 2)
    end = canvas.put(x + 1, y, name, "ink" if lit else "dim" if out else "text", bold=not out)
    tag = " (you)" if scene.is_me(seat["seat"]) else " bot" if seat["bot"] else ""
    if end + len(tag) < edge:
        canvas.put(end, y, tag, "ink" if lit else "faint" if out else "dim")


def draw_clock(canvas: Canvas, x: int, y: int, width: int, turn: TurnState) -> None:
    left, total = turn["ms_left"], turn["ms_total"]
    if left is None or not total:
        canvas.put(x, y, "» to act", "gold")
        return
    colour = "bad" if left <= HURRY_MS else "gold"
    label = f"{' bank' if turn['on_bank'] else ''} {round(left / 1000):2}s"
    length = width - len(label)
    full = min(length, -(-length * left // total))
    canvas.put(canvas.put(x, y, "━" * full, colour), y, "─" * (length - full), "faint")
    canvas.right(x + width, y, label, colour)
