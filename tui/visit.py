"""Getting a person into a room and to a table. No screen is needed for any of it."""

import getpass
import os
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from typing import Any, Self

from table.client import Client, NoDealer
from table.folder import RoomFolder, open_private
from table.game import Plain
from table.refused import Refused
from table.settings import read_settings
from table.text import either, names_like, quoted
from tui.link import Link
from tui.preferences import Preferences

USUAL_TABLE = "main"
DEALER_STARTS_WITHIN_S = 20


def require_dealer(folder: RoomFolder) -> None:
    if not folder.has_dealer():
        raise NoDealer(f"No dealer is running the room in {folder.path}. Start one with: holecard serve")


def choose_table(tables: list[Plain], wanted: str | None) -> Plain:
    by_name = {table["id"]: table for table in tables}
    if not by_name:
        raise Refused("no_table", "The room has no table open. Start one with: holecard play")
    if wanted is None:
        return by_name.get(USUAL_TABLE, tables[0])
    if wanted.lower() not in by_name:
        raise Refused("no_table", f"There is no table {quoted(wanted)}. Choose {either(by_name)}.")
    return by_name[wanted.lower()]


def usual_name(preferences: Preferences) -> str:
    with suppress(KeyError, OSError):
        return next(names_like(preferences.name or getpass.getuser()))
    return "player"


class Visit:
    """While it lasts the person counts as present, which keeps a dealer started on demand running."""

    def __init__(self, folder: RoomFolder) -> None:
        self.folder = folder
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
            if self._dealer and self._dealer.poll() is not None:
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

    def watch(self, table: str) -> Link:
        return self._link(table, seated=False)

    def sit(self, table: str, buy_in: int | None = None) -> Link:
        self.client.sit_down(table, buy_in)
        return self._link(table, seated=True)

    def deal_in(self, options: dict[str, Any]) -> Link:
        """Back to a seat that is being kept at this game, or else to a new table."""
        assert self.client.who
        game, tables = read_settings(options).game.name, self.tables()
        for table in tables:
            if table["game"] == game and self.client.who.name in table["players"]:
                return self.sit(table["id"])
        for number in count(1):
            name = USUAL_TABLE if number == 1 else f"{game}-{number}"
            try:
                self.client.ask(
                    "open", host=self.folder.host_token(), table=name, options=options, temporary=True
                )
                break
            except Refused as refused:
                if refused.code != "table_exists":
                    raise
        return self.sit(name)

    def _link(self, table: str, seated: bool) -> Link:
        return Link(
            self.folder,
            table,
            self.client.who if seated else None,
            self.call_dealer if self._dealer else None,
        )
