"""Getting a person into a room and to a table. No screen is needed for any of it."""

import getpass
import os
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from typing import Any, Self

from table.client.client import Client, Identity, NoDealer
from table.errors import Refused
from table.games.interface import Plain
from table.histories.reader import Records
from table.room.settings import read_settings
from table.storage.folder import RoomFolder, open_private
from table.text import names_like, quoted
from tui.preferences import Preferences
from tui.visit.link import Link

USUAL_TABLE = "main"
DEALER_STARTS_WITHIN_S = 20
SOCKETS_WITHIN_S = 5


def require_dealer(folder: RoomFolder) -> None:
    give_up = time.monotonic() + SOCKETS_WITHIN_S
    while not folder.has_dealer():
        if not folder.expects_dealer():
            raise NoDealer(f"No dealer is running the room in {folder.path}. Start one with: holecard serve")
        if time.monotonic() > give_up:
            raise NoDealer(f"The dealer of {folder.path} does not answer.")
        time.sleep(0.02)


def choose_table(tables: list[Plain], wanted: str | None) -> Plain:
    by_name = {table["id"]: table for table in tables}
    if not by_name:
        raise Refused("no_table", "The room has no table open. Start one with: holecard play")
    if wanted is None:
        return by_name.get(USUAL_TABLE, tables[0])
    if wanted.lower() not in by_name:
        raise Refused("no_table", f"There is no table {quoted(wanted)}. The room has: {', '.join(by_name)}.")
    return by_name[wanted.lower()]


def usual_name(preferences: Preferences) -> str:
    with suppress(KeyError, OSError):
        return next(names_like(preferences.name or getpass.getuser()))
    return "player"


class Visit:
    """While it lasts the person counts as present, which keeps a dealer started on demand running.

    A `guest` has come over SSH, and has tokens from the gateway instead of files.
    """

    def __init__(self, folder: RoomFolder, guest: Identity | None = None) -> None:
        self.folder = folder
        self.is_guest = guest is not None
        self._guest = guest
        self._presence = folder.be_present()
        self._dealer: subprocess.Popen[bytes] | None = None
        self._log_start = 0
        self.client = Client(folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.close()
        self._presence.close()
        if self._dealer:
            # It stops by itself, unless others are still here.
            with suppress(subprocess.TimeoutExpired):
                self._dealer.wait(0.5)

    def call_dealer(self) -> None:
        """Start a dealer if none is running, without waiting for it."""
        if self.is_guest or self.folder.is_shared:
            require_dealer(self.folder)
            return
        if self.folder.has_dealer() or (self._dealer and self._dealer.poll() is None):
            return
        with open(self.folder.log, "ab", opener=open_private) as log:
            self._log_start = log.tell()
            # -P keeps a `table.py` or `bots` in the current directory from hiding ours.
            self._dealer = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "tui",
                    "serve",
                    "--on-demand",
                    "--room",
                    os.fspath(self.folder.path),
                ],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                start_new_session=True,
            )

    def await_dealer(self) -> None:
        give_up = time.monotonic() + DEALER_STARTS_WITHIN_S
        while not self.folder.has_dealer():
            if self._dealer and self._dealer.poll() is not None and not self.folder.expects_dealer():
                # If it lost a race with another terminal's dealer, that one is about to answer.
                give_up = min(give_up, time.monotonic() + 1)
            if time.monotonic() > give_up:
                said = self.folder.log.read_bytes()[self._log_start :].decode(errors="replace").strip()
                raise NoDealer(said.splitlines()[-1] if said else "The dealer did not start.")
            time.sleep(0.01)

    def tables(self) -> list[Plain]:
        # Its own socket, so that any thread may ask.
        with Client(self.folder, tries=1) as client:
            return list(client.ask("status")["tables"])

    def recognise(self) -> None:
        """A guest who has been here before has a name already."""
        assert self._guest
        with suppress(Refused):
            self.client.who = self._guest._replace(
                name=self.client.ask("hello", token=self._guest.token)["name"]
            )

    def sign_in(self, name: str, or_similar: bool) -> Identity:
        if self.is_guest and self.client.who:
            return self.client.who
        return self.client.sign_in(name, or_similar=or_similar, vouched=self._guest)

    def would_play_as(self, name: str, or_similar: bool) -> bool:
        """Whether signing in under a seated name would be as its owner, and not as a newcomer."""
        if self.client.who and self.client.who.name == name:
            return True
        if self.is_guest or not self.folder.has_token(name):
            return False
        if not or_similar:
            return True
        if free := self.folder.claim(name):
            free.close()
        return bool(free)

    def records(self, name: str) -> Records:
        """A guest is whoever the gateway vouched for, whatever name they have typed."""
        if self.is_guest:
            return Records(self.folder, self.client.who and self.client.who.name)
        return Records.of_member(self.folder, name)

    def kept_seat(self, game: str | None = None) -> str | None:
        """A table where this player still has a seat."""
        seats = self.client.ask("hello")["tables"] if self.client.who else []
        return next(
            (each["id"] for each in self.tables() if each["id"] in seats and game in (None, each["game"])),
            None,
        )

    def big_blind_at(self, table: str, code: str | None) -> int | None:
        self.client.ask("enter", table=table, code=code)
        big_blind: int | None = self.client.ask("look", table=table)["snapshot"]["rules"].get("big_blind")
        return big_blind

    def watch(self, table: str, code: str | None = None) -> Link:
        if self.client.who:
            self.client.ask("enter", table=table, code=code)
        return self._link(table, watching=True)

    def sit(self, table: str, buy_in: int | None = None, code: str | None = None) -> Link:
        self.client.sit_down(table, buy_in, code)
        return self._link(table, watching=False)

    def create(self, table: str, options: dict[str, Any]) -> Link:
        self.client.ask("open", table=table, options=options, temporary=True)
        return self.sit(table)

    def deal_in(self, options: dict[str, Any]) -> Link:
        """Back to a seat that is being kept at this game, or else to a new table."""
        game = read_settings(options).game.name
        if table := self.kept_seat(game):
            return self.sit(table)
        names = (USUAL_TABLE if number == 1 else f"{game}-{number}" for number in count(1))
        while True:
            try:
                return self.create(next(names), options)
            except Refused as refused:
                if refused.code != "table_exists":
                    raise

    def _link(self, table: str, watching: bool) -> Link:
        game = choose_table(self.tables(), table)["game"]
        return Link(
            self.folder, table, game, self.client.who, watching, self.call_dealer if self._dealer else None
        )
