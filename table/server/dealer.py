"""The dealer: it asks the room, commits what changed, and only then lets anyone be told."""

import logging

from table.errors import Refused
from table.games.interface import Plain
from table.protocol.requests import VERSION, Request, encode, read_request, refusal_of
from table.room.ledger import summarise
from table.room.members import count_request, request_allowance
from table.room.publish import summary_of
from table.room.requests.answer import answer
from table.room.room import Room
from table.room.tables.table import Table
from table.storage.database import StoreFailed
from table.storage.store import Store

log = logging.getLogger(__name__)


class Dealer:
    """`about` says where the dealer can be found, for `status`. With no store, nothing is kept."""

    def __init__(self, room: Room, store: Store | None, about: Plain, now: int) -> None:
        self.room = room
        self._store = store
        self._about = about
        self._to_publish: list[Table] = []
        self._ledger: Plain | None = None
        self._nameless_requests = request_allowance()
        if store:
            store.load(room, now)

    def answer(self, frames: list[bytes], now: int) -> bytes:
        """The reply to a request, whose effects are on disk by the time it is returned."""
        try:
            reply: Plain = {"ok": True, **self._handle(read_request(frames), now)}
        except Refused as refused:
            reply = refusal_of(refused)
        except StoreFailed:
            raise
        except Exception:
            log.exception("A request could not be answered.")
            reply = refusal_of(Refused("dealer_fault", "The dealer failed at that. The host's log says why."))
        self.commit()
        return encode(reply)

    def _handle(self, request: Request, now: int) -> Plain:
        if request["op"] == "status":
            return {"v": VERSION, **self._about, "tables": [summary_of(t) for t in self.room.tables.values()]}
        if request["op"] == "ledger":
            self._ledger = self._ledger or (self._store.ledger() if self._store else summarise([]))
            return self._ledger
        if request["op"] == "history" and self._store:
            return self._look_up(self._store, request, now)
        return answer(self.room, request, now)

    def _look_up(self, store: Store, request: Request, now: int) -> Plain:
        member = self.room.members.identify(request["token"]) if request["token"] else None
        count_request(member.requests if member else self._nameless_requests, now)
        try:
            return store.look_up(member.name if member else None, request)
        except StoreFailed:
            # Damage to an old hand is no reason to stop today's.
            log.exception("The history could not be read.")
            raise Refused("dealer_fault", "The history cannot be read. The host's log says why.") from None

    def commit(self) -> None:
        room, tables = self.room, self._changed_tables()
        if any(table.seating.entries for table in tables) and self._store and self._store.is_between_nights():
            room.begin_night()
            tables = self._changed_tables()
        if not tables and not room.members.changed:
            return
        for table in tables:
            table.seq += 1
        if self._store:
            self._store.commit(list(room.members.changed.values()), tables)
        room.members.changed.clear()
        room.closed.clear()
        for table in tables:
            if table.seating.entries:
                self._ledger = None
            table.changed = False
            table.finished.clear()
            table.seating.entries.clear()
        self._to_publish += tables

    def _changed_tables(self) -> list[Table]:
        return self.room.closed + [table for table in self.room.tables.values() if table.changed]

    def take_news(self) -> list[Table]:
        """The tables with committed changes that have yet to be published."""
        news, self._to_publish = self._to_publish, []
        return news
