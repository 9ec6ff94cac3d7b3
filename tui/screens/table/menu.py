"""All that can be done at a table besides playing, as buttons, and the person's settings."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.screen import Screen

from tui.preferences import SETTINGS
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.settings import SettingField
from tui.widgets.fields import ActionButton
from tui.widgets.key_bar import KeyBar


class MenuScreen(BaseScreen):
    """A button for each of some of the table's bindings."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "ActionButton"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "app.focus_next", "next"),
        Binding("up,shift+tab", "app.focus_previous", show=False),
        Binding("escape,m,q", "close", "back"),
    ]
    gives_way = True

    def __init__(
        self,
        table: Screen[None],
        bindings: Sequence[Binding],
        for_host: bool = False,
        has_own_pace: bool = False,
    ) -> None:
        super().__init__()
        self._table, self._offered, self._for_host = table, bindings, for_host
        # A phone has to scroll to the settings, so the one that matters in a quick game goes on top.
        self._on_top = ["speed"] if has_own_pace else []

    def compose(self) -> ComposeResult:
        yield TitleBar("Run the table" if self._for_host else "Menu")
        with VerticalScroll(can_focus=False):
            for setting in self._on_top:
                yield SettingField(setting, self.holecard.preferences)
            with Grid():
                # It has the focus, so that a stray Enter does nothing else.
                yield ActionButton("Back to the table", "close", "yes", can_focus=True)
                for place, binding in enumerate(self._offered):
                    label = binding.description[0].upper() + binding.description[1:]
                    yield ActionButton(label, f"pick({place})", can_focus=True)
            for setting in () if self._for_host else SETTINGS:
                if setting not in self._on_top:
                    yield SettingField(setting, self.holecard.preferences)
        yield KeyBar()

    def action_pick(self, place: int) -> None:
        if self.is_active:
            self.action_close()
            self._table.call_later(self._table.run_action, self._offered[place].action)
