"""A person's way in to the room's hands: the database where they may read it, else the dealer."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, nullcontext, suppress
from threading import Lock
from typing import Self

from table.client.client import Client
from table.errors import Failed, Refused
from table.protocol.history import HandFilter, Order, PlayerStats, SeenHand
from table.protocol.identity import Identity
from table.protocol.internal_requests import (
    CountRequest,
    HandsRequest,
    HistoryRequest,
    RivalsRequest,
    StatsRequest,
    WinningsRequest,
)
from table.protocol.replies import CountReply
from table.protocol.requests import ReplyT
from table.storage.database import last_written
from table.storage.folder import RoomFolder
from table.storage.keyring import Keyring
from table.storage.store import Store

# A hand, after the value that it was sorted by.
Ranked = tuple[float | str | None, SeenHand]


class History(ABC):
    """Finished hands, as one viewer saw them. Any thread may ask."""

    # None for a spectator.
    viewer: str | None = None
    # Only a room's hands have dates, a viewer and more than one game.
    is_room = False
    in_cents = has_imports = False

    def hands(self, which: HandFilter, newest_first: bool = False) -> Iterator[SeenHand]:
        while page := self._ask(HandsRequest(which, newest_first)):
            yield from page["hands"]
            if page["last"] is None:
                return
            which = {**which, "before": page["last"]} if newest_first else {**which, "after": page["last"]}

    def in_order(self, which: HandFilter, order: Order, descending: bool) -> Iterator[SeenHand]:
        """They are fetched a page at a time, so hands that finish meanwhile can shift them."""
        return (seen for _, seen in self.ranked(which, order, descending))

    def ranked(self, which: HandFilter, order: Order, descending: bool) -> Iterator[Ranked]:
        skip = 0
        while page := self._ask(HandsRequest(which, descending, order, skip)):
            yield from zip(page["ranks"], page["hands"], strict=True)
            if page["last"] is None:
                return
            skip += len(page["hands"])

    def count(self, which: HandFilter) -> CountReply:
        return self._ask(CountRequest(which)) or {"count": 0, "newest": 0}

    def stats(self, which: HandFilter, most_strangers: int = 0) -> list[PlayerStats]:
        reply = self._ask(StatsRequest(which, most_strangers))
        return reply["players"] if reply else []

    def rivals(self, which: HandFilter, names: list[str]) -> list[PlayerStats]:
        reply = self._ask(RivalsRequest(which, names))
        return reply["players"] if reply else []

    def winnings(self, which: HandFilter, name: str | None = None) -> list[list[float]]:
        reply = self._ask(WinningsRequest(which, name))
        return reply["points"] if reply else []

    @abstractmethod
    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT | None:
        """None where nobody has played."""


class HistoryReader(History):
    """The hands of a room."""

    is_room = True

    def __init__(self, folder: RoomFolder, viewer: str | None, token: str | None = None) -> None:
        """With a `token` the viewer is whoever that proves, since a name can pass to someone else."""
        self.folder, self.viewer, self._token = folder, viewer, token
        # A room in an older form is read from an upgraded copy, which is too slow to make for each question.
        self._copy: Store | None = None
        self._copied_at = 0
        self._one_at_a_time = Lock()

    @classmethod
    def of_member(cls, folder: RoomFolder, name: str) -> Self:
        """As this player saw them, if the name has been played from this folder. Else as a spectator did."""
        keyring = Keyring(folder)
        reader = cls(folder, name, keyring.token(name)) if keyring.has_token(name) else None
        return reader.or_spectator() if reader else cls(folder, None)

    @classmethod
    def of_identity(cls, folder: RoomFolder, who: Identity | None) -> Self:
        return cls(folder, who.name, who.token) if who else cls(folder, None)

    def or_spectator(self) -> Self:
        """A spectator's in its place, if the room does not know its viewer."""
        return self if self.knows(None) and self.viewer else type(self)(self.folder, None)

    def knows(self, player: str | None) -> bool:
        """Whether that is a member, and the viewer is one too or a spectator."""
        with suppress(Refused, Failed):
            return self._ask(CountRequest({"player": player, "after": 2**53})) is not None
        return False

    def _ask(self, request: HistoryRequest[ReplyT]) -> ReplyT | None:
        if self.folder.is_shared:
            return self._ask_dealer(request)
        if not self.folder.database.exists():
            return None
        with self._one_at_a_time:
            written_at = last_written(self.folder.database)
            if self._copy and written_at != self._copied_at:
                self._copy.close()
                self._copy = None
            store = self._copy or Store(self.folder.database, reading=True)
            if store.is_copy:
                self._copy, self._copied_at = store, written_at
            with nullcontext() if store.is_copy else closing(store):
                if self._token:
                    self.viewer = store.name_of(self._token)
                return store.look_up(self.viewer, request)

    def _ask_dealer(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        token = self._token or (self.viewer and Keyring(self.folder).token(self.viewer))
        with Client(self.folder.endpoint()) as client:
            # A long export can reach the limit on requests, and then goes on at the dealer's pace.
            while True:
                try:
                    return client.ask(request, token=token)
                except Refused as refused:
                    if refused.code != "too_fast":
                        raise
                time.sleep(0.1)
