"""What every screen shares."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, TypeVar, cast

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from table.errors import Failed, Refused
from tui.app import HolecardApp
from tui.felt.scale import NARROW_BELOW
from tui.screens.compositor import ExactCompositor

FoundT = TypeVar("FoundT")
WIDE_FROM, LOW_BELOW, TALL_FROM = 110, 18, 32
TURN_ALERT = "It is your turn. Esc goes back."


class BaseScreen(Screen[None], inherit_bindings=False):
    """The base of every screen."""

    # Read on first use. With `CSS_PATH`, Textual would parse every sheet again and restyle the whole app.
    STYLESHEET: ClassVar[Path | None] = None
    # Whether it closes when the viewer's turn comes at the table under it.
    gives_way = False

    def __init__(self) -> None:
        super().__init__()
        self._compositor = ExactCompositor()
        for kind in reversed(type(self).__mro__):
            if (sheet := vars(kind).get("STYLESHEET")) and not self.app.stylesheet.has_source(str(sheet)):
                self.app.stylesheet.read(sheet)
        # Textual's breakpoints come after the first layout, and so would style every widget twice.
        self._classify(self.app.size)

    def _classify(self, size: Size) -> None:
        width, height = size
        classes = {"-narrow": width < NARROW_BELOW, "-wide": width >= WIDE_FROM}
        classes |= {"-low": height < LOW_BELOW, "-tall": height >= TALL_FROM}
        self.update_classes(classes, update=self.is_attached)

    def on_resize(self, event: events.Resize) -> None:
        self._classify(event.size)
        self.rearrange()
        # Textual now lays out the screens that show through this one, and drops the frame that they had due.
        for screen in self.app.screen_stack[:-1]:
            screen.check_idle()

    def rearrange(self) -> None:
        """The window has changed its size."""

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # A change of look has reached every screen already.
        event.refresh_styles = False

    @property
    def holecard(self) -> HolecardApp:
        return cast(HolecardApp, self.app)

    def action_close(self) -> None:
        """Back to the screen underneath, or out if there is only Textual's own blank one."""
        if self.is_active:
            if len(self.app.screen_stack) > 2:
                self.app.pop_screen()
            else:
                self.app.exit("")

    def come_to_front(self) -> None:
        """Close every screen that is over this one."""
        while not self.is_active:
            self.app.pop_screen()

    def action_interrupt(self) -> None:
        """Ctrl-C."""
        self.action_close()

    def complain(self, failure: Exception) -> None:
        self.notify(str(failure), severity="error", markup=False)

    def look_up(
        self,
        find: Callable[[], FoundT],
        show: Callable[[FoundT], object],
        failed: Callable[[Exception], None],
    ) -> None:
        """`find` reads the disk or asks the dealer, so it runs in a thread. The other two do not."""
        # The screen may have closed by the time that the thread is done.
        app, shown = self.holecard, asyncio.get_running_loop().create_future()

        def finish(then: Callable[[], object]) -> None:
            if self in app.screen_stack:
                then()
            shown.set_result(None)

        def work() -> None:
            try:
                found = find()
            except (Refused, Failed, OSError) as failure:
                app.call_later(finish, partial(failed, failure))
            else:
                app.call_later(finish, partial(show, found))

        app.input_queue.wait_for(shown)
        app.run_worker(work, thread=True)


def bindings_in_use(node: DOMNode, *classes: type[DOMNode]) -> list[Binding]:
    """Those that these of its classes declare, and that would work just now."""
    declared = (each for owner in classes for each in owner.BINDINGS if isinstance(each, Binding))
    return [binding for binding in declared if node.check_action(binding.action, ())]


class TitleBar(Widget):
    """The top line of a screen that is not a table. Over a table, it says when the viewer's turn has come."""

    ALLOW_SELECT = False

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title, self._about, self._note = title, "", ""

    def on_mount(self) -> None:
        self.watch(self.app, "awaited", self._alert)

    def _alert(self, is_awaited: bool) -> None:
        self.set_class(is_awaited, "-alert")

    def show(self, about: str, note: str = "") -> None:
        """The `note` goes at the right, if there is room."""
        self._about, self._note = about and f" · {about}", note
        self.refresh()

    def render(self) -> Content:
        if self.has_class("-alert"):
            return Content(TURN_ALERT)
        gap = self.size.width - cell_len(self._title + self._about + self._note)
        note = " " * gap + self._note if gap > 1 else ""
        return Content.assemble((self._title, "bold $gold"), self._about, (note, "$dim"))
