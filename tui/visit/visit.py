"""Getting a person into a room and to a table. No screen is needed for any of it."""

from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Self

from table.client.client import Client
from table.client.session import Session
from table.errors import Refused
from table.protocol.addresses import USUAL_TABLE
from table.protocol.identity import Identity, code_in
from table.protocol.internal_requests import (
    KnockRequest,
    OpenRequest,
    RejoinRequest,
    WaitRequest,
    WelcomeRequest,
)
from table.protocol.replies import KnockReply, SeatOffer, TableSummary, WelcomeReply
from table.protocol.requests import UNTOLD, EnterRequest, HelloRequest, ReplyT, Request, StatusRequest
from table.room.settings import read_settings
from table.storage.folder import RoomFolder
from table.storage.keyring import Keyring
from table.text import name_key, quoted
from table.validation import Options
from tui.visit.link import TableLink
from tui.visit.own_dealer import OwnDealer
from tui.visit.room_line import RoomLine

if TYPE_CHECKING:
    from table.histories.reader import History


def choose_table(
    tables: Sequence[TableSummary], wanted: str | None, for_broadcast: bool = False
) -> TableSummary:
    if for_broadcast and wanted is None:
        tables = [table for table in tables if table["has_broadcast"]] or tables
    by_name = {table["id"]: table for table in tables}
    if not by_name:
        raise Refused("no_table", "The room has no table open. Start one with: holecard play")
    if wanted is None:
        return by_name.get(USUAL_TABLE, tables[0])
    if wanted.lower() not in by_name:
        raise Refused("no_table", f"There is no table {quoted(wanted)}. The room has: {', '.join(by_name)}.")
    return by_name[wanted.lower()]


class SeatChoice(NamedTuple):
    """The buy-in or the seat is None for the dealer to choose."""

    buy_in: int | None = None
    seat: int | None = None
    accepted_delay: int = UNTOLD


ANY_SEAT = SeatChoice()


class KnownName(Refused):
    """The name is or was a person's, who may be the one asking. A bot's or a lookalike is just taken."""

    def __init__(self, person: str) -> None:
        super().__init__("name_taken", "Someone else has that name in this room. Choose another.")
        # What they are called now.
        self.person = person


class _Vouched(NamedTuple):
    """The tokens of a guest, which are the same whatever name they take."""

    guest: Identity

    def claim(self, name: str) -> bool:
        return True

    def identity(self, name: str, bot: bool) -> Identity:
        return self.guest


