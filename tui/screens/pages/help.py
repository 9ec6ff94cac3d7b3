"""The keys, as they are bound, and a guide."""

from collections.abc import Iterable, Mapping

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Label, Static

from tui.app import HolecardApp
from tui.screens.base import bindings_in_use
from tui.screens.pages.page import Page
from tui.widgets.styling import coloured


class HelpPage(Page):
    """Lists each binding that has words: its tooltip, or else its description."""

    heading = "Help"
    gives_way = False

    def __init__(self, keys: Mapping[str, Iterable[BindingType]], guide: Text) -> None:
        """`keys` are by the heading that they go under."""
        super().__init__()
        self._keys, self._guide = keys, guide

    def compose_left(self) -> ComposeResult:
        everywhere = bindings_in_use(self.app, HolecardApp)
        for title, bindings in {**self._keys, "Everywhere": everywhere}.items():
            yield Label(Content(title), classes="heading")
            yield Static(self._table_of(bindings), classes="paragraph")

    def _table_of(self, bindings: Iterable[BindingType]) -> Table:
        table = Table.grid(padding=(0, 1))
        table.add_column(min_width=6, no_wrap=True)
        for binding in bindings:
            if isinstance(binding, Binding) and (words := binding.tooltip or binding.description):
                key = self.app.get_key_display(
                    binding.with_key(binding.key.split(",")[0], binding.key_display)
                )
                table.add_row(
                    Text(key, "bold"), coloured(self.holecard.look, words[0].upper() + words[1:], "dim")
                )
        return table

    def compose_right(self) -> ComposeResult:
        yield Static(self._guide)
