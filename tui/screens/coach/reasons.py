"""One verdict, on a page of its own."""

from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tui.screens.base import BaseScreen, TitleBar, bindings_in_use
from tui.screens.coach.advice import AdvicePanel, Shown
from tui.screens.pages.help import HelpPage
from tui.widgets.key_bar import KeyBar
from tui.words.coach import GUIDE

SHEET = Path(__file__).with_name("coach.tcss")


class ReasonsPage(BaseScreen):
    """The moves and the ranges, for a window that has no room for them beside the table."""

    STYLESHEET = SHEET
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn_range(-1)", show=False),
        Binding("right,space", "turn_range(1)", "other range", key_display="←→"),
        Binding("question_mark", "help", "help"),
        Binding("escape,enter,q,w,i", "close", "back"),
    ]
    gives_way = True

    def __init__(self, shown: Shown, about: str) -> None:
        super().__init__()
        self._shown, self._about, self._panel = shown, about, AdvicePanel()

    def compose(self) -> ComposeResult:
        yield TitleBar("Why")
        yield self._panel
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(TitleBar).show(self._about)
        self._panel.show(self._shown)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "turn_range" or len(self._shown.verdict["ranges"]) > 1

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"Why": bindings_in_use(self, ReasonsPage)}, Text(GUIDE)))

    def action_turn_range(self, steps: int) -> None:
        self._panel.action_turn_range(steps)
