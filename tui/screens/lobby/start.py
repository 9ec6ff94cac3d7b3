"""The start screen: a quick game against bots, the tables that are running, or a new one.

It is the first thing that anyone waits for, so what lies beyond it is loaded only on the way there.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Label

from bots.poker import FIRST_LINE_UP
from table.validation import Options
from tui.screens.form import FormScreen
from tui.screens.lobby.banner import draw_banner
from tui.screens.lobby.entrance import Entrance, WantedName
from tui.screens.lobby.game_fields import GameFields
from tui.screens.lobby.tables import Lobby, TableList, one_for_each_tournament
from tui.screens.question import Question, Reply
from tui.screens.settings import SettingField
from tui.widgets.fields import ActionButton, Choice, Field, TextField
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture

if TYPE_CHECKING:
    from table.histories.reader import History
    from tui.screens.base import BaseScreen
    from tui.visit.link import TableLink
    from tui.visit.visit import Visit

_GUIDE = (
    "Type a name and press Enter to play against bots. The chips are play chips.\n\n"
    "Never played? Learn teaches hold'em in five minutes. The tabs above have each game's rules, "
    "and what the words mean.\n\n"
    "Your name is how the room knows you. If your terminal dies, come back under the same name, "
    "and your seat is offered to you.\n\n"
    "Friends can sit at any running table, yours too."
)


class StartScreen(Entrance):
    """The lobby. A guest comes to it from their first screen or from a table, perhaps with a `farewell`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "Watch the chosen table", show=False),
        Binding("n", "new_table", "New table", show=False),
        Binding("h", "history", "History", show=False),
        Binding("p", "progress", "Your progress over time", show=False),
        Binding("l", "ledger", "Ledger", show=False),
        Binding("t", "learn", "Teach me hold'em", show=False),
        Binding("d", "drills", "Drills", show=False),
        Binding("m", "members", "Members, for the host", show=False),
        Binding("question_mark", "help", "help", priority=True),
        Binding("escape,q", "quit", "quit"),
    ]

    def __init__(self, begin_visit: Callable[[], Visit], wanted: WantedName, farewell: str = "") -> None:
        super().__init__(begin_visit, wanted)
        self._farewell = farewell
        self._members_button: ActionButton | None = None
        self._game, self._tables = GameFields(for_friends=False), TableList()

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Picture(draw_banner, "banner")
            with Center(), VerticalGroup(classes="form"):
                yield Field("Name", self.name_field)
                yield self._game
                yield SettingField("deck", self.holecard.preferences)
                yield SettingField("theme", self.holecard.preferences)
                yield SettingField("speed", self.holecard.preferences)
                yield ActionButton(
                    "[Enter] Deal me in", "deal", "" if self.holecard.for_guest else "gold", id="deal"
                )
                with HorizontalGroup(id="study"):
                    yield Label("New to poker?")
                    yield ActionButton("Learn", "learn", "yes", can_focus=True, id="learn")
                    yield ActionButton("Drills", "drills", can_focus=True, id="drills")
            yield self.notice
            with Center(), VerticalGroup(id="lobby"):
                yield Label(classes="heading")
                yield self._tables
                with HorizontalGroup():
                    yield ActionButton("Sit", "sit", "yes", id="sit")
                    yield ActionButton("Watch", "watch", "more", id="watch")
                    yield ActionButton("New table", "new_table", can_focus=True, id="new")
                    yield ActionButton("History", "history", can_focus=True, id="history")
        yield KeyBar()

    def on_mount(self) -> None:
        self.notice.say(self._farewell)
        self.keep_name()
        self._list(Lobby())
        self.set_interval(1, self._look_around)
        if self.holecard.for_guest:
            self.look_up(partial(self._look, self.typed_name), self._list_for_guest, self.notice.complain)
        else:
            # After the first paint, so that starting the dealer does not slow it.
            self.call_after_refresh(self._look_around, first=True)

    def _list_for_guest(self, lobby: Lobby) -> None:
        """They were invited to the tables that are running, so Enter takes the first of them."""
        self._list(lobby)
        if lobby.tables:
            self.set_focus(self._tables)

    def on_descendant_focus(self) -> None:
        """Each button shows its key while that key would press it."""
        is_typing, has_room = isinstance(self.focused, TextField), not self.has_class("-narrow")
        is_guest = self.holecard.for_guest
        deals = isinstance(self.focused, Choice) or (is_typing and not (is_guest and self._tables.chosen))
        enter = "Register" if self._tables.is_on_tournament else "Sit"
        sit = "Back" if self._tables.chosen in self._tables.lobby.kept else enter
        labels = {
            "#deal": ("Enter", "Practise" if is_guest else "Deal me in", deals),
            "#learn": ("t", "Learn", has_room and not is_typing),
            "#drills": ("d", "Drills", has_room and not is_typing),
            "#sit": ("Enter", sit, has_room and self.focused is self._tables),
            "#watch": ("w", "Watch", has_room and not is_typing),
            "#new": ("n", "New table", has_room and not is_typing),
            "#history": ("h", "History", has_room and not is_typing),
            "#progress": ("p", "Progress", has_room and not is_typing),
            "#ledger": ("l", "Ledger", has_room and not is_typing),
            "#members": ("m", "Members", has_room and not is_typing),
        }
        for which, (key, label, shows_key) in labels.items():
            if button := self.query_one_optional(which, Button):
                button.label = Content(f"[{key}] {label}" if shows_key else label)

    on_data_table_row_highlighted = on_descendant_focus

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        welcome = self._tables.lobby.welcome
        match action:
            case "sit" | "watch":
                allowed = bool(self._tables.chosen)
            case "ledger":
                allowed = bool(welcome)
            case "members":
                allowed = welcome is not None and (welcome["is_cohost"] or self.visit.line.is_owner)
            case _:
                allowed = True
        return allowed and super().check_action(action, parameters)

    # The tables

    def _look_around(self, first: bool = False) -> None:
        visit, wanted = self.visit, self.typed_name

        def look() -> Lobby:
            if first and visit.folder.database.exists():
                visit.call_dealer()
            return self._look(wanted)

        self.keep_looking(look, self._relist)

    def _look(self, wanted: WantedName) -> Lobby:
        visit = self.visit
        if not visit.folder.has_dealer():
            return Lobby()
        kept = visit.seats_of(wanted.name, not wanted.insist)
        return Lobby(one_for_each_tournament(visit.tables(), kept), kept, visit.look_in())

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self._tables.lobby.tables:
            self._look_around()

    def _relist(self, lobby: Lobby) -> None:
        before = self._tables.lobby
        if lobby.welcome and before.welcome and lobby.welcome["name"] and len(lobby.kept) > len(before.kept):
            self._tell_of_entry(lobby)
        if lobby != before:
            self._list(lobby)

    def _tell_of_entry(self, lobby: Lobby) -> None:
        """The host can enter someone in a tournament."""
        for table in lobby.tables:
            if table["tournament"] and table["id"] in lobby.kept:
                self.notice.say(
                    f"You have a seat in {table['tournament']['name']}. Choose it to play.", "gold"
                )

    def _list(self, lobby: Lobby) -> None:
        self._tables.list_tables(lobby)
        self.query_one("#lobby Label", Label).update(f"Running tables ({len(lobby.tables)})")
        self.query_one("#lobby").set_class(bool(lobby.tables), "-open")
        may_list = bool(self.check_action("members", ()))
        if lobby.welcome:
            self._offer_the_room(may_list)
        self.on_descendant_focus()
        if lobby.welcome:
            self.follow_room(lobby.welcome)
            if may_list and (knocks := lobby.welcome["knocks"]):
                self.notify(f"Someone asks to come back as {knocks[0]['name']}. See Members.", markup=False)

    def _offer_the_room(self, with_members: bool) -> None:
        """These buttons are built only once a dealer has answered, so that the first paint does not wait."""
        if not self._members_button:
            self._members_button = ActionButton("Members", "members", can_focus=True, id="members")
            progress = ActionButton("Progress", "progress", can_focus=True, id="progress")
            ledger = ActionButton("Ledger", "ledger", can_focus=True, id="ledger")
            self.query_one("#lobby").mount(HorizontalGroup(progress, ledger, self._members_button, id="room"))
            self.call_after_refresh(self.on_descendant_focus)
        self._members_button.display = with_members

    def action_sit(self) -> None:
        self.go_to(self._tables.chosen or "", watching=False)

    def action_watch(self) -> None:
        self.go_to(self._tables.chosen or "", watching=True)

    def action_new_table(self) -> None:
        from tui.screens.lobby.new_table import NewTableScreen

        wanted = self.typed_name

        def create(table: str, options: Options) -> TableLink:
            return self.signed_in(wanted).create(table, options)

        self.app.push_screen(
            NewTableScreen(f"table-{len(self._tables.lobby.tables) + 1}", create, self.arrive)
        )

    # A quick game

    def action_submit(self) -> None:
        # A name and Enter never takes a guest away from their friends.
        if self.holecard.for_guest and self.focused is self.name_field and self._tables.chosen:
            self.action_sit()
        else:
            self.action_deal()

    def action_deal(self) -> None:
        options = {**self._game.options, "bots": self._game.bots}
        if self._game.is_tournament and self._game.bots:
            # So that it is full, and starts at once.
            options["seats"] = len(self._game.bots) + 1
        self._quick_game(options)

    def _quick_game(self, options: Options) -> None:
        def deal() -> None:
            self.walk_in(partial(self.visit.deal_in, options), self.arrive)

        def offer(kept: str | None) -> None:
            if not kept:
                deal()
                return
            back = Reply("Enter", "Back to that seat", partial(self.go_to, kept, watching=False), "yes")
            new = Reply("n", "New game, and keep it too", deal)
            self.app.push_screen(Question(f"A seat is kept for you at {kept}.", back, new))

        self.come_in(lambda visit: visit.kept_seat(), offer)

    def action_drills(self) -> None:
        from tui.screens.coach.ways_in import errors_of
        from tui.screens.drills.menu import DrillMenu

        history = partial(self.visit.history, self.name_field.value)
        self.app.push_screen(DrillMenu(partial(errors_of, history)))

    def action_learn(self) -> None:
        from tui.screens.learn.screen import LearnScreen

        self.app.push_screen(LearnScreen(self.deal_first_game))

    def deal_first_game(self) -> None:
        """After the lessons: the game that they taught, against gentle bots."""
        self.come_to_front()
        self._quick_game({"game": "holdem", "bots": list(FIRST_LINE_UP)})

    # There and back

    def arrive(self, link: TableLink) -> None:
        from tui.screens.table.live import TableScreen

        if self.typed_name != self.wanted:
            self.holecard.prefer(name=self.name_field.value)
        self.greet()
        on_tournament = link.watching and self._tables.is_on_tournament
        self.app.push_screen(TableScreen(link, self._come_back, on_tournament=on_tournament))

    def _come_back(self, farewell: str) -> None:
        self.notice.say(farewell)
        self.come_to_front()

    def action_history(self) -> None:
        from tui.screens.history.hands import HistoryScreen

        self._open_on_history(HistoryScreen)

    def action_progress(self) -> None:
        from tui.screens.coach.ways_in import progress_of

        self._open_on_history(progress_of)

    def _open_on_history(self, screen_of: Callable[[History], BaseScreen]) -> None:
        find = partial(self.visit.history, self.name_field.value)
        self.look_up(find, lambda history: self.app.push_screen(screen_of(history)), self.notice.complain)

    def action_ledger(self) -> None:
        if welcome := self._tables.lobby.welcome:
            self.show_books(welcome)

    def action_members(self) -> None:
        from tui.screens.members import MembersScreen

        self.app.push_screen(MembersScreen(self.visit.line))

    def action_help(self) -> None:
        from tui.screens.pages.help import HelpPage

        keys = [*FormScreen.BINDINGS, *Choice.BINDINGS, *self.BINDINGS]
        self.app.push_screen(HelpPage({"Once you have left the name": keys}, Text(_GUIDE)))

    def action_quit(self) -> None:
        self.app.exit("")
