"""All that can be done at a table besides playing, as buttons, and the person's settings."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList

from tui.preferences import SETTINGS
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.settings import SettingField
from tui.widgets.fields import ActionButton
from tui.widgets.key_bar import KeyBar

_CLOSING_KEYS = ("escape", "m", "q")


class MenuScreen(BaseScreen):
    """A button for each of some of the table's bindings. Their keys work here too."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "ActionButton"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(0, 1)", "choose", key_display="←↑↓→", priority=True),
        Binding("up", "move(0, -1)", show=False, priority=True),
        Binding("right", "move(1, 0)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("tab", "app.focus_next", show=False),
        Binding("shift+tab", "app.focus_previous", show=False),
        Binding(",".join(_CLOSING_KEYS), "close", "back"),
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
        # The first has the focus, so that a stray Enter does nothing else.
        self._buttons = [
            ActionButton("Back to the table", "close", "yes", can_focus=True),
            *(
                ActionButton(_words_of(each), f"pick({place})", can_focus=True)
                for place, each in enumerate(bindings)
            ),
        ]

    def compose(self) -> ComposeResult:
        yield TitleBar("Run the table" if self._for_host else "Menu")
        with VerticalScroll(can_focus=False):
            for setting in self._on_top:
                yield SettingField(setting, self.holecard.preferences)
            yield Grid(*self._buttons)
            for setting in () if self._for_host else SETTINGS:
                if setting not in self._on_top:
                    yield SettingField(setting, self.holecard.preferences)
        yield KeyBar()

    def rearrange(self) -> None:
        """A narrow window has no room for the keys, and is likely to have no keyboard."""
        for button, binding in zip(self._buttons[1:], self._offered, strict=True):
            shows_key = _has_key(binding) and not self.has_class("-narrow")
            key = f"[{self.app.get_key_display(binding)}] " if shows_key else ""
            button.label = Content(key + _words_of(binding))

    @property
    def _is_listing_choices(self) -> bool:
        """A setting's open list has its own use for the keys."""
        return isinstance(self.focused, OptionList)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "move" or not self._is_listing_choices

    def on_key(self, event: events.Key) -> None:
        if self._is_listing_choices:
            return
        for place, binding in enumerate(self._offered):
            if _has_key(binding) and binding.key == event.key:
                event.prevent_default().stop()
                self.action_pick(place)

    def action_move(self, across: int, down: int) -> None:
        """Among the buttons as they lie, and beyond the last or first of them to the settings."""
        if self.focused in self._buttons:
            columns, last = self.query_one(Grid).styles.grid_size_columns, len(self._buttons) - 1
            place = self._buttons.index(self.focused)
            to = place + across + down * columns
            self.set_focus(self._buttons[max(0, min(to, last))])
            if across or 0 <= to // columns <= last // columns:
                return
        if down > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_pick(self, place: int) -> None:
        if self.is_active:
            self.action_close()
            self._table.call_later(self._table.run_action, self._offered[place].action)


def _words_of(binding: Binding) -> str:
    return binding.description[0].upper() + binding.description[1:]


def _has_key(binding: Binding) -> bool:
    return binding.key not in ("", *_CLOSING_KEYS)
