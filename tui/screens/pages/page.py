"""What every page shares: its layout, scrolling and closing."""

from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalGroup, VerticalScroll

from tui.screens.base import BaseScreen, TitleBar
from tui.widgets.key_bar import KeyBar


class Page(BaseScreen):
    """Two columns, which stack in a narrow window. The arrows scroll, and Enter or any letter closes."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_on", "scroll", key_display="↑↓", priority=True),
        Binding("escape,enter", "close", "back"),
    ]

    heading: str
    gives_way = True

    def compose(self) -> ComposeResult:
        yield TitleBar(self.heading)
        with VerticalScroll():
            yield from self.compose_sheet()
        yield KeyBar()

    def compose_sheet(self) -> ComposeResult:
        with VerticalGroup(id="sheet"):
            with Container(id="columns"):
                with VerticalGroup(id="left"):
                    yield from self.compose_left()
                with VerticalGroup(id="right"):
                    yield from self.compose_right()
            yield from self.compose_below()

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.key not in self.active_bindings:
            event.stop()
            self.action_close()

    def action_scroll_on(self) -> None:
        self.query_one(VerticalScroll).scroll_down(animate=False, immediate=True)

    def compose_left(self) -> ComposeResult:
        raise NotImplementedError

    def compose_right(self) -> ComposeResult:
        raise NotImplementedError

    def compose_below(self) -> ComposeResult:
        """Across both columns."""
        yield from ()
