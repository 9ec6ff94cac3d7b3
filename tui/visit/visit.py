"""Getting a person into a room and to a table. No screen is needed for any of it."""

import os
import subprocess
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import count
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple, Self

from table.children import Child, python_running
from table.client.client import Client
from table.client.session import Session
from table.errors import NoDealer, Refused
from table.private_files import open_private
from table.protocol.addresses import USUAL_TABLE
from table.protocol.identity import Identity
from table.protocol.replies import TableSummary
from table.protocol.requests import EnterRequest, HelloRequest, LookRequest, OpenRequest, StatusRequest
from table.protocol.snapshot import big_blind_of
from table.room.settings import read_settings
from table.storage.folder import RoomFolder
from table.storage.keyring import Keyring
from table.text import quoted
from table.validation import Options
from tui.visit.link import TableLink

if TYPE_CHECKING:
    from table.histories.reader import HistoryReader

DEALER_STARTS_WITHIN_S = 20


def choose_table(tables: Sequence[TableSummary], wanted: str | None) -> TableSummary:
    by_name = {table["id"]: table for table in tables}
    if not by_name:
        raise Refused("no_table", "The room has no table open. Start one with: holecard play")
    if wanted is None:
        return by_name.get(USUAL_TABLE, tables[0])
    if wanted.lower() not in by_name:
        raise Refused("no_table", f"There is no table {quoted(wanted)}. The room has: {', '.join(by_name)}.")
    return by_name[wanted.lower()]


class _Vouched(NamedTuple):
    """The tokens of a guest, which are the same whatever name they take."""

    guest: Identity

    def claim(self, name: str) -> bool:
        return True

    def identity(self, name: str, bot: bool) -> Identity:
        return self.guest


class Visit:
    """One person's time in a room. While it lasts, a dealer that was started on demand keeps running.

    A `guest` has come over SSH, and has tokens from the gateway instead of files.
    """

    def __init__(self, folder: RoomFolder, guest: Identity | None = None) -> None:
        self.folder = folder
        self.is_guest = guest is not None
        self._guest = guest
        self._keyring = Keyring(folder)
        # Asking whether a name is free holds it for a moment, which must not be that of signing in.
        self._claiming = Lock()
        self._presence = folder.be_present()
        self._dealer: Child | None = None
        self._log_start = 0
        self.client = Client(folder.endpoint())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self._keyring.close()
        self._presence.close()
        if self._dealer:
            # It stops by itself, unless others are still here.
            self._dealer.has_ended(within_s=0.5)

    def call_dealer(self) -> None:
        """Start a dealer if none is running, without waiting for it."""
        if self.is_guest or self.folder.is_shared:
            self.folder.require_dealer()
            return
        if self.folder.has_dealer() or (self._dealer and not self._dealer.has_ended()):
            return
        with open(self.folder.log, "ab", opener=open_private) as log:
            self._log_start = log.tell()
            command = python_running("tui", "serve", "--on-demand", "--room", os.fspath(self.folder.path))
            self._dealer = Child(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=log)

    def await_dealer(self) -> None:
        give_up = time.monotonic() + DEALER_STARTS_WITHIN_S
        while not self.folder.has_dealer():
            if self._dealer and self._dealer.has_ended() and not self.folder.expects_dealer():
                # If it lost a race with another terminal's dealer, that one is about to answer.
                give_up = min(give_up, time.monotonic() + 1)
            if time.monotonic() > give_up:
                said = self.folder.log.read_bytes()[self._log_start :].decode(errors="replace").strip()
                raise NoDealer(said.splitlines()[-1] if said else "The dealer did not start.")
            time.sleep(0.01)

    def tables(self) -> list[TableSummary]:
        # Its own socket, so that any thread may ask.
        with Client(self.folder.endpoint(), tries=1) as client:
            return client.ask(StatusRequest())["tables"]

    def recognise(self) -> None:
        """A guest who has been here before has a name already."""
        assert self._guest
        with suppress(Refused):
            self.client.who = self._guest._replace(
                name=self.client.ask(HelloRequest(), token=self._guest.token)["name"]
            )

    def sign_in(self, name: str, or_similar: bool) -> Identity:
        if self.is_guest and self.client.who:
            return self.client.who
        tokens = _Vouched(self._guest) if self._guest else self._keyring
        with self._claiming:
            return self.client.sign_in(name, tokens, or_similar=or_similar)

    def seats_of(self, name: str, or_similar: bool) -> list[str]:
        """The tables with a seat for whoever signs in under this name. Any thread may ask."""
        if token := self._token_for(name, or_similar):
            with Client(self.folder.endpoint(), tries=1) as client, suppress(Refused):
                return client.ask(HelloRequest(), token=token)["tables"]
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

    def history(self, name: str) -> "HistoryReader":
        """A guest is whoever the gateway vouched for, whatever name they have typed."""
        # Not at the top, where the first screen would wait for the whole room to load.
        from table.histories.reader import HistoryReader

        if self.is_guest:
            return HistoryReader(self.folder, self.client.who and self.client.who.name)
        return HistoryReader.of_member(self.folder, name)

    def kept_seat(self, game: str | None = None) -> str | None:
        """A table where this player still has a seat."""
        seats = self.client.ask(HelloRequest())["tables"] if self.client.who else []
        return next(
            (each["id"] for each in self.tables() if each["id"] in seats and game in (None, each["game"])),
            None,
        )

    def big_blind_at(self, table: str, code: str | None) -> int | None:
        self.client.ask(EnterRequest(table, code))
        return big_blind_of(self.client.ask(LookRequest(table))["snapshot"])

    def watch(self, table: str, code: str | None = None) -> TableLink:
        if self.client.who:
            self.client.ask(EnterRequest(table, code))
        return self._link(table, watching=True)

    def sit(self, table: str, buy_in: int | None = None, code: str | None = None) -> TableLink:
        Session(self.client, table).sit_down(buy_in, code)
        return self._link(table, watching=False)

    def create(self, table: str, options: Options) -> TableLink:
        self.client.ask(OpenRequest(table, options, temporary=True))
        return self.sit(table)

    def deal_in(self, options: Options) -> TableLink:
        """To a new table, under the first name that is free."""
        game = read_settings(options).game.name
        names = (USUAL_TABLE if number == 1 else f"{game}-{number}" for number in count(1))
        while True:
            try:
                return self.create(next(names), options)
            except Refused as refused:
                if refused.code != "table_exists":
                    raise

    def _link(self, table: str, watching: bool) -> TableLink:
        game = choose_table(self.tables(), table)["game"]
        return TableLink(
            self.folder, table, game, self.client.who, watching, self.call_dealer if self._dealer else None
        )
