"""Fields for a person's own settings. A change takes effect at once, and is remembered."""

from typing import cast

from textual.widgets import Select

from tui.app import HolecardApp
from tui.preferences import SETTINGS, Preferences
from tui.widgets.fields import Choice, Field

_WORDS = {"bb": "Big blinds", "ascii": "ASCII"}


class SettingField(Field):
    """The choice for one preference."""

    def __init__(self, setting: str, preferences: Preferences) -> None:
        values = {_WORDS.get(word, word.capitalize()): value for word, value in SETTINGS[setting].items()}
        self._setting, self._choice = setting, Choice(values, getattr(preferences, setting))
        super().__init__(setting.capitalize(), self._choice)

    def on_mount(self) -> None:
        self.watch(self.app, "preferred", self._follow, init=False)

    def _follow(self) -> None:
        self._choice.choose(getattr(cast(HolecardApp, self.app).preferences, self._setting))

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        cast(HolecardApp, self.app).prefer(**{self._setting: self._choice.chosen})
