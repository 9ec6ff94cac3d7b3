"""Answering a request about a room: who is asking, whether they may, and what it does."""

from table.errors import Refused
from table.games.interface import Action, Plain
from table.protocol.requests import Request
from table.room.members import Member, count_request
from table.room.publish import snapshot_of
from table.room.requests.host import manage
from table.room.room import Room
from table.room.settings import read_settings
from table.room.tables.table import Table
from table.text import plain

MOST_TABLES_EACH = 3


def answer(room: Room, request: Request, now: int) -> Plain:
    """The fields of the reply, or `Refused` with nothing changed."""
    if request["op"] == "hello":
        return _hello(room, request)
    by_host = room.is_host(request.get("host"))
    if request["token"] is None:
        if not by_host:
            raise Refused("not_host", "Only the room's host may do that.")
        return _run_tables(room, request, None, by_host, now)
    member = room.members.identify(request["token"])
    count_request(member.requests, now)
    key = _repeat_key(request)
    if key in member.answers:
        return member.answers[key]
    if request["op"] in ("open", "manage"):
        reply = _run_tables(room, request, member.name, by_host, now)
    else:
        reply = _at_table(room, request, member, by_host, now)
    if key:
        room.members.remember(member, key, reply)
    return reply


def _hello(room: Room, request: Request) -> Plain:
    if request["name"] is None:
        name = room.members.identify(request["token"]).name
        seats = {table: table.seating.find(name) for table in room.tables.values()}
        return {
            "name": name,
            "tables": [table.name for table, seat in seats.items() if seat and table.seating.is_kept(seat)],
        }
    return {"name": room.members.register(request["name"], request["token"], request["bot"]).name}


def _repeat_key(request: Request) -> str:
    """Equal for a request and its repeats, and empty where a repeat cannot be told from a new request."""
    if request["op"] == "act":
        return f"act {request['table']} {request['turn']} {request['action']} {request['amount'] or 0}"
    return f"{request['op']} {request['table']} {request['id']}" if request.get("id") else ""


def _run_tables(room: Room, request: Request, name: str | None, by_host: bool, now: int) -> Plain:
    if request["op"] == "manage":
        table = room.table(request["table"])
        if not by_host and table.access.creator != name:
            raise Refused("not_host", "Only the host, or whoever created this table, may do that.")
        done = manage(room, table, request["command"], by_host, now)
        room.sweep(table, now)
        return {"done": done}
    settings = read_settings(request["options"])
    room.check_bots(settings.bots, settings.game.name, by_host)
    if not by_host and sum(each.access.creator == name for each in room.tables.values()) >= MOST_TABLES_EACH:
        raise Refused("room_full", f"You have {MOST_TABLES_EACH} tables open. Close one first.")
    table = room.open(request["table"], settings, now)
    table.temporary, table.access.creator = request["temporary"] or not by_host, name
    if name:
        table.access.admit(name)
    return {}


def _at_table(room: Room, request: Request, member: Member, by_host: bool, now: int) -> Plain:
    table = room.table(request["table"])
    if request["op"] == "enter":
        _enter(table, member.name, request["code"], by_host, now)
    table.access.check(member.name)
    match request["op"]:
        case "enter":
            return {"topic": table.topic}
        case "look":
            return _look(table, member.name, request["hand"], now)
        case "join":
            return {"seat": room.seat(member, table, request["seat"], request["buy_in"], now).number}
        case "chat":
            return _chat(table, member, request["text"], now)
        case "whispers":
            return {"chat": [] if table.seating.find(member.name) else list(table.rail.whispers)}
    seat = table.seating.of(member.name)
    match request["op"]:
        case "act":
            table.act(seat, request["turn"], Action(request["action"], request["amount"] or 0), now)
            # However quick the table, playing it is never flooding.
            member.requests.refill()
        case "time_bank":
            table.use_bank(seat, request["turn"], now)
        case "show":
            table.show(seat, request["hand"], now)
        case "buy":
            table.buy(seat, request["amount"], now)
        case "sit_out":
            table.sit_out(seat, now)
        case "sit_in":
            table.sit_in(seat, now)
        case "leave":
            table.leave(seat, now)
            room.tidy(table, now)
    return {}


def _enter(table: Table, name: str, code: str | None, by_host: bool, now: int) -> None:
    access = table.access
    if access.lets_in(name) or name in access.banned or not (code or by_host):
        return
    if code:
        access.try_code(name, code, now)
    access.admit(name)
    table.changed = True


def _look(table: Table, name: str, hand: int | None, now: int) -> Plain:
    if hand is not None:
        return {"private": table.recent_private.get(hand, {}).get(name)}
    return {
        "private": table.dealt.private.get(name) if table.dealt else None,
        "snapshot": snapshot_of(table, now),
    }


def _chat(table: Table, member: Member, text: str, now: int) -> Plain:
    seated = table.seating.find(member.name) is not None
    if not seated and member.name not in table.rail.watchers.values():
        raise Refused("not_seated", "Sit down, or watch under your name, to chat here.")
    if member.name in table.access.muted:
        raise Refused("muted", "You are muted at this table.")
    if not (remark := plain(text)):
        raise Refused("bad_field", "'text' must have something to say.")
    if not member.remarks.spend(now):
        raise Refused("too_fast", "Wait a moment before you say more.")
    table.rail.say(member.name, remark, whispered=not seated and not table.settings.spectator_chat)
    table.changed = True
    return {}
