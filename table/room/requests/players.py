"""What a player or a spectator can do at a table."""

from table.errors import Refused
from table.games.actions import Action
from table.protocol.replies import EmptyReply, EnterReply, JoinReply, LookReply, Reply, WhispersReply
from table.protocol.requests import (
    ActRequest,
    BuyRequest,
    ChatRequest,
    EnterRequest,
    JoinRequest,
    LeaveRequest,
    LookRequest,
    ShowRequest,
    SitInRequest,
    SitOutRequest,
    TableRequest,
    TimeBankRequest,
    WhispersRequest,
)
from table.room.members import Member
from table.room.publish import snapshot_of
from table.room.room import Room
from table.room.tables.access import Access
from table.room.tables.rail import MOST_WATCHERS
from table.room.tables.seating import buy, join, leave, sit_in, sit_out
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import plain


def answer_player(table: Table, request: TableRequest, member: Member, by_host: bool, now: int) -> Reply:
    if isinstance(request, EnterRequest):
        _enter(table.access, member.name, request.code, by_host, now)
    table.access.check(member.name)
    match request:
        case EnterRequest():
            return EnterReply(topic=table.topic)
        case LookRequest():
            return _look(table, member.name, request.hand, now)
        case JoinRequest():
            return JoinReply(seat=take_seat(table, member, request.seat, request.buy_in, now).number)
        case WhispersRequest():
            return WhispersReply(chat=[] if table.seats.find(member.name) else list(table.rail.whispers))
        case ChatRequest():
            _chat(table, member, request.text, now)
        case _:
            _from_a_seat(table, request, member, now)
    return EmptyReply()


def _from_a_seat(table: Table, request: TableRequest, member: Member, now: int) -> None:
    seat = table.seats.of(member.name)
    match request:
        case ActRequest():
            table.act(seat, request.turn, Action(request.action, request.amount or 0), now)
            # However quick the table, playing it is never flooding.
            member.requests.refill()
        case TimeBankRequest():
            table.use_bank(seat, request.turn, now)
        case ShowRequest():
            table.show(seat, request.hand, now)
        case BuyRequest():
            buy(table, seat, request.amount, now)
        case SitOutRequest():
            sit_out(table, seat, now)
        case SitInRequest():
            sit_in(table, seat, now)
        case LeaveRequest():
            leave(table, seat, now)
        case _:
            raise AssertionError(f"Nothing answers {request.op}.")


def take_seat(table: Table, member: Member, wanted: int | None, buy_in: int | None, now: int) -> Seat:
    """Or return to the one that they have."""
    if seat := table.seats.find(member.name):
        if seat.absent:
            sit_in(table, seat, now)
        return seat
    number = table.seats.free_number(wanted, table.settings.seats)
    seat = Seat(number, member.name, member.bot, table.settings.time_bank_ms)
    join(table, seat, buy_in, now)
    table.lifetime.stop_expecting()
    return seat


def watch_table(room: Room, name: str, watcher: str, watching: bool) -> None:
    """A subscription begins or ends. `watcher` is something random, then perhaps a slash and a token."""
    if name not in room.tables:
        return
    table, member = room.table(name), room.members.find(watcher.partition("/")[2])
    watchers, who = table.rail.watchers, member.name if member else None
    if watching and len(watchers) < MOST_WATCHERS and table.access.lets_in(who):
        watchers[watcher] = who
        table.lifetime.stop_expecting()
    elif not watching and watcher in watchers:
        del watchers[watcher]
        if tournament := room.tournament_at(table):
            tournament.result_seen = tournament.state == "finished"


def _enter(access: Access, name: str, code: str | None, by_host: bool, now: int) -> None:
    if access.lets_in(name) or name in access.banned:
        return
    if code:
        access.try_code(name, code, now)
    elif by_host:
        access.admit(name)


def _look(table: Table, name: str, hand: int | None, now: int) -> LookReply:
    if hand is not None:
        return {"private": table.hands.cards_of(name, hand)}
    current = table.hands.current
    return {"private": current.private.get(name) if current else None, "snapshot": snapshot_of(table, now)}


def _chat(table: Table, member: Member, text: str, now: int) -> None:
    seated = table.seats.find(member.name) is not None
    if not seated and member.name not in table.rail.watchers.values():
        raise Refused("not_seated", "Sit down, or watch under your name, to chat here.")
    if member.name in table.access.muted:
        raise Refused("muted", "You are muted at this table.")
    if not (remark := plain(text)):
        raise Refused("bad_field", "'text' must have something to say.")
    if not member.remarks.spend(now):
        raise Refused("too_fast", "Wait a moment before you say more.")
    table.rail.say(member.name, remark, whispered=not seated and not table.settings.spectator_chat)
