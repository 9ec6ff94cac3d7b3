"""Answering a request about a room: who is asking, and whether they have asked it before."""

from table.errors import Refused
from table.protocol.replies import HelloReply, Reply
from table.protocol.requests import (
    CommandRequest,
    HelloRequest,
    OpenRequest,
    Request,
    Sender,
    TableRequest,
)
from table.room.members import Member, repeat_key
from table.room.rate_limit import count_request
from table.room.requests.host import open_for, run_command
from table.room.requests.players import answer_player
from table.room.room import Room


def answer(room: Room, request: Request, sender: Sender, now: int) -> Reply:
    """The reply, or `Refused` with nothing changed."""
    if isinstance(request, HelloRequest):
        assert sender.token
        return _hello(room, request, sender.token)
    assert isinstance(request, TableRequest)
    by_host = room.is_host(sender.host)
    if sender.token is None and not by_host:
        raise Refused("not_host", "Only the room's host may do that.")
    if sender.token is None:
        return _carry_out(room, request, None, by_host, now)

    member = room.members.identify(sender.token)
    count_request(member.requests, now)
    key = repeat_key(request, sender)
    if key in member.answers:
        return member.answers[key]
    reply = _carry_out(room, request, member, by_host, now)
    if key:
        room.members.remember(member, key, reply)
    return reply


def _carry_out(room: Room, request: TableRequest, member: Member | None, by_host: bool, now: int) -> Reply:
    name = member.name if member else None
    if isinstance(request, OpenRequest):
        return open_for(room, request, name, by_host, now)
    if isinstance(request, CommandRequest):
        return run_command(room, request, name, by_host, now)
    assert member
    return answer_player(room.table(request.table), request, member, by_host, now)


def _hello(room: Room, request: HelloRequest, token: str) -> HelloReply:
    if request.name is not None:
        return {"name": room.members.register(request.name, token, request.bot).name}
    name = room.members.identify(token).name
    seats = ((table, table.seats.find(name)) for table in room.tables.values())
    return {
        "name": name,
        "tables": [table.name for table, seat in seats if seat and table.format.is_kept(seat)],
    }
