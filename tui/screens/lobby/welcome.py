"""An invited guest's first screen: whose room it is, who is there, and a seat among them."""

from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from table.errors import Refused
from table.protocol.replies import SeatOffer, WelcomeReply, has_room
from tui.screens.lobby.banner import draw_banner
from tui.screens.lobby.entrance import Entrance, WantedName, tell_code
from tui.screens.lobby.rejoin import RejoinScreen
from tui.screens.lobby.start import StartScreen
from tui.screens.seat import SeatFields
from tui.screens.table.live import TableScreen
from tui.visit.link import TableLink
from tui.visit.visit import SeatChoice, Visit
from tui.widgets.fields import ActionButton, Field
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture
from tui.words.arrival import describe_buy_in, describe_company, describe_room
from tui.words.tables import describe_broadcast


class Destination(NamedTuple):
    """Where a guest asked to go. With no `table`, it is the usual one."""

    table: str
    watching: bool


class WelcomeScreen(Entrance):
    """A name and Enter takes the seat. With a `destination`, it sets off for there at once."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "lobby", "other tables")]

    def __init__(
        self, visit: Visit, wanted: WantedName, welcome: WelcomeReply, destination: Destination | None = None
    ) -> None:
        super().__init__(lambda: visit, wanted)
        self._welcome, self._destination, self._seat = welcome, destination, SeatFields(welcome["offer"])

    def compose(self) -> ComposeResult:
        # Outside the scroll, where a phone's keyboard cannot push it out of sight.
        yield Static(id="on-air")
        with VerticalScroll(can_focus=False):
            yield Picture(draw_banner, "banner")
            yield Static(id="room", classes="heading")
            yield Static(id="company")
            with Center(), VerticalGroup(classes="form"):
                yield Field("Your name", self.name_field)
                yield Field("Buy-in", self._seat.buy_in, id="buy-in")
                yield Field("Seat", self._seat.seat, id="seat")
                yield ActionButton("", "submit", "gold", id="sit")
            yield Static(id="terms", classes="quiet")
            yield self.notice
            with HorizontalGroup():
                yield ActionButton("Watch", "watch", can_focus=True, id="watch")
                yield ActionButton("Other tables", "lobby", can_focus=True)
                yield ActionButton("I have played here", "rejoin", can_focus=True, id="rejoin")
            with HorizontalGroup(id="study"):
                yield ActionButton("New to poker? Learn in five minutes", "learn", "yes", can_focus=True)
        yield KeyBar()

    def on_mount(self) -> None:
        self._show(self._welcome)
        self.set_interval(1, partial(self.keep_looking, self.visit.look_in, self._follow))
        if self._destination:
            self.go_to(*self._destination)

    def _follow(self, welcome: WelcomeReply) -> None:
        if welcome != self._welcome:
            self._seat.follow(welcome["offer"])
            self._show(welcome)

    def _show(self, welcome: WelcomeReply) -> None:
        self._welcome, offer = welcome, welcome["offer"]
        self.follow_room(welcome)
        has_seat = bool(offer and offer["free"])
        label = _way_in(offer)
        delay_s = offer["table"]["broadcast_delay"] if offer else None
        words = {
            "#on-air": "" if delay_s is None else describe_broadcast(delay_s),
            "#room": describe_room(welcome),
            "#company": describe_company(welcome),
            "#terms": describe_buy_in(offer) if offer else "",
        }
        for part, text in words.items():
            self.query_one(part, Static).update(Content(text))
        self.query_one("#on-air").display = delay_s is not None
        self.query_one("#sit", Button).label = Content(f"[Enter] {label}")
        self.query_one("#buy-in").display = has_seat and not (offer and offer["table"]["tournament"])
        self.query_one("#seat").display = has_seat
        self.query_one("#watch").display = offer is not None
        self.query_one("#rejoin").display = not welcome["name"]

    def action_submit(self) -> None:
        if not (offer := self._welcome["offer"]):
            self.action_lobby()
            return
        try:
            choice = self._seat.read()
        except Refused as refused:
            self.notice.complain(refused)
            return
        self.come_in(partial(_sit, offer["table"]["id"], choice), self.arrive)

    def action_watch(self) -> None:
        if offer := self._welcome["offer"]:
            self.go_to(offer["table"]["id"], watching=True)

    def action_rejoin(self) -> None:
        def ask_for_proof(person: str) -> None:
            self.app.push_screen(RejoinScreen(self.visit, name, person, go_on))

        def go_on() -> None:
            self.walk_in(self.visit.look_in, self._known_again)

        name = self.name_field.value
        self.walk_in(partial(self.visit.person_called, name), ask_for_proof)

    def _known_again(self, welcome: WelcomeReply) -> None:
        self.keep_name()
        self.greet()
        self._show(welcome)
        if welcome["back_to"]:
            self.go_to(welcome["back_to"], watching=False)

    def action_learn(self) -> None:
        from tui.screens.learn.screen import LearnScreen

        # So that, when they come back, a name and Enter still takes the seat.
        self.set_focus(self.focus_chain[0])
        self.app.push_screen(LearnScreen())

    def action_lobby(self) -> None:
        self.app.switch_screen(StartScreen(lambda: self.visit, self.typed_name))

    def arrive(self, link: TableLink) -> None:
        self.greet()
        self.app.switch_screen(table_with_lobby(self.visit, link))


def _way_in(offer: SeatOffer | None) -> str:
    if not offer:
        return "Go to the lobby"
    return "Sit down" if offer["free"] else "Register" if has_room(offer) else "Wait for a seat"


def _sit(table: str, choice: SeatChoice, visit: Visit) -> TableLink:
    """Someone who turns out to have a seat among their friends already goes back to it."""
    kept = visit.look_in()["back_to"]
    return visit.sit(kept) if kept else visit.sit_or_wait(table, choice)


def table_with_lobby(visit: Visit, link: TableLink, to_broadcast: bool = False) -> TableScreen:
    """For a guest. The lobby is not built until they leave for it."""

    def to_lobby(farewell: str) -> None:
        while len(app.screen_stack) > 2:
            app.pop_screen()
        app.switch_screen(StartScreen(lambda: visit, WantedName(link.room.name or "", insist=True), farewell))

    screen = TableScreen(link, to_lobby)
    app = screen.holecard
    app.call_after_refresh(tell_code, app, visit)
    if to_broadcast:
        app.call_after_refresh(screen.action_broadcast)
    return screen
