"""The bottom line of a table, while it takes chat, a number of chips or a command."""

from functools import partial
from typing import ClassVar, Literal, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import Button, Label

from table.amounts import read_amount
from table.client.client import Answer
from table.errors import Refused
from table.protocol.replies import EmptyReply
from table.protocol.requests import BuyRequest, ChatRequest
from table.protocol.snapshot import big_blind_of
from table.validation import MOST_CHIPS
from tui.app import HolecardApp
from tui.felt.buttons import Hint, Words
from tui.games.controls import AnyControls
from tui.preferences import SETTINGS
from tui.screens.table.commands import ACTIONS, change_setting, command_hint, send_command
from tui.screens.table.roles import runs_table
from tui.visit.link import TableLink
from tui.widgets.fields import ActionButton, TextField

Purpose = Literal["chat", "command", "buy"]

_LABELS = {"chat": "Say", "command": "Command", "buy": "Buy chips"}
_NOT_FOR_YOU = {
    "seat": "You have no seat that can be changed.",
    "code": "You are watching without a name, so there is nothing to come back to.",
    "deal": "A deal is for those who are still in at a tournament's final table.",
    "invite": "Only the host can hand out invitations.",
}


class Prompt(HorizontalGroup):
    """While it is open it keeps every letter, even when the turn arrives. Unsent chat is kept as a draft."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "screen.close_prompt", show=False)]

    class Finished(Message):
        """Its line has been dealt with, and it can be closed."""

    def __init__(self, controls: AnyControls, link: TableLink) -> None:
        super().__init__()
        self._controls, self._player, self._link = controls, controls.player, link
        # None while it is closed.
        self.purpose: Purpose | None = None
        self.draft = self._refused = ""
        self.field = TextField()
        self.field.select_on_focus = False

    def compose(self) -> ComposeResult:
        yield Label(classes="heading")
        yield self.field
        yield ActionButton("-", "", "step", id="fewer")
        yield ActionButton("+", "", "step", id="more")
        yield ActionButton("OK", "submit_prompt", "yes")
        yield ActionButton("Esc", "close_prompt")

    def open(self, purpose: Purpose, suggestion: str = "") -> None:
        """The first thing typed replaces a `suggestion`, unless that is the start of a command."""
        self.close()
        if purpose == "chat":
            suggestion, self._refused = "" if self.draft else self._refused, ""
        self.purpose, self.field.value = purpose, suggestion or (self.draft if purpose == "chat" else "")
        self.set_class(purpose == "buy", "-buying")
        self.query_one(Label).update(_LABELS[purpose])
        self.field.action_end()
        if suggestion and purpose != "command":
            self.field.select_all()

    def close(self) -> None:
        if self.purpose == "chat":
            self.draft = self.field.value
        self.purpose = None

    def on_button_pressed(self, event: Button.Pressed) -> None:
        """Chips to buy are stepped by a tenth of the usual buy-in, so that a phone needs no keyboard."""
        assert self._player.scene
        step = max(1, self._player.scene.snapshot["buy_in"]["usual"] // 10)
        chips = int(self.field.value) if self.field.value.isdecimal() else 0
        self.field.value = str(max(step, chips + (step if event.button.id == "more" else -step)))
        self.field.select_all()

    def hint(self) -> Hint:
        scene = self._player.scene
        if self.purpose and self._player.turn:
            return [Words("Your turn. Esc to act.", "gold")]
        if self.purpose != "command":
            return []
        return [
            Words(command_hint(bool(scene and runs_table(scene.snapshot, self._link.who)), self.field.value))
        ]

    def on_input_changed(self) -> None:
        if self.purpose == "command":
            self._controls.redraw()

    async def on_input_submitted(self) -> None:
        text = self.field.value.strip()
        if self.purpose == "buy" and text and not self._buy(text):
            return
        self.field.clear()
        self.post_message(self.Finished())
        if self.purpose == "chat" and text:
            self._player.ask(ChatRequest(self._player.table, text), partial(self._keep_unsent, text))
        elif self.purpose == "command" and text:
            await self.obey(text)

    def _buy(self, text: str) -> bool:
        """Whether the amount could be read. If not, the line stays open to be put right."""
        assert self._player.scene
        try:
            chips = read_amount(text, big_blind=big_blind_of(self._player.scene.snapshot))
        except Refused as refused:
            self._controls.tell(refused.advice, "bad")
            return False
        self._player.ask(BuyRequest(self._player.table, min(MOST_CHIPS, chips)))
        return True

    def _keep_unsent(self, text: str, answer: Answer[EmptyReply]) -> None:
        if isinstance(answer, Exception):
            self._refused = text

    async def obey(self, text: str) -> None:
        words = text.lower().split()
        if words[0] in SETTINGS:
            self._controls.tell(change_setting(cast(HolecardApp, self.app), text))
        elif action := ACTIONS.get(" ".join(words)):
            if not await self.app.run_action(action, self.screen):
                self._controls.tell(_NOT_FOR_YOU.get(words[0], "Only the host may do that."))
        elif not self._link.who:
            self._controls.tell(command_hint(runs_table=False))
        else:
            send_command(self._controls, text)
