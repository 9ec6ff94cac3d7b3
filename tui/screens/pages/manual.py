"""The help page's rules and words."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.widgets import Button, Input, Static

from tui.widgets.fields import ActionButton, TextField
from tui.widgets.picture import look_of
from tui.widgets.styling import coloured
from tui.words.manual.games import Section
from tui.words.manual.glossary import define, glossary, search

_LONGEST_NAME = 18


class Chapter(Static):
    """Some sections of the manual. Where there is room, a list has its names in a column of their own."""

    def __init__(self, sections: Sequence[Section]) -> None:
        super().__init__()
        self._sections = sections

    def show(self, sections: Sequence[Section]) -> None:
        self._sections = sections
        self.refresh(layout=True)

    def render(self) -> Group:
        look = look_of(self)
        parts: list[RenderableType] = []
        for title, text, entries in self._sections:
            parts += [coloured(look, title, "gold", bold=True), *([Text(text)] if text else [])]
            rows = [(Text(name, "bold"), coloured(look, words, "dim")) for name, words in entries]
            if self.screen.has_class("-narrow"):
                parts += (Text("  ").join(row) for row in rows)
            elif rows:
                parts.append(_in_columns(rows))
            parts.append(Text())
        return Group(*parts)


def _in_columns(rows: Sequence[tuple[Text, Text]]) -> Table:
    table = Table.grid(padding=(0, 2), expand=True)
    table.add_column(width=min(_LONGEST_NAME, max(len(name) for name, _ in rows)))
    table.add_column(ratio=1)
    for row in rows:
        table.add_row(*row)
    return table


class Words(VerticalGroup):
    """The glossary. It is narrowed by typing, or by a tap on a topic."""

    def __init__(self) -> None:
        super().__init__()
        self.field, self._found = TextField(placeholder="Type a word, or choose a topic"), Chapter(glossary())

    def compose(self) -> ComposeResult:
        yield self.field
        yield Grid(*(ActionButton(topic.title, "") for topic in glossary()), id="topics")
        yield self._found

    def on_input_changed(self, event: Input.Changed) -> None:
        self.query_one("#topics").display = not event.value
        self._found.show(search(event.value) or [Section("No word like that", "Try fewer letters.")])

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._found.show(define(str(event.button.label)))