class Visit:
    """One person's time in a room. While it lasts, a dealer that was started on demand keeps running.

    A `guest` has come over SSH or the web, and has tokens from the gateway instead of files. One with no
    key has a `rejoin_code`, which those tokens come from.
    """

    def __init__(self, folder: RoomFolder, guest: Identity | None = None, rejoin_code: str = "") -> None:
        self.rejoin_code = rejoin_code
        self.folder = folder
        self.is_guest = guest is not None
        self._guest = guest
        # Whether the person has seen their rejoin code, having typed it or been shown it.
        self.knows_code = False
        # A name that someone has given up, and that this guest takes as a newcomer.
        self.inherited_name = ""
        self._keyring = Keyring(folder)
        # Asking whether a name is free holds it for a moment, which must not be that of signing in.
        self._claiming = Lock()
        self._presence = folder.be_present()
        self._dealer = OwnDealer(folder)
        self.client = Client(folder.endpoint())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self._keyring.close()
        self._presence.close()
        self._dealer.let_go()

    def call_dealer(self) -> None:
        """Start a dealer if none is running, without waiting for it."""
        if self.is_guest or self.folder.is_shared:
            self.folder.require_dealer()
        else:
            self._dealer.start()

    def await_dealer(self) -> None:
        self._dealer.wait_for_any()

    def dismiss_dealer(self) -> None:
        """If this visit started it."""
        self._dealer.stop()

    def _ask_apart(self, request: Request[ReplyT], token: str | None = None) -> ReplyT:
        """On a socket of its own, so that any thread may ask."""
        with Client(self.folder.endpoint(), tries=1) as client:
            return client.ask(request, token=token)

    def tables(self) -> list[TableSummary]:
        """Any thread may ask."""
        return self._ask_apart(StatusRequest())["tables"]

    @property
    def line(self) -> RoomLine:
        """Someone who has yet to give a name may still be the owner."""
        owner = None if self.is_guest or self.folder.is_shared else self.folder.host_token()
        host = self._guest.host if self._guest else owner
        return RoomLine(self.folder, self.client.who or Identity("", "", host=host))

    def look_in(self) -> WelcomeReply:
        """A guest who has been here before has a name already. Any thread may ask."""
        who = self._guest or self.client.who
        welcome = self._ask_apart(WelcomeRequest(), who.token if who else None)
        if self._guest and welcome["name"]:
            self.client.who = self._guest._replace(name=welcome["name"])
        return welcome

    # Names

    def sign_in(self, name: str, or_similar: bool) -> Identity:
        """A guest is never given a similar name."""
        if self._guest:
            return self.client.who or self._sign_in_guest(name, self._guest)
        try:
            with self._claiming:
                self._refile_tokens(name)
                return self.client.sign_in(name, self._keyring, or_similar=or_similar)
        except Refused as refused:
            if refused.code == "name_taken":
                person = self.person_called(name)
                if name_key(person) == name_key(name):
                    raise KnownName(person) from None
            raise

    def _sign_in_guest(self, name: str, guest: Identity) -> Identity:
        """A renamed guest comes back under their old user name, and must not become a second member."""
        person = "" if name == self.inherited_name else self.person_called(name)
        if person and not self.look_in()["name"]:
            raise KnownName(person)
        return self.client.sign_in(name, _Vouched(guest))

    def person_called(self, name: str) -> str:
        """Now or once. Empty if there is none."""
        return self.client.ask(WelcomeRequest(name[:200]))["person"] or ""

    def _refile_tokens(self, wanted: str) -> None:
        """The host may have renamed those who play from this folder, whose tokens are filed by name."""
        keyring = self._keyring
        if keyring.has_token(wanted) and name_key(self._name_of(keyring.token(wanted))) == name_key(wanted):
            return
        for token in keyring.tokens():
            if name := self._name_of(token):
                keyring.keep(name, token)

    def _name_of(self, token: str) -> str:
        with suppress(Refused):
            return self.client.ask(HelloRequest(), token=token)["name"]
        return ""

    def rejoin(self, name: str, typed: str) -> None:
        """Prove a name with its code. With no `name`, it is whichever the code belongs to."""
        if not (code := code_in(typed)):
            raise Refused("bad_code", "A rejoin code has eight letters and digits, as in ab2c.de3f.")
        request = RejoinRequest(name, code, keep_key=not self.rejoin_code)
        token = self.client.ask(request, token=self._own_token(name))["token"]
        if self._guest and self.rejoin_code:
            self._guest, self.rejoin_code, self.knows_code = self._guest._replace(token=token), code, True

    def knock(self, name: str) -> KnockReply:
        """Ask the host to be let in under a name that is taken. Any thread may ask."""
        return self._ask_apart(KnockRequest(name), self._own_token(name))

    def _own_token(self, name: str) -> str:
        return self._guest.token if self._guest else self._keyring.token(name)

    def seats_of(self, name: str, or_similar: bool) -> list[str]:
        """The tables with a seat for whoever signs in under this name. Any thread may ask."""
        if token := self._token_for(name, or_similar):
            with suppress(Refused):
                return self._ask_apart(HelloRequest(), token)["tables"]
        return []

    def _token_for(self, name: str, or_similar: bool) -> str | None:
        """None if signing in would be as a newcomer."""
        with self._claiming:
            if (who := self.client.who) and (self.is_guest or who.name == name):
                return who.token
            if self.is_guest or not self._keyring.has_token(name):
                return None
            with closing(Keyring(self.folder)) as another:
                return another.token(name) if not or_similar or another.claim(name) else None

    def history(self, name: str) -> "History":
        """A guest is whoever the gateway vouched for, whatever name they have typed."""
        # Not at the top, where the first screen would wait for the whole room to load.
        from table.histories.imported.history import history_of_identity, history_of_member

        if self.is_guest:
            return history_of_identity(self.folder, self.client.who)
        return history_of_member(self.folder, name)

    # Tables

    def kept_seat(self, game: str | None = None) -> str | None:
        """A table where this player still has a seat."""
        seats = self.look_in()["kept"]
        return next(
            (each["id"] for each in self.tables() if each["id"] in seats and game in (None, each["game"])),
            None,
        )

    def offer(self, table: str, code: str | None = None) -> SeatOffer:
        return Session(self.client, table).offer(code)

    def watch(self, table: str, code: str | None = None) -> TableLink:
        if self.client.who:
            self.client.ask(EnterRequest(table, code))
        return self._link(table, watching=True)

    def sit_or_wait(self, table: str, choice: SeatChoice = ANY_SEAT, code: str | None = None) -> TableLink:
        """If a cash table is full, watch it from its waiting list."""
        try:
            return self.sit(table, choice, code)
        except Refused as refused:
            if refused.code != "table_full" or choose_table(self.tables(), table)["tournament"]:
                raise
        self.client.ask(WaitRequest(table))
        return self._link(table, watching=True)

    def sit(self, table: str, choice: SeatChoice = ANY_SEAT, code: str | None = None) -> TableLink:
        seated = Session(self.client, table).sit_down(choice.buy_in, code, choice.seat, choice.accepted_delay)
        return self._link(seated.get("table", table), watching=False)

    def look_back_in(self, table: str) -> TableLink:
        """To a seat that is kept, as it stands. Unlike `sit`, it does not bring back someone who is away."""
        return self._link(table, watching=False)

    def create(self, table: str, options: Options, quick: bool = False) -> TableLink:
        self.client.ask(OpenRequest(table, options, temporary=True, quick=quick))
        # Any broadcast is of their own choosing.
        return self.sit(table, SeatChoice(accepted_delay=0))

    def deal_in(self, options: Options) -> TableLink:
        """To a quick game, at a new table under the first name that is free."""
        game = read_settings(options).game.name
        names = (USUAL_TABLE if number == 1 else f"{game}-{number}" for number in count(1))
        while True:
            try:
                return self.create(next(names), options, quick=True)
            except Refused as refused:
                if refused.code != "table_exists":
                    raise

    def _link(self, table: str, watching: bool) -> TableLink:
        game = choose_table(self.tables(), table)["game"]
        revive = self.call_dealer if self._dealer.was_started else None
        return TableLink(self.folder, table, game, self.client.who, watching, revive)
