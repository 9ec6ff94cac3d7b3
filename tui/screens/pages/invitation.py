"""The line that the host passes to friends."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Label, Static

from tui.screens.pages.page import Page


class InvitationPage(Page):
    """The invitation, whole at any width, to copy."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "copy")]

    heading = "Invitation"

    def __init__(self, line: str) -> None:
        super().__init__()
        self._line = line

    def compose_left(self) -> ComposeResult:
        yield Label("Friends play with", classes="heading")
        yield Static(Content(self._line))

    def compose_right(self) -> ComposeResult:
        yield Static(
            "Press c to copy it, or drag across it. If your terminal does not let programs copy, "
            "hold Shift as you drag.",
            classes="quiet",
        )

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._line)
        self.notify("Copied.")
