"""Reading tournaments: from the dealer if there is one, and otherwise from the database."""

from contextlib import closing

from table.client.client import Client
from table.protocol.internal_requests import TournamentRequest, TournamentsRequest
from table.protocol.requests import ReplyT, Request
from table.protocol.tournaments import TournamentLine, TournamentReport
from table.storage.folder import RoomFolder
from table.storage.store import Store


def read_tournament(folder: RoomFolder, which: str) -> TournamentReport:
    """By its name or id. One that has not finished takes a dealer."""
    if not (folder.is_shared or folder.has_dealer()):
        with _store_of(folder) as store:
            if (stored := store.tournament(which)).saved["state"] == "finished":
                return stored.report()
    return _ask_dealer(folder, TournamentRequest(which))


def list_tournaments(folder: RoomFolder) -> list[TournamentLine]:
    if folder.is_shared:
        return _ask_dealer(folder, TournamentsRequest())["tournaments"]
    with _store_of(folder) as store:
        return [each.line() for each in store.tournaments()]


def _store_of(folder: RoomFolder) -> closing[Store]:
    folder.require_room()
    return closing(Store(folder.database, reading=True))


def _ask_dealer(folder: RoomFolder, request: Request[ReplyT]) -> ReplyT:
    folder.require_dealer()
    with Client(folder.endpoint(), wait_ms=5000) as client:
        return client.ask(request, host=None if folder.is_shared else folder.host_token())
