"""Opening a table and running it, which the host may do, and any member for tables of their own."""

from pathlib import PurePath
from typing import Literal

from table.errors import Refused
from table.protocol.replies import CommandReply, EmptyReply
from table.protocol.requests import CommandRequest, OpenRequest
from table.room.house_bots import bots_at
from table.room.room import Room
from table.room.settings import read_settings
from table.room.tables.seating import leave
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import name_key, quoted
from table.validation import Options

MOST_TABLES_EACH = 3


def open_for(room: Room, request: OpenRequest, name: str | None, by_host: bool, now: int) -> EmptyReply:
    settings = read_settings(request.options)
    room.house_bots.check(settings.bots, settings.game.name, by_host)
    if not by_host and sum(each.access.creator == name for each in room.tables.values()) >= MOST_TABLES_EACH:
        raise Refused("room_full", f"You have {MOST_TABLES_EACH} tables open. Close one first.")
    table = room.open(request.table, settings, now)
    table.lifetime.temporary = request.temporary or not by_host
    table.access.creator = name
    if name:
        table.access.admit(name)
    return {}


def run_command(
    room: Room, request: CommandRequest, name: str | None, by_host: bool, now: int
) -> CommandReply:
    table, command, whom = room.table(request.table), request.command, None
    if not by_host and table.access.creator != name:
        raise Refused("not_host", "Only the host, or whoever created this table, may do that.")
    match command["kind"]:
        case "pause" | "resume":
            _set_paused(room, table, command["kind"] == "pause", now)
        case "start":
            _start(room, table, now)
        case "close":
            room.close(table.name, now)
        case "blinds":
            if room.tournament_at(table) or not table.settings.game.has_blinds:
                raise Refused("bad_command", "Only a cash game with blinds can have them changed.")
            _change(table, {"small_blind": command["small_blind"], "big_blind": command["big_blind"]})
        case "clock":
            _change(table, {"clock": command["seconds"]})
        case "add_bot":
            whom = _add_bot(room, table, command["name"], by_host, now)
        case "remove_bot" | "kick":
            seat = _seat_of(table, command["name"], house_only=command["kind"] == "remove_bot")
            _remove(table, seat, now)
            whom = seat.name
        case "ban" | "unban" | "mute" | "unmute" as kind:
            whom = room.members.named(command["name"]).name
            _restrict(table, kind, whom, now)
    return {"name": whom, "stakes": table.settings.game.stakes}


def _set_paused(room: Room, table: Table, paused: bool, now: int) -> None:
    if paused != table.paused:
        table.paused = paused
        table.restart_clocks(now)
        if tournament := room.tournament_at(table):
            tournament.keep_time(now)


def _start(room: Room, table: Table, now: int) -> None:
    if not (tournament := room.tournament_at(table)):
        raise Refused("bad_command", "A cash game starts by itself. Only a sit-and-go is started.")
    tournament.start()
    table.wake(now)


def _change(table: Table, options: Options) -> None:
    table.settings = read_settings({**table.settings.options, **options})


def _seat_of(table: Table, name: str, house_only: bool) -> Seat:
    for seat in table.seats:
        if name_key(seat.name) == name_key(name) and (seat.house_bot or not house_only):
            return seat
    raise Refused(
        "bad_command", f"No {'house bot' if house_only else 'player'} here is called {quoted(name)}."
    )


def _add_bot(room: Room, table: Table, bot: str, by_host: bool, now: int) -> str:
    bot = bot if PurePath(bot).suffix else bot.lower()
    room.house_bots.check([bot], table.settings.game.name, by_host)
    [name] = room.house_bots.seat(table, [bot], now)
    _list_house_bots(table)
    return name


def _remove(table: Table, seat: Seat, now: int) -> None:
    leave(table, seat, now)
    _list_house_bots(table)


def _list_house_bots(table: Table) -> None:
    """So that the table is started with the same ones next time."""
    _change(table, {"bots": bots_at(table)[: table.settings.seats]})


def _restrict(table: Table, kind: Literal["ban", "unban", "mute", "unmute"], name: str, now: int) -> None:
    access = table.access
    match kind:
        case "ban":
            if seat := table.seats.find(name):
                _remove(table, seat, now)
            table.rail.send_away(name)
            access.ban(name)
        case "unban" if name in access.banned:
            access.banned.remove(name)
        case "mute" if name not in access.muted:
            access.muted.append(name)
        case "unmute" if name in access.muted:
            access.muted.remove(name)
