"""The start screen: a quick game against bots, the tables that are running, or a new one.

It is the first thing that anyone waits for, so what lies beyond it is loaded only on the way there.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Label, Static

from table.errors import NoDealer, Refused
from table.validation import Options
from tui.screens.lobby.banner import draw_banner
from tui.screens.lobby.form_screen import FormScreen
from tui.screens.lobby.game_fields import GameFields
from tui.screens.lobby.tables import Lobby, TableList
from tui.screens.pages.help import HelpPage
from tui.screens.question import Question, Reply
from tui.screens.settings import SettingField
from tui.widgets.fields import ActionButton, Choice, Field, TextField
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture

if TYPE_CHECKING:
    from tui.visit.link import TableLink
    from tui.visit.visit import Visit

_GUIDE = (
    "Type a name and press Enter to play against bots. The chips are play chips.\n\n"
    "Your name is how the room knows you. If your terminal dies, come back under the same name, "
    "and your seat is offered to you.\n\n"
    "Friends can sit at any running table, yours too. At a table, ? explains the game."
)


class WantedName(NamedTuple):
    """The name that a person comes with. Unless they `insist`, it gives way to a similar one."""

    name: str
    insist: bool = False
    # The similar one to offer, where this is known to be taken.
    shown: str = ""


class NameField(TextField):
    """Leaves `?` for help."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class StartScreen(FormScreen):
    """The lobby. With a `seat` it goes straight on to that table, and is there to come back to."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "Watch the chosen table", show=False),
        Binding("n", "new_table", "New table", show=False),
        Binding("h", "history", "History", show=False),
        Binding("question_mark", "help", "help", priority=True),
        Binding("escape,q", "quit", "quit"),
    ]

    def __init__(
        self,
        begin_visit: Callable[[], Visit],
        wanted: WantedName,
        lobby: Lobby | None = None,
        problem: str = "",
        seat: TableLink | None = None,
    ) -> None:
        super().__init__()
        self._begin_visit, self._wanted, self._seat = begin_visit, wanted, seat
        self._first_look, self._problem = lobby or Lobby(), problem
        self._name_field = NameField(wanted.shown or wanted.name)
        self._game, self._tables = GameFields(for_friends=False), TableList()
        self._is_looking = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Picture(draw_banner, "banner")
            with Center(), VerticalGroup(classes="form"):
                yield Field("Name", self._name_field)
                yield self._game
                yield SettingField("deck", self.holecard.preferences)
                yield SettingField("theme", self.holecard.preferences)
                yield ActionButton("[Enter] Deal me in", "submit", "gold", id="deal")
            yield self.notice
            with Center(), VerticalGroup(id="lobby"):
                yield Label(classes="heading")
                yield self._tables
                with HorizontalGroup():
                    yield ActionButton("Sit", "sit", "yes", id="sit")
                    yield ActionButton("Watch", "watch", "more", id="watch")
                    yield ActionButton("New table", "new_table", can_focus=True, id="new")
                    yield ActionButton("History", "history", can_focus=True, id="history")
        if reminder := self.holecard.reminder:
            yield Static(Content(reminder), id="reminder")
        yield KeyBar()

    def on_mount(self) -> None:
        self.notice.say(self._problem, "bad")
        self._keep_name()
        self._list(self._first_look)
        # A guest was invited to the tables that are running, so Enter takes the first of them.
        if self._first_look.tables:
            self.set_focus(self._tables)
        # After the first paint, so that starting the dealer does not slow it.
        self.call_after_refresh(self._look_around, first=True)
        self.set_interval(1, self._look_around)
        if self._seat:
            self._arrive(self._seat)

    def on_descendant_focus(self) -> None:
        """Each button shows its key while that key would press it."""
        is_typing, has_room = isinstance(self.focused, TextField), not self.has_class("-narrow")
        sit = "Back" if self._tables.chosen in self._tables.lobby.kept else "Sit"
        labels = {
            "#deal": ("Enter", "Deal me in", isinstance(self.focused, TextField | Choice)),
            "#sit": ("Enter", sit, has_room and self.focused is self._tables),
            "#watch": ("w", "Watch", has_room and not is_typing),
            "#new": ("n", "New table", has_room and not is_typing),
            "#history": ("h", "History", has_room and not is_typing),
        }
        for button, (key, label, shows_key) in labels.items():
            self.query_one(button, Button).label = Content(f"[{key}] {label}" if shows_key else label)

    on_data_table_row_highlighted = on_descendant_focus

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        has_table = action not in ("sit", "watch") or self._tables.chosen is not None
        return has_table and super().check_action(action, parameters)

    # Who it is

    @cached_property
    def _visit(self) -> Visit:
        return self._begin_visit()

    @property
    def _typed_name(self) -> WantedName:
        typed, wanted = self._name_field.value, self._wanted
        return wanted if typed == (wanted.shown or wanted.name) else WantedName(typed, insist=True)

    def _keep_name(self) -> None:
        if self.holecard.for_guest and self._visit.client.who:
            self._name_field.value, self._name_field.disabled = self._visit.client.who.name, True

    def _signed_in(self, wanted: WantedName) -> Visit:
        self._visit.call_dealer()
        self._visit.await_dealer()
        self._visit.sign_in(wanted.name, or_similar=not wanted.insist)
        return self._visit

    # The tables

    def _look_around(self, first: bool = False) -> None:
        visit, wanted = self._visit, self._typed_name

        def look() -> None:
            with suppress(NoDealer, Refused, OSError):
                if first and visit.folder.database.exists():
                    visit.call_dealer()
                is_open = visit.folder.has_dealer()
                lobby = (
                    Lobby(visit.tables(), visit.seats_of(wanted.name, not wanted.insist))
                    if is_open
                    else Lobby()
                )
                self.call_later(self._relist, lobby)
            self._is_looking = False

        if self.is_active and not self.busy and not self._is_looking:
            self._is_looking = True
            self.run_worker(look, thread=True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._tables.lobby.tables:
            self._look_around()

    def _relist(self, lobby: Lobby) -> None:
        if lobby != self._tables.lobby:
            self._list(lobby)

    def _list(self, lobby: Lobby) -> None:
        self._tables.list_tables(lobby)
        self.query_one("#lobby Label", Label).update(f"Running tables ({len(lobby.tables)})")
        self.query_one("#lobby").set_class(bool(lobby.tables), "-open")
        self.on_descendant_focus()

    def action_sit(self) -> None:
        self._go_to(self._tables.chosen or "", watching=False)

    def action_watch(self) -> None:
        self._go_to(self._tables.chosen or "", watching=True)

    def _go_to(self, table: str, watching: bool) -> None:
        wanted = self._typed_name

        def enter(code: str | None = None) -> TableLink:
            visit = self._signed_in(wanted)
            return visit.watch(table, code) if watching else visit.sit(table, None, code)

        self._last_tried = (table, enter)
        self.walk_in(enter, self._arrive)

    def turned_away(self, failure: Exception) -> None:
        if isinstance(failure, Refused) and failure.code == "private":
            from tui.screens.lobby.new_table import CodeScreen

            self.app.push_screen(CodeScreen(*self._last_tried, self._arrive))
        else:
            super().turned_away(failure)

    def action_new_table(self) -> None:
        from tui.screens.lobby.new_table import NewTableScreen

        wanted = self._typed_name

        def create(table: str, options: Options) -> TableLink:
            return self._signed_in(wanted).create(table, options)

        self.app.push_screen(
            NewTableScreen(f"table-{len(self._tables.lobby.tables) + 1}", create, self._arrive)
        )

    # A quick game

    def action_submit(self) -> None:
        wanted, options = self._typed_name, {**self._game.options, "bots": self._game.bots}
        if self._game.is_tournament and self._game.bots:
            # So that it is full, and starts at once.
            options["seats"] = len(self._game.bots) + 1

        def deal() -> None:
            self.walk_in(partial(self._visit.deal_in, options), self._arrive)

        def offer(kept: str | None) -> None:
            if not kept:
                deal()
                return
            back = Reply("Enter", "Back to that seat", partial(self._go_to, kept, watching=False), "yes")
            new = Reply("n", "New game, and keep it too", deal)
            self.app.push_screen(Question(f"A seat is kept for you at {kept}.", back, new))

        self.walk_in(lambda: self._signed_in(wanted).kept_seat(), offer)

    # There and back

    def _arrive(self, link: TableLink) -> None:
        from tui.screens.table.live import TableScreen

        if self._typed_name != self._wanted:
            self.holecard.prefer(name=self._name_field.value)
        self._keep_name()
        self.app.push_screen(TableScreen(link, self._come_back))

    def _come_back(self, farewell: str) -> None:
        self.notice.say(farewell)
        while not self.is_active:
            self.app.pop_screen()

    def action_history(self) -> None:
        from tui.screens.history.hands import HistoryScreen

        find = partial(self._visit.history, self._name_field.value)
        self.look_up(find, lambda history: self.app.push_screen(HistoryScreen(history)), self.notice.complain)

    def action_help(self) -> None:
        keys = [*FormScreen.BINDINGS, *Choice.BINDINGS, *self.BINDINGS]
        self.app.push_screen(HelpPage({"Once you have left the name": keys}, Text(_GUIDE)))

    def action_quit(self) -> None:
        self.app.exit("")
