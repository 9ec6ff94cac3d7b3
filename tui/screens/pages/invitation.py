"""The host's page of ways in."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from tui.screens.pages.copy import CopyPage
from tui.visit.invitation import Invitation, Purpose
from tui.words.qr import qr_code


class InvitationPage(CopyPage):
    """The link with its QR code, and the line for SSH. `c` copies the link, or else the line."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "copy_ssh", "copy the ssh line")]

    def __init__(self, invitation: Invitation, purpose: Purpose) -> None:
        label = f"Friends {purpose} {'at' if invitation.web else 'with'}"
        super().__init__("Invitation", label, invitation.web or invitation.ssh or "")
        self._link, self._ssh_too = invitation.web, invitation.ssh if invitation.web else None

    def compose_left(self) -> ComposeResult:
        yield from super().compose_left()
        if self._ssh_too:
            yield Static(Content(f"or with {self._ssh_too}"))
        if self._link and not self.holecard.look.ascii:
            yield Static(Content(qr_code(self._link)), id="qr")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "copy_ssh" or bool(self._ssh_too)

    def action_copy_ssh(self) -> None:
        self.app.copy_to_clipboard(self._ssh_too or "")
        self.notify("Copied.")
