"""The bottom line of a table, while it takes chat, a number of chips or a command."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.widgets import Input, Label

from tui.widgets.fields import ActionButton, TextField

Purpose = Literal["chat", "command", "buy"]

_LABELS = {"chat": "Say", "command": "Command", "buy": "Buy chips"}


class Prompt(HorizontalGroup):
    """While it is open it keeps every letter, even when the turn arrives. Unsent chat is kept as a draft."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "screen.close_prompt", show=False)]

    @dataclass
    class Entered(Message):
        """A line is finished. The prompt stays open, so that a mistake can be put right."""

        purpose: Purpose
        text: str

    def __init__(self) -> None:
        super().__init__()
        # None while it is closed.
        self.purpose: Purpose | None = None
        self.draft = ""
        self.field = TextField()
        self.field.select_on_focus = False

    def compose(self) -> ComposeResult:
        yield Label(classes="heading")
        yield self.field
        yield ActionButton("OK", "submit_prompt", "yes")
        yield ActionButton("Esc", "close_prompt")

    def open(self, purpose: Purpose, suggestion: str = "") -> None:
        """The first thing typed replaces a `suggestion`."""
        self.close()
        self.purpose, self.field.value = purpose, self.draft if purpose == "chat" else suggestion
        self.query_one(Label).update(_LABELS[purpose])
        self.field.action_end()
        if suggestion:
            self.field.select_all()

    def close(self) -> None:
        if self.purpose == "chat":
            self.draft = self.field.value
        self.purpose = None

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.purpose:
            self.post_message(self.Entered(self.purpose, event.value.strip()))
