"""Answering the requests that read the store: history, the books, tournaments and broadcasts."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from table.errors import Refused
from table.protocol.books import NightReport
from table.protocol.broadcast import BroadcastReply
from table.protocol.internal_requests import (
    BooksRequest,
    BroadcastRequest,
    HistoryRequest,
    NightRequest,
    TournamentRequest,
    TournamentsRequest,
)
from table.protocol.replies import Reply
from table.protocol.requests import Request, Sender
from table.protocol.tournaments import TournamentReport, TournamentsReply
from table.room.formats.reports import report_on
from table.room.members import Member
from table.room.rate_limit import count_request, request_limit
from table.room.requests.answer import Stored
from table.room.requests.spectators import tune_in
from table.room.room import Room
from table.room.tables.access import Access
from table.storage.broadcast import OnAir
from table.storage.database import StoreFailed
from table.storage.store import Store

log = logging.getLogger(__name__)


class Lookups:
    """A room's store, as its members and spectators may read it."""

    def __init__(self, room: Room, store: Store, calendar: Callable[[], float]) -> None:
        # For the requests that the room answers itself.
        self.stored = Stored(self._read_night, self._read_notes)
        self._room, self._store, self._calendar = room, store, calendar
        self._nameless_requests = request_limit()

    def answer(self, request: Request, sender: Sender, now: int) -> Reply | None:
        """None if the request is not one of these."""
        match request:
            case HistoryRequest():
                return self._look_in_history(request, sender, now)
            case BooksRequest():
                return self._look_in_books(request, now)
            case TournamentRequest():
                return self._report(request.which, sender, now)
            case TournamentsRequest():
                return self._list_tournaments(sender, now)
            case BroadcastRequest():
                return self._broadcast(request, sender, now)
        return None

    def _look_in_books(self, request: BooksRequest, now: int) -> Reply:
        count_request(self._nameless_requests, now)
        with _survivable("books"):
            return self._store.look_in_books(request)

    def _read_night(self, number: int) -> NightReport:
        with _survivable("books"):
            if night := self._store.look_in_books(NightRequest(number))["night"]:
                return night
        return _no_night(number)

    def _read_notes(self, writer: str) -> dict[str, str]:
        with _survivable("notes"):
            return self._store.notes_of(writer)

    def _look_in_history(self, request: HistoryRequest, sender: Sender, now: int) -> Reply:
        member = self._viewer(sender, now)
        with _survivable("history"):
            return self._store.look_up(member.name if member else None, request)

    def _broadcast(self, request: BroadcastRequest, sender: Sender, now: int) -> BroadcastReply:
        table = self._room.table(request.table)
        delay_s = tune_in(table, request, self._viewer(sender, now), now)
        reply = BroadcastReply(delay_s=delay_s, topic=table.topic, latest=0, hand=None)
        if table.broadcast.first_hand is not None:
            # Only finished hands are stored, and by the calendar the delay holds across a restart.
            air = OnAir(table.name, table.broadcast.first_hand, self._calendar() - delay_s)
            with _survivable("broadcast"):
                reply["latest"] = self._store.latest_on_air(air)
                if request.hand is not None:
                    reply["hand"] = self._store.hand_on_air(air, request.hand, request.onward)
        return reply

    def _report(self, which: str, sender: Sender, now: int) -> TournamentReport:
        may_see, tournaments = self._sight_of(sender, now), self._room.tournaments
        by_id = (each for each in tournaments.values() if str(each.id) == which)
        if tournament := next(by_id, None) or tournaments.get(which):
            access, report = tournament.first_table.access, report_on(tournament, now)
        else:
            with _survivable("tournaments"):
                stored = self._store.tournament(which)
            access, report = stored.access, stored.report()
        if not may_see(access):
            raise Refused("private", "This tournament is private. Give its code at its table to come in.")
        return report

    def _list_tournaments(self, sender: Sender, now: int) -> TournamentsReply:
        may_see = self._sight_of(sender, now)
        with _survivable("tournaments"):
            lines = [each.line() for each in self._store.tournaments() if may_see(each.access)]
        return TournamentsReply(tournaments=lines)

    def _sight_of(self, sender: Sender, now: int) -> Callable[[Access], bool]:
        """Whether the sender may see a table that has this access."""
        member, is_owner = self._viewer(sender, now), self._room.is_host(sender.host)
        return lambda access: is_owner or access.lets_in(member.name if member else None)

    def _viewer(self, sender: Sender, now: int) -> Member | None:
        """None for a spectator with no name. Either way, the request counts against a limit."""
        member = self._room.members.identify(sender.token) if sender.token else None
        count_request(member.requests if member else self._nameless_requests, now)
        return member


def _no_night(number: int) -> NoReturn:
    raise Refused("bad_command", "There has been no night yet.")


# For a dealer that has no store.
NOTHING_STORED = Stored(night=_no_night, notes=lambda writer: {})


@contextmanager
def _survivable(what: str) -> Iterator[None]:
    """Damage to an old hand or an old night is no reason to stop today's."""
    try:
        yield
    except StoreFailed:
        log.exception("The %s could not be read.", what)
        raise Refused("dealer_fault", f"The {what} cannot be read. The host's log says why.") from None
