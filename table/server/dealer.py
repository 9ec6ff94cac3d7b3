"""The dealer: it asks the room, commits what changed, and only then lets anyone be told."""

import logging
import time
from collections.abc import Callable

from table.errors import Refused
from table.protocol.codec import VERSION, read_request, write_reply
from table.protocol.replies import DealerDetails, Ledger, Reply, StatusReply
from table.protocol.requests import LedgerRequest, Request, Sender, StatusRequest
from table.room.books.ledger import summarise
from table.room.house_bots import HouseSeat, tell_of_hang, wait_for_bots
from table.room.publish import summary_of
from table.room.requests.answer import answer
from table.room.room import Room
from table.room.tables.table import Table
from table.server.lookups import NOTHING_STORED, Lookups
from table.storage.database import StoreFailed
from table.storage.store import Store

log = logging.getLogger(__name__)

# After an upgrade every hand is indexed again. In batches this small, play goes on meanwhile.
INDEXED_AT_ONCE = 25


class Dealer:
    """A room and its store, answering requests. With no store, nothing is kept.

    `details` is what `status` says of the dealer itself, and `calendar` tells the date.
    """

    def __init__(
        self,
        room: Room,
        store: Store | None,
        details: DealerDetails,
        now: int,
        calendar: Callable[[], float] = time.time,
    ) -> None:
        self.room = room
        # As of the last commit. It is replaced when it changes, and never changed in place.
        self.house_seats: frozenset[HouseSeat] = frozenset()
        self._store, self._details, self._calendar = store, details, calendar
        self._house_seats_at: dict[str, set[HouseSeat]] = {}
        self._to_publish: list[Table] = []
        self._ledger: Ledger | None = None
        self._lookups = Lookups(room, store, calendar) if store else None
        if store:
            store.load(room, now)
        self.read_calendar()

    def read_calendar(self) -> None:
        """Before anything that may change the room."""
        self.room.set_date(self._calendar())

    def answer(self, frames: list[bytes], now: int) -> bytes:
        """The reply to a request, whose effects are on disk by the time it is returned."""
        self.read_calendar()
        try:
            reply: Reply | Refused = self._handle(*read_request(frames), now)
        except Refused as refused:
            reply = refused
        except StoreFailed:
            raise
        except Exception:
            log.exception("A request could not be answered.")
            reply = Refused("dealer_fault", "The dealer failed at that. The host's log says why.")
        self.commit()
        return write_reply(reply)

    def _handle(self, request: Request, sender: Sender, now: int) -> Reply:
        match request:
            case StatusRequest():
                tables = [summary_of(table) for table in self.room.tables.values()]
                status: StatusReply = {"v": VERSION, **self._details, "tables": tables}
                return status
            case LedgerRequest():
                self._ledger = self._ledger or (self._store.ledger() if self._store else summarise([]))
                return self._ledger
        if self._lookups and (reply := self._lookups.answer(request, sender, now)) is not None:
            return reply
        return answer(
            self.room, request, sender, self._lookups.stored if self._lookups else NOTHING_STORED, now
        )

    def tick(self, now: int) -> None:
        """Make each step that is due, and commit it."""
        self.read_calendar()
        self.room.tick(now)
        self.commit()

    def tell_of_hang(self, seat: HouseSeat) -> None:
        self.read_calendar()
        tell_of_hang(self.room.floor, seat)
        self.commit()

    def wait_for_bots(self, loading: frozenset[str], now: int) -> None:
        self.read_calendar()
        wait_for_bots(self.room.floor, loading, now)
        self.room.follow_up(now)
        self.commit()

    def commit(self) -> None:
        commit = self.room.take_changes()
        if self._store and not commit.is_empty:
            self._store.write(commit)
        if commit.journal:
            self._ledger = None
        changed = [self._note_house_seats(table) for table in commit.tables]
        if any(changed):
            self.house_seats = frozenset().union(*self._house_seats_at.values())
        self._to_publish += commit.tables

    def _note_house_seats(self, table: Table) -> bool:
        """Returns whether they have changed."""
        seats = self.room.house_bots.seats_at(table)
        before = self._house_seats_at.pop(table.name, set())
        if seats:
            self._house_seats_at[table.name] = seats
        return seats != before

    def take_unpublished(self) -> list[Table]:
        """The tables with committed changes that have yet to be published."""
        tables, self._to_publish = self._to_publish, []
        return tables

    def index(self) -> None:
        """Work out what is derived from the hands committed. It is for after everyone has been told."""
        if self._store:
            self._store.index(INDEXED_AT_ONCE)

    @property
    def is_index_behind(self) -> bool:
        return bool(self._store and self._store.is_index_behind)
