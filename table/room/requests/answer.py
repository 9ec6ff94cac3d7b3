"""Answering a request about a room: who is asking, and whether they have asked it before."""

from typing import NamedTuple

from table.errors import Refused
from table.protocol.internal_requests import (
    CommandRequest,
    KnockRequest,
    MemberCommandRequest,
    MembersRequest,
    NightCommandRequest,
    NoteRequest,
    NotesRequest,
    OpenRequest,
    OwnCodeRequest,
    RejoinRequest,
    WelcomeRequest,
)
from table.protocol.replies import NotesReply, Reply
from table.protocol.requests import HelloRequest, Request, Sender, TableRequest
from table.room.formats.tournament_table import tournament_at
from table.room.members import repeat_key
from table.room.rate_limit import count_request
from table.room.requests.asker import Asker
from table.room.requests.door import hello, knock, own_code, rejoin, welcome
from table.room.requests.entrants import answer_entrant
from table.room.requests.host import run_command
from table.room.requests.members import list_members, run_member_command
from table.room.requests.nights import ReadNight, run_night_command
from table.room.requests.notes import ReadNotes, take_note
from table.room.requests.opening import open_for
from table.room.requests.players import answer_player
from table.room.room import Room


class Stored(NamedTuple):
    """Ways to read what the room itself does not hold."""

    night: ReadNight
    notes: ReadNotes


def answer(room: Room, request: Request, sender: Sender, stored: Stored, now: int) -> Reply:
    """The reply, or `Refused` with nothing changed."""
    if (reply := _at_the_door(room, request, sender.token or "", now)) is not None:
        return reply
    is_owner = room.is_host(sender.host)
    if sender.token is None and not is_owner:
        raise Refused("not_host", "Only the room's host may do that.")
    member = room.members.identify(sender.token) if sender.token else None
    key = repeat_key(request, sender)
    if member:
        if is_owner and not member.is_owner:
            member.is_owner = True
            room.members.save(member)
        count_request(member.requests, now)
        if key in member.answers:
            return member.answers[key]
    reply = _carry_out(room, request, Asker(member, is_owner), stored, now)
    # Before anything that was waiting, which may merge this member into another.
    if member and key:
        room.members.remember(member, key, reply)
    room.follow_up(now)
    return reply


def _at_the_door(room: Room, request: Request, token: str, now: int) -> Reply | None:
    """The requests of someone whom the room may not know."""
    match request:
        case HelloRequest():
            return hello(room, request, token)
        case WelcomeRequest():
            return welcome(room, request.about, token)
        case RejoinRequest():
            return rejoin(room, request, token, now)
        case OwnCodeRequest():
            return own_code(room, token)
        case KnockRequest():
            return knock(room, request.name, token, now)
    return None


def _carry_out(room: Room, request: Request, asker: Asker, stored: Stored, now: int) -> Reply:
    match request:
        case OpenRequest():
            return open_for(room, request, asker, now)
        case CommandRequest():
            return run_command(room, request, asker, now)
        case MembersRequest():
            return list_members(room, asker)
        case MemberCommandRequest():
            return run_member_command(room, request.command, asker, now)
        case NightCommandRequest():
            return run_night_command(room, request.command, asker, stored.night, now)
        case NotesRequest() if asker.member:
            return NotesReply(notes=stored.notes(asker.member.name))
        case NoteRequest() if asker.member:
            return take_note(room, request, asker.member, stored.notes)
    assert isinstance(request, TableRequest) and asker.member
    table = room.table(request.table)
    if tournament := tournament_at(table):
        return answer_entrant(room, tournament, request, asker, now)
    return answer_player(table, request, asker.member, asker.is_owner, now)
