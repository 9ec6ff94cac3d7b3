"""The bar under a live table. It has the keyboard, and takes a seated player's decisions."""

import time
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from table.amounts import LONGEST_AMOUNT, could_begin_amount
from table.errors import Refused
from table.games.interface import PublicT
from tui.felt.buttons import Button, Hint, Words
from tui.felt.canvas import Canvas, Point, wrap
from tui.games.action_bar import ActionBar
from tui.games.amount_box import AmountBox, Size
from tui.games.player import SeatedPlayer
from tui.games.scene import Scene
from tui.widgets.picture import Picture

MESSAGE_S = 6
STILL_TYPING_S = 2
# A key or click that comes sooner than this after the table was meant for what it has replaced.
JUST_UNCOVERED_S = 1
DOUBLE_TAP_S = 0.35
# The same key again, this soon after a skip, was not meant for what the skip has brought.
JUST_SKIPPED_S = 0.5
# In a window of fewer rows, a phone's pad has lower keys, to leave room for the felt.
_FULL_PAD_FROM = 43

SKIP = Binding("space", "skip", "Skip to your next decision", show=False, key_display="Space")


class Standing(NamedTuple):
    """What the table has to say of the viewer's seat. Its `buttons`, if any, take the place of the game's."""

    buttons: Sequence[Button | None] | None = None
    hint: Hint = ()
    # Whether the hint goes before the game's own.
    is_urgent: bool = False


class _Tap(NamedTuple):
    """A press on a button."""

    x: int = 0
    rows_up: int = 0
    action: str = ""
    time: float = 0


