"""A line to pass on or to keep: the invitation, or a rejoin code."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tui.screens.pages.page import Page


class CopyPage(Page):
    """The line, whole at any width, to copy. It stays when a turn comes, since it may not be shown again."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "copy")]

    gives_way = False

    def __init__(self, heading: str, label: str, line: str, about: str = "") -> None:
        super().__init__()
        self.heading, self._label, self._line, self._about = heading, label, line, about

    def compose_left(self) -> ComposeResult:
        yield Static(Content(self._label), classes="heading")
        yield Static(Content(self._line))

    def compose_right(self) -> ComposeResult:
        if self._about:
            yield Static(Content(self._about), classes="paragraph")
        if not self.holecard.web_page:
            yield Static(
                "Press c to copy it, or drag across it. If your terminal does not let programs copy, "
                "hold Shift as you drag.",
                classes="quiet",
            )

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._line)
        self.notify("Copied.")
