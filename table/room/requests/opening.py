"""Opening a table or a tournament, which the host may do, and any member within limits."""

from table.errors import Refused
from table.protocol.internal_requests import OpenRequest
from table.protocol.replies import EmptyReply
from table.room.books.till import Standing
from table.room.requests.asker import Asker
from table.room.room import Room
from table.room.settings import read_settings

MOST_TABLES_EACH = 3
MOST_BOTS_EACH = 30


def open_for(room: Room, request: OpenRequest, asker: Asker, now: int) -> EmptyReply:
    settings, name = read_settings(request.options), asker.name
    room.house_bots.check(settings.bots, settings.game.name, asker.is_owner)
    check_bots_for(asker, len(settings.bots))
    room.house_bots.check_room_for(settings.bots)
    # A tournament's tables share their access, and so count as one.
    own = {id(each.access) for each in room.tables.values() if each.access.creator == name}
    if not asker.is_host and len(own) >= MOST_TABLES_EACH:
        raise Refused("room_full", f"You have {MOST_TABLES_EACH} tables open. Close one first.")
    if settings.tournament and (settings.tournament.start_at or room.books.date) < room.books.date:
        raise Refused("bad_option", "'start_at' is in the past.")
    last = room.tournaments.get(request.table)
    if last and last.state == "finished" and not last.is_sit_and_go and asker.is_host:
        # Its result is stored, and it was only still on show.
        room.close(last.name, now)
    standing: Standing = "practice" if request.quick else "counted" if asker.is_host else "uncounted"
    table = room.open(request.table, settings, now, standing)
    table.lifetime.temporary = request.temporary or not asker.is_owner
    table.access.creator = name
    if name:
        table.access.admit(name)
    return {}


def check_bots_for(asker: Asker, bots: int) -> None:
    """They run on the owner's machine."""
    if bots > MOST_BOTS_EACH and not asker.is_host:
        raise Refused("room_full", f"Only the host may seat more than {MOST_BOTS_EACH} house bots.")
