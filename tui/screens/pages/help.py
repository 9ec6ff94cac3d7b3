"""Help, in tabs: the keys as they are bound with a guide, each game's rules, and the words."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Label, Static

from tui.app import HolecardApp
from tui.screens.base import TitleBar, bindings_in_use
from tui.screens.pages.manual import Chapter, Words
from tui.screens.pages.page import Page
from tui.widgets.fields import ActionButton
from tui.widgets.key_bar import KeyBar
from tui.widgets.styling import coloured
from tui.words.manual.games import RULEBOOKS

_TABS = {"keys": "Keys", **{game: book.title for game, book in RULEBOOKS.items()}, "words": "Words"}


class HelpPage(Page):
    """It opens on the keys: each binding that has words, in its tooltip or else its description."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "turn(1)", "rules, words", key_display="←→", priority=True),
        Binding("tab", "turn(1)", show=False),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
    ]

    heading = "Help"
    gives_way = False

    def __init__(self, keys: Mapping[str, Iterable[BindingType]], guide: Text) -> None:
        """`keys` are by the heading that they go under."""
        super().__init__()
        self._keys, self._guide = keys, guide
        self._tab, self._reading = "keys", VerticalGroup(id="reading")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.heading)
        with HorizontalGroup(id="tabs"):
            for tab, title in _TABS.items():
                yield ActionButton(title, f"open('{tab}')", "gold" if tab == self._tab else "", id=tab)
        self._reading.display = False
        with VerticalScroll():
            yield from self.compose_sheet()
            yield self._reading
        yield KeyBar()

    async def action_turn(self, steps: int) -> None:
        tabs = list(_TABS)
        await self.action_open(tabs[(tabs.index(self._tab) + steps) % len(tabs)])

    async def action_open(self, tab: str) -> None:
        """The rules and the words are built only now, since most people come for a key."""
        self._tab, scroll = tab, self.query_one(VerticalScroll)
        for button in self.query("#tabs > ActionButton"):
            button.set_class(button.id == tab, "gold")
        self.set_focus(scroll)
        self.query_one("#sheet").display, self._reading.display = tab == "keys", tab != "keys"
        await self._reading.remove_children()
        if tab != "keys":
            await self._reading.mount(Words() if tab == "words" else Chapter(RULEBOOKS[tab].sections))
        scroll.scroll_home(animate=False, immediate=True)

    def on_key(self, event: events.Key) -> None:
        """Among the words, a letter begins a search. Focus given sooner would open a phone's keyboard."""
        words = self.query_one_optional(Words)
        if words and event.is_printable and event.character and event.character != "?":
            event.prevent_default().stop()
            words.field.select_on_focus = False
            self.set_focus(words.field)
            words.field.insert_text_at_cursor(event.character)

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
