"""A person's way in to what the room has kept: the database where they may read it, else the dealer."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Self

from table.client.client import Client
from table.errors import Failed, Refused
from table.protocol.history import HandFilter, PlayerStats, SeenHand
from table.protocol.replies import Ledger
from table.protocol.requests import (
    CountRequest,
    HandsRequest,
    HistoryRequest,
    LedgerRequest,
    ReplyT,
    StatsRequest,
    WinningsRequest,
)
from table.room.ledger import summarise
from table.storage.folder import RoomFolder
from table.storage.keyring import Keyring
from table.storage.store import Store


def read_ledger(folder: RoomFolder) -> Ledger:
    if folder.is_shared:
        folder.require_dealer()
        with Client(folder.endpoint()) as client:
            return client.ask(LedgerRequest())
    if not folder.database.exists():
        return summarise([])
    with closing(Store(folder.database, reading=True)) as store:
        return store.ledger()


class HistoryReader:
    """The room's finished hands, as one viewer saw them. Any thread may ask."""

    def __init__(self, folder: RoomFolder, viewer: str | None) -> None:
        self.folder, self.viewer = folder, viewer

    @classmethod
    def of_member(cls, folder: RoomFolder, name: str) -> Self:
        """As this player saw them, if the name has been played from this folder. Else as a spectator did."""
        return cls(
            folder, name if Keyring(folder).has_token(name) and cls(folder, name)._is_known() else None
        )

    def _is_known(self) -> bool:
        with suppress(Refused, Failed):
            return self.count({"after": 2**53}) == 0
        return False

    def hands(self, which: HandFilter, newest_first: bool = False) -> Iterator[SeenHand]:
        while page := self._ask(HandsRequest(which, newest_first)):
            yield from page["hands"]
            if page["last"] is None:
                return
            which = {**which, "before": page["last"]} if newest_first else {**which, "after": page["last"]}

    def count(self, which: HandFilter) -> int:
        reply = self._ask(CountRequest(which))
        return reply["count"] if reply else 0

    def stats(self, which: HandFilter) -> list[PlayerStats]:
        reply = self._ask(StatsRequest(which))
        return reply["players"] if reply else []

    def winnings(self, which: HandFilter) -> list[list[float]]:
        reply = self._ask(WinningsRequest(which))
        return reply["points"] if reply else []

    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT | None:
        """None in a room that nobody has played in."""
        if self.folder.is_shared:
            return self._ask_dealer(request)
        if not self.folder.database.exists():
            return None
        with closing(Store(self.folder.database, reading=True)) as store:
            return store.look_up(self.viewer, request)

    def _ask_dealer(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        token = self.viewer and Keyring(self.folder).token(self.viewer)
        with Client(self.folder.endpoint()) as client:
            # A long export can reach the limit on requests, and then goes on at the dealer's pace.
            while True:
                try:
                    return client.ask(request, token=token)
                except Refused as refused:
                    if refused.code != "too_fast":
                        raise
                time.sleep(0.1)
