"""A question over another screen, answered by one key or tap. Any other key takes it back."""

from collections.abc import Callable
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.widgets import Static

from tui.screens.base import BaseScreen
from tui.widgets.fields import ActionButton


class Reply(NamedTuple):
    """One way to answer, and what then happens."""

    key: str
    label: str
    then: Callable[[], object] = lambda: None
    tone: str = ""


class Question(BaseScreen):
    """`interrupted` is what Ctrl-C does."""

    def __init__(self, text: str, *replies: Reply, interrupted: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._text, self._interrupted = text, interrupted
        self._replies = {reply.key.lower(): reply for reply in replies}

    def compose(self) -> ComposeResult:
        with VerticalGroup():
            yield Static(Content(self._text))
            for key, reply in self._replies.items():
                yield ActionButton(f"[{reply.key}] {reply.label}", f"reply('{key}')", reply.tone)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_reply(event.key)

    def action_reply(self, key: str) -> None:
        if self.is_active:
            self.action_close()
            if key in self._replies:
                self._replies[key].then()

    def action_interrupt(self) -> None:
        self.action_close()
        self._interrupted()