class Controls(Picture, Generic[PublicT], can_focus=True):
    """A game adds its own bindings and buttons. While an amount is being typed, no letter is a binding."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(1)", "A step more", show=False),
        Binding("down", "step(-1)", "A step less", show=False),
        Binding("escape", "cancel", "Cancel the amount", show=False),
        SKIP,
        Binding("backspace", "delete", show=False),
        Binding("ctrl+u", "clear", show=False),
    ]
    # A click on a button must not take the keyboard from the chat.
    FOCUS_ON_CLICK = False
    # How many rows of three its buttons take in a narrow window.
    narrow_rows: ClassVar[int]

    scene: Scene[PublicT]

    class Rearranged(Message):
        """An amount has been opened or closed, or the window has changed its shape."""

    def __init__(self, player: SeatedPlayer, standing: Callable[[], Standing]) -> None:
        super().__init__(self._paint_bar)
        self.player, self._standing = player, standing
        self.bar = ActionBar(narrow=False, tall=False, rows=self.narrow_rows, has_amount=False)
        self.styles.height = self.bar.height
        self.box: AmountBox | None = None
        self._message: Words | None = None
        self._still_typing_until = self._no_clicks_until = self._no_keys_until = 0.0
        self._has_other_buttons = False
        self._last_tap = _Tap()
        # The hand that was last skipped from, and when.
        self._skipped = (0, -JUST_SKIPPED_S)
        # While something else is in the felt's place, the game's keys do nothing.
        self.is_covered = False
        # Whether the screen has a `hint` action that would be answered.
        self.has_hints = False

    # What each game provides

    @abstractmethod
    def follow(self, scene: Scene[PublicT]) -> None:
        """Take in a new scene, which is already `self.scene`."""

    @abstractmethod
    def begin_amount(self) -> None:
        """Open the box, if an amount can be given now."""

    @abstractmethod
    def action_cancel(self) -> None: ...

    @property
    @abstractmethod
    def shares(self) -> tuple[int, ...]:
        """The buttons' slots, as shares of the width."""

    @abstractmethod
    def buttons(self) -> Sequence[Button | None]: ...

    @abstractmethod
    def hint(self) -> Hint: ...

    @abstractmethod
    def sizes(self) -> Sequence[Size]:
        """What the number pad offers."""

    def shortcuts(self) -> Hint:
        """What follows the hint, as far as there is room."""
        return ()

    @property
    def typing(self) -> AmountBox | None:
        """The box, while it has the keyboard."""
        return self.box if self.player.turn else None

    def keys_to_explain(self) -> Sequence[BindingType]:
        keys = [*self.BINDINGS, *Controls.BINDINGS]
        return [key for key in keys if key is not SKIP or self.scene.has_own_pace]

    def is_box_key(self, key: str) -> bool:
        """Whether a letter is one of the box's own bindings, and not part of the amount."""
        return False

    # From the table

    def see(self, scene: Scene[PublicT]) -> None:
        """It draws nothing until `changed`."""
        box = self.box if self.bar.has_amount else None
        self.scene = scene
        self.follow(scene)
        if box and box is not self.typing:
            self.ignore_typing()

    def ignore_typing(self) -> None:
        """What was being typed in has gone, and the next few keys were meant for it."""
        self._still_typing_until = time.monotonic() + STILL_TYPING_S

    def uncover(self, unasked: bool = False) -> None:
        """Its buttons have appeared in place of something. If nobody asked, keys may be on their way too."""
        self._no_clicks_until = time.monotonic() + JUST_UNCOVERED_S
        if unasked:
            self._no_keys_until = self._no_clicks_until

    def expect_clicks(self) -> None:
        """The person asked for the buttons that have just appeared, and may be quick."""
        self._no_clicks_until = 0

    def tell(self, text: str, colour: str = "gold") -> None:
        if len(wrap(text, self.size.width - 2)) > (1 if self.bar.has_pad else self.bar.hint_rows):
            self.notify(text, severity="error" if colour == "bad" else "information", markup=False)
            return
        message = self._message = Words(text, colour)
        self.redraw()

        def fade() -> None:
            if self._message is message:
                self._message = None
                self.redraw()

        self.set_timer(MESSAGE_S, fade)

    def changed(self) -> None:
        had_other_buttons, self._has_other_buttons = self._has_other_buttons, bool(self._standing().buttons)
        if had_other_buttons and not self._has_other_buttons:
            self.uncover()
        narrow, tall = self.screen.has_class("-narrow"), self.screen.has_class("-tall")
        pad_row = 3 if self.app.size.height >= _FULL_PAD_FROM else 2
        bar = ActionBar(narrow, tall, self.narrow_rows, self.typing is not None, pad_row)
        if bar != self.bar:
            self.bar, self.styles.height = bar, bar.height
            self.post_message(self.Rearranged())
        self.redraw()

    def _paint_bar(self, canvas: Canvas) -> None:
        buttons, hint, is_urgent = self._standing()
        shown, shares = (self.buttons(), self.shares) if buttons is None else (buttons, (1, 1, 1))
        if buttons is None and not is_urgent:
            hint = [*(self.hint() or hint), *self.shortcuts()]
        self.bar.draw(canvas, shown, shares, [self._message] if self._message else hint)
        if self.bar.has_pad and self.typing:
            self.bar.draw_pad(canvas, self.sizes())

    # From the person

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "cancel":
            return self.typing is not None
        return self._is_listening and (action != "skip" or self.player.may_skip)

    @property
    def _is_listening(self) -> bool:
        return self.player.is_present and not self.is_covered and time.monotonic() >= self._no_keys_until

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(self.typing and character and character.isprintable())

    def on_key(self, event: events.Key) -> None:
        if time.monotonic() < self._still_typing_until:
            event.stop()
            if event.key in ("enter", "escape"):
                self._still_typing_until = 0
            return
        self._message = None
        if event.is_printable and event.character and self._takes(event.character):
            event.stop()
            self.action_type(event.character)
        self.changed()

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        self._message, self._still_typing_until = None, 0
        if time.monotonic() < self._no_clicks_until or self._is_stray_second_tap(Point(event.x, event.y)):
            event.prevent_default()
            self.tell("The buttons have just changed. Try again.")

    def _is_stray_second_tap(self, point: Point) -> bool:
        """The first of a double tap may put another button there, as Raise does."""
        if not (hotspot := self.hotspot_at(point)):
            return False
        # The bar grows upwards, so a place is counted from its foot.
        last, tap = (
            self._last_tap,
            _Tap(point.x, self.size.height - point.y, hotspot.action, time.monotonic()),
        )
        self._last_tap = tap
        is_same_place = abs(tap.x - last.x) <= 2 and tap.rows_up == last.rows_up
        return is_same_place and tap.action != last.action and tap.time - last.time < DOUBLE_TAP_S

    def on_paste(self, event: events.Paste) -> None:
        # An amount opens the box, as its first key would. Anything else must not take the keyboard.
        if self.typing or (
            self._is_listening and could_begin_amount(event.text) and len(event.text) <= LONGEST_AMOUNT
        ):
            self._message = None
            self.action_type(event.text)

    def _takes(self, character: str) -> bool:
        # Once an amount is begun, a letter is part of it: `1m` is not the least raise.
        if box := self.typing:
            return bool(box.typed) or not self.is_box_key(character)
        return self._is_listening and could_begin_amount(character)

    def action_skip(self) -> None:
        hand = self.scene.snapshot["hand_number"]
        if not (self.has_just_skipped and self._skipped[0] == hand):
            self._skipped = (hand, time.monotonic())
            self.player.skip()

    @property
    def has_just_skipped(self) -> bool:
        return time.monotonic() - self._skipped[1] < JUST_SKIPPED_S

    def action_type(self, text: str) -> None:
        if self.player.turn and not self.box:
            self.begin_amount()
        self._edit(lambda box: box.insert(text))

    def action_delete(self) -> None:
        self._edit(AmountBox.delete)

    def action_clear(self) -> None:
        self._edit(AmountBox.clear)

    def action_step(self, steps: int) -> None:
        self._edit(lambda box: box.step(steps))

    def action_choose(self, chips: int) -> None:
        self._edit(lambda box: box.choose(chips))

    def _edit(self, change: Callable[[AmountBox], None]) -> None:
        if self.box and self.player.turn:
            change(self.box)
        self.changed()

    def read_box(self, box: AmountBox) -> int | None:
        """None if it cannot be read, in which case the player is told why."""
        try:
            return box.read()
        except Refused as refused:
            self.tell(refused.advice, "bad")
            return None


# Whichever game a screen happens to show.
AnyControls = Controls[Any]
