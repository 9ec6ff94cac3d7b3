"""The parts of a form. Up and Down move between them, and Enter belongs to the form."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar, cast

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select, Static

from tui.keyboard.reader import LONGEST_PASTE

ValueT = TypeVar("ValueT")


class TextField(Input):
    """A line to type in. Text that is too long for its use is kept, so that it can be refused in words."""

    def __init__(self, value: str = "", placeholder: str = "", id: str | None = None) -> None:
        super().__init__(value, placeholder, id=id, max_length=LONGEST_PASTE)
        # A blink would be sent to every guest twice a second.
        self.cursor_blink = False
        self._suggested = value

    def on_click(self) -> None:
        """What is typed replaces a suggestion, also for those who tap the field first."""
        if self.value == self._suggested:
            self.select_all()


class Choice(Select[str], Generic[ValueT], inherit_bindings=False):
    """One of some values, by the words for them. The first is chosen, unless another is given."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False),
        Binding("right", "turn(1)", "change", key_display="←→"),
        Binding("space", "show_overlay", "List the choices", show=False),
    ]

    def __init__(
        self, values: Mapping[str, ValueT], chosen: ValueT | None = None, id: str | None = None
    ) -> None:
        self.values = values
        self._first = next((words for words, value in values.items() if value == chosen), next(iter(values)))
        super().__init__(_options(values), allow_blank=False, value=self._first, id=id)

    @property
    def chosen(self) -> ValueT:
        return self.values[self.selection or self._first]

    def choose(self, value: ValueT) -> None:
        self.value = next(words for words, each in self.values.items() if each == value)

    def offer(self, values: Mapping[str, ValueT], chosen: ValueT | None = None) -> None:
        if values != self.values:
            self.values = values
            self.set_options(_options(values))
            if chosen is not None:
                self.choose(chosen)

    def on_mount(self) -> None:
        # Being shown is no change.
        with self.prevent(Select.Changed):
            self.value = self._first

    def action_turn(self, steps: int) -> None:
        words = list(self.values)
        self.value = words[(words.index(cast(str, self.value)) + steps) % len(words)]


def _options(values: Mapping[str, object]) -> list[tuple[Content, str]]:
    return [(Content(words), words) for words in values]


class Field(HorizontalGroup):
    """A widget with its label."""

    def __init__(self, label: str, widget: Widget, id: str | None = None) -> None:
        caption = Label(Content(label))
        super().__init__(caption, widget, id=id)
        self.label = caption


class ActionButton(Button):
    """Runs an action of its screen, or with none says it was pressed. `tone` is a stylesheet class."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "press", show=False)]
    # With the focus, it would stay lit after a tap.
    FOCUS_ON_CLICK = False

    def __init__(
        self, label: str, action: str, tone: str = "", can_focus: bool = False, id: str | None = None
    ) -> None:
        super().__init__(Content(label), action=f"screen.{action}" if action else None, classes=tone, id=id)
        self.can_focus = can_focus
        # Or a second press would be lost while it flashed.
        self.active_effect_duration = 0


class Notice(Static):
    """A word on how things went."""

    def say(self, text: str, colour: str = "dim") -> None:
        self.update(Content.styled(text, f"${colour}"))

    def complain(self, failure: Exception) -> None:
        self.say(str(failure), "bad")
