"""The Textual application: the look of things, and the way out."""

import asyncio
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from table.files import open_private
from table.storage.folder import RoomFolder
from tui.felt.look import Look
from tui.keyboard import TerminalDriver
from tui.preferences import Preferences
from tui.widgets.picture import Picture


class HolecardApp(App[str]):
    """It returns a line to print once the terminal is restored."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "interrupt", priority=True)]
    CSS = "Screen { overflow: hidden hidden; }"

    def __init__(
        self,
        first: Callable[[], Screen[None]],
        folder: RoomFolder,
        preferences: Preferences,
        for_guest: bool = False,
    ) -> None:
        self.folder, self.preferences = folder, preferences
        # The look picks its own colours for each depth, so Textual must leave them alone.
        super().__init__(TerminalDriver, ansi_color=True)
        colours = None if os.environ.get("NO_COLOR") else self.console.color_system or "standard"
        self.look = Look(preferences.deck, colours)
        self.for_guest = for_guest
        # Something the person should note down.
        self.reminder = ""
        # Whether the table under the top screen is waiting for the person.
        self.awaited = False
        self._first = first
        self._window_title = ""

    def on_mount(self) -> None:
        # A seat is kept: only leaving on purpose gives it up.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)
        self.push_screen(self._first())

    def on_unmount(self) -> None:
        self.set_window_title("")

    def _fatal_error(self) -> None:
        # Textual's own report prints every local variable, and a token may be one of them.
        report = "".join(traceback.format_exception(self._exception)) if self._exception else ""
        with suppress(OSError):
            path = self.folder.file("screen.log")
            with open(path, "a", encoding="utf-8", opener=open_private) as log:
                log.write(report)
            if not self.for_guest:
                self._exit_renderables.append(
                    Text(f"Sorry, the screen failed. Your seat is kept. See {path}.")
                )
        self._close_messages_no_wait()

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Nothing on a screen may start the host's browser."""

    def action_interrupt(self) -> None:
        self.screen.post_message(Picture.Clicked(("ctrl+c",)))

    def prefer(self, **changes: object) -> None:
        vars(self.preferences).update(changes)
        if not self.for_guest:
            Preferences.remember(self.folder, **changes)
        self.look = Look(self.preferences.deck, self.look.colours)
        for picture in self.screen.query(Picture):
            picture.redraw()

    def ring(self) -> None:
        if self.preferences.bell:
            self.bell()

    def set_window_title(self, title: str) -> None:
        if title != self._window_title and self._driver and not self.is_headless:
            self._driver.write(f"\x1b]2;{title}\x1b\\")
        self._window_title = title
