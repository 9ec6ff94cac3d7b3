"""The Textual application: the look of things, the keyboard, and the way out."""

import asyncio
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from rich.color import ColorSystem
from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.reactive import var
from textual.screen import Screen
from textual.widgets import Input

from table.private_files import open_private
from table.storage.folder import RoomFolder
from tui.browser import Located, Typing, WebPage
from tui.felt.look import Look
from tui.keyboard.order import InputQueue
from tui.keyboard.reader import TerminalDriver
from tui.preferences import Preferences, PreferencesFile
from tui.widgets.styling import AsciiFilter, css_variables

CODE_SHOWN_S = 30
# Textual has the alternate screen on, and wrapping off.
_TO_SCROLLBACK, _TO_SCREEN = "\x1b[?1049l\x1b[?7h", "\x1b[?7l\x1b[?1049h"
_KEY_NAMES = {"enter": "Enter", "escape": "Esc", "tab": "Tab", "pageup": "PgUp", "pagedown": "PgDn"}


class HolecardApp(App[str], inherit_bindings=False):
    """It returns a line to print once the terminal is restored."""

    CSS_PATH = Path(__file__).with_suffix(".tcss")
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(
            "ctrl+c,ctrl+q",
            "interrupt",
            "Go back or leave; with text selected, copy",
            show=False,
            priority=True,
        ),
        Binding("ctrl+z", "suspend", "Suspend, until the shell's fg", show=False, priority=True),
    ]

    # Whether the table under the top screen is waiting for the person.
    awaited = var(False)
    look: var[Look] = var(Look(), init=False)
    # It counts the changes to `preferences`, so that they can be watched.
    preferred = var(0, init=False)

    def __init__(
        self,
        first: Callable[[], Screen[None]],
        folder: RoomFolder,
        preferences: Preferences,
        guest_file: PreferencesFile | None = None,
        in_browser: bool = False,
    ) -> None:
        """With a `guest_file` it is a guest's screen, which may do nothing on the host's machine."""
        # The look picks its own colours for each depth, so Textual must leave them alone.
        super().__init__(TerminalDriver, ansi_color=True)
        self.folder, self.preferences, self.for_guest = folder, preferences, guest_file is not None
        self.preferences_file = guest_file or PreferencesFile.of_user(folder)
        self.set_reactive(
            HolecardApp.look,
            self._look_in(None if self.no_color else self.console.color_system or "standard"),
        )
        self.stylesheet.set_variables(self.get_css_variables())
        self.animation_level = "none"
        self.input_queue = InputQueue(self)
        # A guest's who has no key, once it proves a name.
        self.rejoin_code = ""
        # The last night whose end this person has seen, or that was over before they came.
        self.night_seen: int | None = None
        self.web_page = WebPage(self._write) if in_browser else None
        # A finger does not move away after a tap, so a tooltip would stay over whatever is there.
        self._disable_tooltips = in_browser
        self._first = first
        self._window_title = ""

    def on_mount(self) -> None:
        # A seat is kept: only leaving on purpose gives it up.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)
        # Or an action would wait 5 ms at a time behind the drawing of it, for the thread that sends it.
        sys.setswitchinterval(0.0005)
        if self.for_guest and self.look.colours == "256" and isinstance(self._driver, TerminalDriver):
            self._driver.ask_for_true_colour()
        # Not now, when Textual would throw away its first paint.
        self.call_later(self._open_first_screen)

    def _open_first_screen(self) -> None:
        self.push_screen(self._first())
        self.input_queue.start()
        self.call_after_refresh(_collect_only_new_garbage)

    def on_unmount(self) -> None:
        self.input_queue.stop()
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
                    Text(f"Sorry, the screen failed. Any seat of yours is kept. See {path}.")
                )
        self._close_messages_no_wait()

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Nothing on a screen may start the host's browser."""

    def _write(self, sequence: str) -> None:
        if self._driver and not self.is_headless:
            self._driver.write(sequence)

    def post_display_hook(self) -> None:
        if self.web_page and len(self.screen_stack) > 1:
            field = self.focused if isinstance(self.focused, Input) else None
            places = (each.whereabouts for each in reversed(self.screen_stack) if isinstance(each, Located))
            self.web_page.follow(
                Typing(cells=field.region, is_empty=not field.value) if field else None,
                next(places, None),
            )

    # The keyboard

    async def on_event(self, event: events.Event) -> None:
        # A screen that opened while another window was in front would otherwise be left with no focus.
        if isinstance(event, events.AppBlur) or self.input_queue.holds(event):
            return
        # A binding would take the screen's own Esc out of the footer.
        if isinstance(event, events.Key) and event.key == "escape" and self._shows_code:
            self.clear_notifications()
        else:
            await super().on_event(event)
        if isinstance(event, events.MouseUp):
            # A finger lifts without moving away, so nothing is lit again until the pointer moves.
            self._set_mouse_over(None, None)

    def get_key_display(self, binding: Binding) -> str:
        shown = binding.key_display or _KEY_NAMES.get(binding.key)
        return shown or super().get_key_display(binding).replace("^", "Ctrl-")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "suspend" or not self.for_guest

    async def action_interrupt(self) -> None:
        if self.copy_selection():
            self.screen.clear_selection()
        else:
            await self.screen.run_action("interrupt")

    def action_suspend(self) -> None:
        """As the terminal itself would: `make` or `uv` must stop too, or the shell never gets its turn."""
        with self.suspend():
            textuals = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, textuals)

    def on_text_selected(self) -> None:
        self.copy_selection()

    def copy_selection(self) -> bool:
        if selected := self.screen.get_selected_text():
            self.copy_to_clipboard(selected)
        return bool(selected)

    # The look

    def _look_in(self, colours: str | None) -> Look:
        chosen = self.preferences
        return Look(chosen.deck, colours, chosen.theme, stacks_in_blinds=chosen.stacks == "bb")

    def prefer(self, **changes: object) -> None:
        vars(self.preferences).update(changes)
        self.preferences_file.remember(**changes)
        self.look = self._look_in(self.look.colours)
        self.preferred += 1

    def on_has_true_colour(self) -> None:
        if self.look.colours:
            # Rich reads the depth once, from the environment, and has no setter.
            self.console._color_system = ColorSystem.TRUECOLOR
            self.look = self._look_in("truecolor")

    def watch_look(self) -> None:
        self.refresh_css(animate=False)
        for screen in self.screen_stack:
            for widget in screen.query("*"):
                widget.refresh()

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | css_variables(self.look)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *([AsciiFilter()] if self.look.ascii else [])]

    # Calling for attention

    def tell_rejoin_code(self, name: str) -> None:
        """Once, and not for long, since the screen may be shared."""
        words = f"To come back as {name}, your rejoin code is"
        self.notify(
            f"{words} {self.rejoin_code}\nNote it down. Esc hides it; the menu has it.",
            timeout=CODE_SHOWN_S,
            markup=False,
        )
        # Also behind the screen, where it is still to be seen after a dropped connection.
        self._write(f"{_TO_SCROLLBACK}{words}\r\n{self.rejoin_code}\r\n{_TO_SCREEN}")
        self.screen.refresh(layout=True)

    @property
    def _shows_code(self) -> bool:
        return any(self.rejoin_code and self.rejoin_code in each.message for each in self._notifications)

    def ring(self) -> None:
        if self.preferences.bell:
            self.bell()

    def set_window_title(self, title: str) -> None:
        if title != self._window_title:
            self._write(f"\x1b]2;{title}\x1b\\")
        self._window_title = title


def _collect_only_new_garbage() -> None:
    """A sweep of all that has been loaded would otherwise stall a turn now and then."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()
