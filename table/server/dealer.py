"""The dealer: it asks the room, commits what changed, and only then lets anyone be told."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from table.errors import Refused
from table.protocol.books import NightReport
from table.protocol.broadcast import BroadcastReply
from table.protocol.codec import VERSION, read_request, write_reply
from table.protocol.internal_requests import (
    BooksRequest,
    BroadcastRequest,
    HistoryRequest,
    NightRequest,
    TournamentRequest,
    TournamentsRequest,
)
from table.protocol.replies import DealerDetails, Ledger, Reply, StatusReply
from table.protocol.requests import LedgerRequest, Request, Sender, StatusRequest
from table.protocol.tournaments import TournamentReport, TournamentsReply
from table.room.books.ledger import summarise
from table.room.formats.reports import report_on
from table.room.house_bots import HouseSeat, tell_of_hang, wait_for
from table.room.members import Member
from table.room.publish import summary_of
from table.room.rate_limit import count_request, request_limit
from table.room.requests.answer import Stored, answer
from table.room.requests.spectators import tune_in
from table.room.room import Room
from table.room.tables.access import Access
from table.room.tables.table import Table
from table.storage.broadcast import OnAir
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
        self._nameless_requests = request_limit()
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
            case HistoryRequest() if self._store:
                return self._look_up(self._store, request, sender, now)
            case BooksRequest() if self._store:
                return self._look_in_books(self._store, request, now)
            case TournamentRequest() if self._store:
                return self._report(self._store, request.which, sender, now)
            case TournamentsRequest() if self._store:
                may_see = self._sight_of(sender, now)
                with _survivable("tournaments"):
                    lines = [each.line() for each in self._store.tournaments() if may_see(each.access)]
                return TournamentsReply(tournaments=lines)
            case BroadcastRequest() if self._store:
                return self._broadcast(self._store, request, sender, now)
        return answer(self.room, request, sender, Stored(self._read_night, self._read_notes), now)

    def _look_in_books(self, store: Store, request: BooksRequest, now: int) -> Reply:
        count_request(self._nameless_requests, now)
        with _survivable("books"):
            return store.look_in_books(request)

    def _read_night(self, number: int) -> NightReport:
        with _survivable("books"):
            if self._store and (night := self._store.look_in_books(NightRequest(number))["night"]):
                return night
        raise Refused("bad_command", "There has been no night yet.")

    def _read_notes(self, writer: str) -> dict[str, str]:
        with _survivable("notes"):
            return self._store.notes_of(writer) if self._store else {}

    def _look_up(self, store: Store, request: HistoryRequest, sender: Sender, now: int) -> Reply:
        member = self._viewer(sender, now)
        with _survivable("history"):
            return store.look_up(member.name if member else None, request)

    def _broadcast(self, store: Store, request: BroadcastRequest, sender: Sender, now: int) -> BroadcastReply:
        table = self.room.table(request.table)
        delay_s = tune_in(table, request, self._viewer(sender, now), now)
        reply = BroadcastReply(delay_s=delay_s, topic=table.topic, latest=0, hand=None)
        if table.broadcast.first_hand is not None:
            # Only finished hands are stored, and by the calendar the delay holds across a restart.
            air = OnAir(table.name, table.broadcast.first_hand, self._calendar() - delay_s)
            with _survivable("broadcast"):
                reply["latest"] = store.latest_on_air(air)
                if request.hand is not None:
                    reply["hand"] = store.hand_on_air(air, request.hand, request.onward)
        return reply

    def _report(self, store: Store, which: str, sender: Sender, now: int) -> TournamentReport:
        may_see, tournaments = self._sight_of(sender, now), self.room.tournaments
        by_id = (each for each in tournaments.values() if str(each.id) == which)
        if tournament := next(by_id, None) or tournaments.get(which):
            access, report = tournament.first_table.access, report_on(tournament, now)
        else:
            with _survivable("tournaments"):
                stored = store.tournament(which)
            access, report = stored.access, stored.report()
        if not may_see(access):
            raise Refused("private", "This tournament is private. Give its code at its table to come in.")
        return report

    def _sight_of(self, sender: Sender, now: int) -> Callable[[Access], bool]:
        """Whether the sender may see a table that has this access."""
        member, is_owner = self._viewer(sender, now), self.room.is_host(sender.host)
        return lambda access: is_owner or access.lets_in(member.name if member else None)

    def _viewer(self, sender: Sender, now: int) -> Member | None:
        """None for a spectator with no name. Either way, the request counts against a limit."""
        member = self.room.members.identify(sender.token) if sender.token else None
        count_request(member.requests if member else self._nameless_requests, now)
        return member

    def tick(self, now: int) -> None:
        """Make each step that is due, and commit it."""
        self.read_calendar()
        self.room.tick(now)
        self.commit()

    def tell_of_hang(self, seat: HouseSeat) -> None:
        self.read_calendar()
        tell_of_hang(self.room.floor, seat)
        self.commit()

    def wait_for(self, loading: frozenset[str], now: int) -> None:
        self.read_calendar()
        wait_for(self.room.floor, loading, now)
        self.room.follow_up(now)
        self.commit()

    def commit(self) -> None:
        commit = self.room.take_changes()
        if self._store and not commit.is_empty:
            self._store.write(commit)
        if commit.journal:
            self._ledger = None
        if sum(map(self._note_house_seats, commit.tables)):
            self.house_seats = frozenset().union(*self._house_seats_at.values())
        self._to_publish += commit.tables

    def _note_house_seats(self, table: Table) -> bool:
        """Returns whether they have changed."""
        seats = self.room.house_bots.seats_at(table)
        before = self._house_seats_at.pop(table.name, set())
        if seats:
            self._house_seats_at[table.name] = seats
        return seats != before

    def take_news(self) -> list[Table]:
        """The tables with committed changes that have yet to be published."""
        news, self._to_publish = self._to_publish, []
        return news

    def index(self) -> None:
        """Work out what is derived from the hands committed. It is for after everyone has been told."""
        if self._store:
            self._store.index(INDEXED_AT_ONCE)

    @property
    def is_index_behind(self) -> bool:
        return bool(self._store and self._store.is_index_behind)


@contextmanager
def _survivable(what: str) -> Iterator[None]:
    """Damage to an old hand or an old night is no reason to stop today's."""
    try:
        yield
    except StoreFailed:
        log.exception("The %s could not be read.", what)
        raise Refused("dealer_fault", f"The {what} cannot be read. The host's log says why.") from None
