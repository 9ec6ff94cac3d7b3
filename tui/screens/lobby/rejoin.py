"""Coming back under a name that the room knows: with its rejoin code, or by asking the host."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from table.protocol.replies import KnockReply
from table.text import name_key
from tui.screens.base import TitleBar
from tui.screens.form import FormScreen
from tui.visit.visit import Visit
from tui.widgets.fields import ActionButton, Field, TextField
from tui.widgets.key_bar import KeyBar
from tui.words.arrival import describe_claim


class RejoinScreen(FormScreen):
    """It closes, and calls `let_in`, once the name is theirs.

    `person` has the name that was `typed`, or once had it. If it is empty, only a code can say who this is.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "choose another name")]
    busy_words = "Checking…"

    def __init__(self, visit: Visit, typed: str, person: str, let_in: Callable[[], None]) -> None:
        super().__init__()
        self._visit, self._typed, self._claimed, self._let_in = visit, typed, person, let_in
        self._code = TextField(placeholder="xxxx.xxxx")
        self._knocking: Timer | None = None

    def compose(self) -> ComposeResult:
        about = describe_claim(self._typed, self._claimed)
        yield TitleBar("Welcome back?")
        with VerticalScroll(can_focus=False), VerticalGroup(classes="form"):
            yield Static(Content(about), classes="paragraph")
            yield Field("Rejoin code", self._code)
            yield ActionButton("Come back", "submit", "gold")
            if self._claimed:
                yield ActionButton("No code? Ask the host", "knock", "more", can_focus=True)
            if self._claimed and name_key(self._claimed) != name_key(self._typed):
                yield ActionButton("I am someone else", "inherit", can_focus=True)
            yield ActionButton("Choose another name", "close", can_focus=True)
            yield self.notice
        yield KeyBar()

    def action_submit(self) -> None:
        if self._code.value.strip() or not self._claimed:
            self.walk_in(
                partial(self._visit.rejoin, self._claimed, self._code.value), lambda _: self._go_in()
            )
        else:
            self.notice.say("Type your code, or press Down and Enter to ask the host.", "gold")

    def turned_away(self, failure: Exception) -> None:
        self._stop_knocking()
        self._code.select_all()
        super().turned_away(failure)

    def action_inherit(self) -> None:
        self._visit.inherited_name = self._typed
        self._go_in()

    def action_knock(self) -> None:
        self._knocking = self._knocking or self.set_interval(1, self._knock)
        self._knock()

    def _knock(self) -> None:
        if not self.busy:
            self.look_up(partial(self._visit.knock, self._claimed), self._hear, self.turned_away)

    def _hear(self, reply: KnockReply) -> None:
        match reply["state"]:
            case "waiting":
                self.notice.say(
                    f"Waiting for the host. Tell them that you are number {reply['number']}.", "gold"
                )
            case "after_the_hand":
                self.notice.say("The host has said yes. You come in when the hand in play is over.", "good")
            case "turned_away":
                self._stop_knocking()
                self.notice.say("The host has said no. Give a code, or choose another name.", "bad")
            case "in":
                self._go_in()

    def _stop_knocking(self) -> None:
        if self._knocking:
            self._knocking.stop()
        self._knocking = None

    def _go_in(self) -> None:
        if self.is_active:
            self.action_close()
            self._let_in()
