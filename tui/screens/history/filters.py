"""The fields that narrow the history."""

from typing import Any, ClassVar, cast, get_args

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid
from textual.widget import Widget

from table.amounts import read_amount
from table.games.registry import GAMES
from table.histories.dates import days_of
from table.histories.reader import History
from table.protocol.history import HandFilter, Result
from table.validation import MOST_CHIPS
from tui.widgets.fields import Choice, Field, TextField
from tui.words.filters import CURRENCIES, DATES, HOLDINGS, POSITIONS, SIZES

_LABELS = {
    "table": "Table", "player": "Player", "date": "Date", "least_pot": "Least pot", "game": "Game",
    "cards": "Cards", "position": "Position", "showdown": "Showdown", "result": "Result", "size": "Players",
    "currency": "Currency",
}  # fmt: skip
_ADVICE = {
    "date": f"Such as {DATES}",
    "cards": f"Such as {HOLDINGS}",
    "currency": f"Type {CURRENCIES}",
    "player": "A name in full, or empty for everyone",
}


class Filters(Grid):
    """A field for each way to narrow the hands."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "screen.next_filter(1)", "next"),
        Binding("shift+tab", "screen.next_filter(-1)", show=False),
        Binding("enter,down", "screen.apply_filters", "show hands"),
        Binding("escape", "screen.undo_filters", "cancel"),
    ]

    def __init__(self, player: str, history: History) -> None:
        super().__init__(classes="-with-currency" if history.has_imports else "")
        typed = {"table": "", "player": player, "date": "", "least_pot": "", "cards": "", "currency": ""}
        self._typed = {key: TextField(text, "any", id=key) for key, text in typed.items()}
        self._chosen: dict[str, Choice[Any]] = {
            "game": Choice({"any": None, **{game.short_title: name for name, game in GAMES.items()}}),
            "position": Choice({"any": None, **{name.replace("-", " "): name for name in POSITIONS}}),
            "showdown": Choice({"any": None, "yes": True, "no": False}),
            "result": Choice({"any": None, **{result: result for result in get_args(Result)}}),
            "size": Choice(SIZES),
        }
        self._is_offered = {"date": history.is_room, "game": history.is_room, "currency": history.has_imports}
        self._fields: dict[str, TextField | Choice[Any]] = {**self._typed, **self._chosen}
        self._kept: dict[str, Any] = {}
        self.last_used: Widget = self._typed["table"]

    def compose(self) -> ComposeResult:
        for key, label in _LABELS.items():
            if self._is_offered.get(key, True):
                yield Field(label, self._fields[key])

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget in self._fields.values():
            self.last_used = event.widget

    @property
    def advice(self) -> str:
        """For the field that has the keyboard."""
        return _ADVICE.get((self.app.focused and self.app.focused.id) or "", "")

    def keep(self) -> None:
        self._kept = {key: field.value for key, field in self._fields.items()}

    def undo(self) -> None:
        """Back to what they were when last kept."""
        for key, value in self._kept.items():
            self._fields[key].value = value

    def which(self) -> HandFilter:
        """Only what has been filled in."""
        given: dict[str, Any] = {key: field.value.strip() or None for key, field in self._typed.items()}
        given |= {key: field.chosen for key, field in self._chosen.items()}
        if date := given.pop("date"):
            given["since"], given["until"] = days_of(date)
        if given["least_pot"]:
            given["least_pot"] = min(MOST_CHIPS, read_amount(given["least_pot"]))
        return cast(HandFilter, {key: value for key, value in given.items() if value is not None})
