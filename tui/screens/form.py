"""What the screens with a form share: its keys, a word on how things went, and waiting for the dealer."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from table.errors import Failed, Refused
from tui.screens.base import BaseScreen, TitleBar
from tui.widgets.fields import ActionButton, Field, Notice
from tui.widgets.key_bar import KeyBar

FoundT = TypeVar("FoundT")


class FormScreen(BaseScreen):
    """A screen with a form that Enter submits."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "app.focus_next", "next", key_display="↑↓", tooltip="Move between the lines"),
        Binding("up,shift+tab", "app.focus_previous", show=False),
        Binding("enter", "submit", show=False),
    ]

    # What it says while it waits for the dealer.
    busy_words = "Shuffling up…"

    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice()
        self.busy = False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # Anything else could talk to the dealer too, on the socket that another thread is using.
        return not self.busy or action in ("interrupt", "quit")

    def action_interrupt(self) -> None:
        self.app.exit("")

    def action_submit(self) -> None:
        raise NotImplementedError

    async def on_input_submitted(self) -> None:
        await self.run_action("submit")

    def walk_in(self, go: Callable[[], FoundT], arrive: Callable[[FoundT], None]) -> None:
        """`go` talks to the dealer, so it runs in a thread. Unlike a look-up, keys do not wait for it."""

        def work() -> None:
            try:
                self.call_later(finish, arrive, go())
            except (Refused, Failed, OSError) as failure:
                self.call_later(finish, self.turned_away, failure)

        def finish(then: Callable[[FoundT], None], found: FoundT) -> None:
            self.busy = False
            self.notice.say("")
            self.refresh_bindings()
            then(found)

        self.busy = True
        self.notice.say(self.busy_words, "gold")
        self.run_worker(work, thread=True)

    def turned_away(self, failure: Exception) -> None:
        self.notice.complain(failure)


class SmallForm(FormScreen):
    """A form with one button, over another screen."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "back")]

    def __init__(self, heading: str, button: str) -> None:
        super().__init__()
        self._heading, self._button = heading, button

    def compose(self) -> ComposeResult:
        yield TitleBar(self._heading)
        with VerticalScroll(can_focus=False), VerticalGroup(classes="form"):
            yield from self.compose_fields()
            yield ActionButton(f"[Enter] {self._button}", "submit", "gold")
        yield self.notice
        yield KeyBar()

    def compose_fields(self) -> ComposeResult:
        raise NotImplementedError


class ErrandForm(SmallForm, Generic[FoundT]):
    """It runs an errand that reads its fields. If that is refused it stays open, to be put right."""

    busy_words = "One moment…"

    def __init__(
        self,
        heading: str,
        button: str,
        fields: Mapping[str, Widget],
        errand: Callable[[], FoundT],
        done: Callable[[FoundT], object],
        about: str = "",
    ) -> None:
        """`fields` are by their labels."""
        super().__init__(heading, button)
        self._fields, self._errand, self._done, self._about = fields, errand, done, about

    def compose_fields(self) -> ComposeResult:
        if self._about:
            yield Static(Content(self._about), classes="paragraph")
        for label, widget in self._fields.items():
            yield Field(label, widget)

    def action_interrupt(self) -> None:
        self.action_close()

    def action_submit(self) -> None:
        self.walk_in(self._errand, self._finish)

    def _finish(self, found: FoundT) -> None:
        self.action_close()
        self._done(found)
