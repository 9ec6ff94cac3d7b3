"""What a player can do in a tournament, besides what they can at any table."""

from table.protocol.internal_requests import ChopAnswerRequest, ChopRequest, PaceRequest, WhispersRequest
from table.protocol.replies import EmptyReply, EnterReply, JoinReply, Reply, WhispersReply
from table.protocol.requests import (
    BuyRequest,
    EnterRequest,
    JoinRequest,
    LeaveRequest,
    SitInRequest,
    SitOutRequest,
    TableRequest,
)
from table.room.director.chop import answer_chop, propose_chop
from table.room.formats.tournament import Tournament
from table.room.members import Member
from table.room.requests.asker import Asker
from table.room.requests.players import answer_player, new_seat, take_seat
from table.room.room import Room

# These name no hand or turn, so they reach the player's seat even if it has just been moved.
_FOLLOW_THE_SEAT = (
    BuyRequest,
    LeaveRequest,
    SitInRequest,
    SitOutRequest,
    ChopRequest,
    ChopAnswerRequest,
    PaceRequest,
)


def answer_entrant(
    room: Room, tournament: Tournament, request: TableRequest, asker: Asker, now: int
) -> Reply:
    member = asker.member
    assert member
    table = room.table(request.table)
    if not isinstance(request, EnterRequest):
        table.access.check(member.name)
    if isinstance(request, _FOLLOW_THE_SEAT) and (own := tournament.table_of(member.name)):
        table = room.table(own.name)
    match request:
        case EnterRequest():
            answer_player(table, request, member, asker.is_owner, now)
            own = tournament.table_of(member.name)
            return EnterReply(topic=table.topic, seated_at=own.name if own else None)
        case JoinRequest():
            return _join(room, tournament, request, member, now)
        case WhispersRequest() if tournament.table_of(member.name):
            return WhispersReply(chat=[])
        case ChopRequest():
            propose_chop(tournament, table.seats.of(member.name), request.method)
        case ChopAnswerRequest():
            answer_chop(tournament, table.seats.of(member.name), request.share)
        case _:
            return answer_player(table, request, member, asker.is_owner, now)
    return EmptyReply()


def _join(room: Room, tournament: Tournament, request: JoinRequest, member: Member, now: int) -> JoinReply:
    """Enter, or return to one's seat, at whichever table that is."""
    if not tournament.table_of(member.name):
        seat = new_seat(tournament.first_table, member, request.accepted_delay)
        room.director.enter(tournament, seat, request.seat, now, by_host=False)
        tournament.first_table.lifetime.stop_expecting()
    table = tournament.table_of(member.name)
    assert table
    seat = take_seat(room.table(table.name), member, request, now)
    return JoinReply(seat=seat.number, games=table.settings.game.names, table=table.name)
