"""Arriving: looking in, giving a name, and proving one that is taken."""

from table.errors import Refused
from table.protocol.identity import hash_of
from table.protocol.internal_requests import RejoinRequest
from table.protocol.replies import HelloReply, KnockReply, KnockState, OwnCodeReply, RejoinReply, WelcomeReply
from table.protocol.requests import HelloRequest
from table.room.formats.reports import summarise
from table.room.formats.tournament_table import tournament_at
from table.room.members import Member, check_welcome
from table.room.publish import offer_of
from table.room.room import Room
from table.room.tables.table import Table
from table.text import quoted

_NOT_YET = "That rejoin code works once the hand in play is over. Try again in a moment."


def hello(room: Room, request: HelloRequest, token: str) -> HelloReply:
    if request.name is not None:
        return {"name": room.members.register(request.name, token, request.bot).name}
    if not room.members.find(token) and room.membership.is_awaited(token):
        raise Refused("too_soon", _NOT_YET)
    name = room.members.identify(token).name
    return {"name": name, "tables": room.floor.seats_kept_for(name)}


def welcome(room: Room, about: str, token: str) -> WelcomeReply:
    if member := room.members.find(token):
        check_welcome(member)
    name, books = member.name if member else "", room.books
    kept = room.floor.seats_kept_for(name)
    namesake = (room.members.called(about) or room.members.once_called(about)) if about else None
    table = max((each for each in room.tables.values() if _is_for(each, name)), key=_company_at, default=None)
    running = (
        summarise(each)
        for each in room.tournaments.values()
        if each.is_under_way and each.till.counts and each.first_table.access.lets_in(name)
    )
    return {
        "owner": room.owner,
        "night": books.night.title if books.night else "",
        "ended": books.latest - bool(books.night),
        "name": name or None,
        "is_cohost": bool(member and member.cohost),
        "person": namesake.name if namesake and not namesake.bot else None,
        "kept": kept,
        "back_to": next((each for each in kept if _has_company(room.tables[each])), None),
        "knocks": room.floor.notices.knocks,
        "offer": offer_of(table, name) if table else None,
        "tournament": next(running, None),
    }


def _is_for(table: Table, name: str) -> bool:
    """Whether an invited guest might be sent there."""
    tournament = tournament_at(table)
    is_open = not tournament or (
        table is tournament.first_table
        and (tournament.state == "registering" or tournament.is_open)
        and not tournament.results.is_placed(name)
    )
    return is_open and table.access.lets_in(name) and table.format.till.standing != "practice"


def _has_company(table: Table) -> bool:
    counts, people = _company_at(table)
    return counts or people > 1


def _company_at(table: Table) -> tuple[bool, int]:
    """The host's tables come first, and of those the one with the most people."""
    return table.format.till.counts, sum(not seat.bot for seat in table.lifetime.seats)


def rejoin(room: Room, request: RejoinRequest, token: str, now: int) -> RejoinReply:
    proof = room.members.token_for(request.code)
    member, is_awaited = room.members.find(proof), room.membership.is_awaited(proof)
    is_theirs = member is not None and (not request.name or member.answers_to(request.name))
    if not room.rejoin_guesses.judge(hash_of(token), is_awaited or is_theirs, now):
        whose = quoted(request.name) if request.name else "anyone here"
        raise Refused("bad_code", f"That is not a rejoin code for {whose}.")
    if not member:
        raise Refused("too_soon", _NOT_YET)
    check_welcome(member)
    if request.keep_key:
        room.members.add_token(member, hash_of(token))
    return {"name": member.name, "token": token if room.members.find(token) is member else proof}


def own_code(room: Room, token: str) -> OwnCodeReply:
    """It works at once, unlike one from the host: whoever asks can see the member's cards already."""
    member, code = room.members.identify(token), room.members.code_for(token)
    if member.bot:
        raise Refused("bad_command", "Bots have no rejoin codes.")
    room.members.add_token(member, hash_of(room.members.token_for(code)))
    return {"code": code}


def knock(room: Room, name: str, token: str, now: int) -> KnockReply:
    if known := room.members.find(token):
        return {"name": known.name, "number": 0, "state": "in"}
    if room.membership.is_awaited(token):
        return {"name": name, "number": 0, "state": "after_the_hand"}
    knocker = room.knocks.hear(_person_named(room, name), hash_of(token), now)
    state: KnockState = "turned_away" if knocker.is_turned_away else "waiting"
    return {"name": knocker.member.name, "number": knocker.number, "state": state}


def _person_named(room: Room, name: str) -> Member:
    member = room.members.named(name)
    if member.bot:
        raise Refused("name_taken", "That name belongs to a bot. Choose another.")
    check_welcome(member)
    return member
