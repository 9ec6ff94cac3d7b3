"""What a player or a spectator can do at a table."""

from table.errors import Refused
from table.games.actions import Action
from table.protocol.internal_requests import (
    ChopAnswerRequest,
    ChopRequest,
    MoveRequest,
    OfferRequest,
    PaceRequest,
    SkipRequest,
    WaitRequest,
    WhispersRequest,
)
from table.protocol.replies import EmptyReply, EnterReply, JoinReply, LookReply, Reply, WhispersReply
from table.protocol.requests import (
    ActRequest,
    BuyRequest,
    ChatRequest,
    EnterRequest,
    JoinRequest,
    LeaveRequest,
    LookRequest,
    OptInRequest,
    RabbitHuntRequest,
    ShowRequest,
    SitInRequest,
    SitOutRequest,
    TableRequest,
    TimeBankRequest,
)
from table.room.members import Member
from table.room.pacing import skip
from table.room.publish import offer_of, snapshot_of
from table.room.tables.access import Access
from table.room.tables.seating import buy, join, leave, move, set_connected, sit_in, sit_out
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
            seat = take_seat(table, member, request, now)
            return JoinReply(seat=seat.number, games=table.settings.game.names)
        case WhispersRequest():
            return WhispersReply(chat=[] if table.seats.find(member.name) else list(table.rail.whispers))
        case OfferRequest():
            return offer_of(table, member.name)
        case WaitRequest():
            _wait(table, member.name, request.waiting)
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
            table.show(seat, request.hand, request.card, now)
        case RabbitHuntRequest():
            table.rabbit_hunt(seat, request.hand, now)
        case OptInRequest():
            _opt_in(table, seat, request)
        case BuyRequest():
            buy(table, seat, request.amount, now)
        case MoveRequest():
            move(table, seat, request.seat, now)
        case SitOutRequest():
            sit_out(table, seat, now)
        case SitInRequest():
            seat.must_accept &= _is_unaccepted(table, request.accepted_delay)
            sit_in(table, seat, now)
        case LeaveRequest():
            leave(table, seat, now)
        case PaceRequest():
            table.pace.check_player(seat)
            table.pace.speed, table.pace.is_covered = request.speed, request.covered
        case SkipRequest():
            skip(table, seat, request.hand)
        case ChopRequest() | ChopAnswerRequest():
            raise Refused("illegal_action", "A deal is for the final table of a tournament.")
        case _:
            raise AssertionError(f"Nothing answers {request.op}.")
    _hear_from(table, seat, now)


def _opt_in(table: Table, seat: Seat, request: OptInRequest) -> None:
    if request.straddle and not table.settings.game.rules.get("straddle"):
        raise Refused("illegal_action", "This table does not allow straddles.")
    if request.straddle is not None:
        seat.opt("straddle", request.straddle)
    if request.run_it_twice is not None:
        seat.opt("run_it_twice", request.run_it_twice)


def _hear_from(table: Table, seat: Seat, now: int) -> None:
    """Someone who lost their connection may be back with a client that reports no presence."""
    if seat.is_lost:
        set_connected(table, seat, None, now)


def take_seat(table: Table, member: Member, request: JoinRequest, now: int) -> Seat:
    """Or return to the one that they have."""
    if seat := table.seats.find(member.name):
        # They may be back with a client that does not know the question.
        seat.opt("run_it_twice", False)
        table.pace.is_covered &= seat is not table.pace.player
        if seat.absent:
            sit_in(table, seat, now)
        _hear_from(table, seat, now)
        return seat
    number = table.seats.free_number(request.seat, table.settings.seats)
    if len(table.seats.free(table.settings.seats)) <= table.waiting.ahead_of(member.name):
        raise Refused("table_full", "The free seat is held for someone on the waiting list.")
    seat = new_seat(table, member, request.accepted_delay, number)
    join(table, seat, request.buy_in, now)
    table.lifetime.stop_expecting()
    return seat


def new_seat(table: Table, member: Member, accepted_delay: int, number: int = 0) -> Seat:
    seat = Seat(number, member.name, member.bot, table.settings.time_bank_ms)
    seat.must_accept = seat.sitting_out = _is_unaccepted(table, accepted_delay)
    return seat


def _is_unaccepted(table: Table, accepted_delay: int) -> bool:
    delay_s = table.settings.broadcast_delay_s
    return delay_s is not None and delay_s < accepted_delay


def _wait(table: Table, name: str, waiting: bool) -> None:
    if not waiting:
        table.waiting.remove(name)
    elif table.settings.tournament:
        raise Refused("illegal_action", "A tournament has no waiting list.")
    elif table.seats.find(name):
        raise Refused("illegal_action", "You have a seat here already.")
    elif name not in table.waiting.names:
        table.waiting.add(name)
        table.tell("waiting", name=name)


def _enter(access: Access, name: str, code: str | None, by_host: bool, now: int) -> None:
    if access.lets_in(name) or name in access.banned:
        return
    if code:
        access.check_code(name, code, now)
    if code or by_host:
        access.admit(name)


def _look(table: Table, name: str, hand: int | None, now: int) -> LookReply:
    if hand is not None:
        return {"private": table.hands.cards_of(name, hand)}
    current = table.hands.current
    return {"private": current.private.get(name) if current else None, "snapshot": snapshot_of(table, now)}


def _chat(table: Table, member: Member, text: str, now: int) -> None:
    seated = table.seats.find(member.name) is not None
    if not seated and not table.rail.has(member.name):
        raise Refused("not_seated", "Sit down, or watch under your name, to chat here.")
    if member.name in table.access.muted:
        raise Refused("muted", "You are muted at this table.")
    if not (remark := plain(text)):
        raise Refused("bad_field", "'text' must have something to say.")
    if not member.remarks.spend(now):
        raise Refused("too_fast", "Wait a moment before you say more.")
    table.rail.say(member.name, remark, whispered=not seated and not table.settings.spectator_chat)
