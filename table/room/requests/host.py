"""Running a table, which the host may do, and any member for tables of their own."""

from pathlib import PurePath
from typing import Literal

from table.errors import Refused
from table.games.poker.shapes import PokerCarry
from table.protocol.host_commands import StackCommand
from table.protocol.internal_requests import CommandRequest
from table.protocol.replies import CommandReply
from table.protocol.requests import UNTOLD
from table.room.formats.tournament import Tournament
from table.room.formats.tournament_table import tournament_at
from table.room.house_bots import bots_at
from table.room.requests.asker import Asker
from table.room.requests.nights import check_correction
from table.room.requests.opening import check_bots_for
from table.room.requests.players import new_seat
from table.room.room import Room
from table.room.settings import Settings, read_settings
from table.room.tables.broadcast import shows_more
from table.room.tables.seating import answer_buy_in, excuse, leave, turn_out
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import name_key, plain, quoted
from table.validation import Options

MOST_CORRECTIONS = 20


def run_command(room: Room, request: CommandRequest, asker: Asker, now: int) -> CommandReply:
    """At any of a tournament's tables, it is for them all."""
    table, command, whom = room.table(request.table), request.command, None
    if not asker.is_host and table.access.creator != asker.name:
        raise Refused("not_host", "Only the host, or whoever created this table, may do that.")
    tables = room.floor.run_with(table)
    match command["kind"]:
        case "resume" if table.last_hand is not None and not table.paused:
            _start(room, table, now)
        case "pause" | "resume":
            _set_paused(room, tables, command["kind"] == "pause", now)
        case "start":
            _start(room, table, now)
        case "last_hand":
            _call_last_hand(table)
        case "close":
            room.close(table.name, now)
        case "count" | "uncount":
            asker.require_host()
            _set_counted(tables, command["kind"] == "count")
        case "blinds":
            _change_stakes(table, {"small_blind": command["small_blind"], "big_blind": command["big_blind"]})
        case "ante":
            key = "big_blind_ante" if command["from_big_blind"] else "ante"
            _change_stakes(table, {"ante": 0, "big_blind_ante": 0, key: command["chips"]})
        case "bomb_pot":
            _call_bomb_pot(table, command.get("boards"))
        case "clock":
            _change(tables, {"clock": command["seconds"]})
        case "set":
            _set_option(tables, {command["key"]: command["value"]}, now)
        case "stack":
            asker.require_host()
            whom = _correct_stack(table, command, now)
        case "add_bot":
            whom = _add_bot(room, table, command["name"], asker, now)
        case "remove_bot" | "kick" | "sit_out" | "approve" | "decline" as kind:
            at, seat = _seat_of(tables, command["name"], house_only=kind == "remove_bot")
            _deal_with(at, kind, seat, now)
            whom = seat.name
        case "ban" | "unban" | "mute" | "unmute" as kind:
            whom = room.members.named(command["name"]).name
            _restrict(tables, kind, whom, now)
        case "add_time":
            room.director.add_time(_tournament_at(table), command["seconds"], now)
        case "skip_level":
            room.director.skip_level(_tournament_at(table), now)
        case "enter":
            asker.require_host()
            whom = _enter(room, _tournament_at(table), command["name"], now)
        case "remove":
            tournament, whom = _tournament_at(table), _seat_of(tables, command["name"])[1].name
            room.director.remove(tournament, whom, now)
    return {"name": whom, "stakes": table.format.game(table.settings).stakes}


def _tournament_at(table: Table) -> Tournament:
    if not (tournament := tournament_at(table)):
        raise Refused("bad_command", f"That is for a tournament, and {table.name} is a cash game.")
    return tournament


def _enter(room: Room, tournament: Tournament, name: str, now: int) -> str:
    member, table = room.membership.named(name), tournament.first_table
    if tournament.table_of(member.name):
        raise Refused("bad_command", f"{quoted(member.name)} has entered already.")
    if member.banned or member.name in table.access.banned:
        raise Refused("bad_command", f"{quoted(member.name)} is banned.")
    seat = new_seat(table, member, UNTOLD)
    # Nobody waits for them until they come to it.
    seat.sitting_out = seat.excused = True
    room.director.enter(tournament, seat, None, now, by_host=True)
    table.access.admit(member.name)
    return member.name


def _set_paused(room: Room, tables: list[Table], paused: bool, now: int) -> None:
    if paused == tables[0].paused:
        return
    for table in tables:
        table.paused = paused
        table.restart_clocks(now)
    if tournament := tournament_at(tables[0]):
        room.director.direct(tournament, now)


def _start(room: Room, table: Table, now: int) -> None:
    if tournament := tournament_at(table):
        room.director.start(tournament, now)
        room.floor.announce("started", tournament)
        return
    if table.last_hand is None:
        raise Refused("bad_command", "This table is not waiting to be started.")
    if table.format.till.counts and table.notices.night_is_ending:
        raise Refused("bad_command", "The night is ending. To play on, start a new night.")
    table.last_hand = None
    table.tell("started")
    table.wake(now)


def _call_last_hand(table: Table) -> None:
    """The next one, so that everyone knows before they see their cards."""
    if table.settings.tournament:
        raise Refused("bad_command", "A tournament is played to its end. To stop it early, close it.")
    if table.last_hand is not None:
        raise Refused("bad_command", "This table is stopping or stopped already. To deal on, use: start")
    table.last_hand = table.hands.dealt + 1
    table.tell("last_hand")


def _call_bomb_pot(table: Table, boards: int | None) -> None:
    settings = table.settings
    if settings.tournament or not settings.game.has_blinds:
        raise Refused("bad_command", "Only a cash game of poker can have a bomb pot.")
    if boards == 0:
        if not table.hands.called:
            raise Refused(
                "bad_command", "None has been called. To stop the regular ones: set bomb_pot_every off"
            )
        table.hands.called = {}
        table.tell("no_bomb_pot")
        return
    boards = boards or settings.game.every_rule["bomb_pot_boards"]
    # For its refusal, if the deck cannot cover them.
    read_settings({**settings.options, "bomb_pot_boards": boards})
    table.hands.called = PokerCarry(bomb_pot_called=boards)
    table.tell("bomb_pot")


def _set_counted(tables: list[Table], counted: bool) -> None:
    till = tables[0].format.till
    if counted == till.counts:
        raise Refused("bad_command", f"This table {'counts' if counted else 'does not count'} as it is.")
    if till.standing == "practice" and tables[0].settings.bots:
        raise Refused("bad_command", "A quick game against bots is practice, and never counts.")
    till.set_counted(counted)
    for table in tables:
        table.tell("counted" if counted else "uncounted")


def _change_stakes(table: Table, options: Options) -> None:
    if table.settings.tournament or not table.settings.game.has_blinds:
        raise Refused("bad_command", "Only a cash game with blinds can have its blinds or antes changed.")
    _change([table], options)


def _change(tables: list[Table], options: Options) -> None:
    _adopt(tables, read_settings({**tables[0].settings.options, **options}))


def _adopt(tables: list[Table], settings: Settings) -> None:
    for table in tables:
        table.change_settings(settings)
    if tournament := tournament_at(tables[0]):
        tournament.settings = settings


def _set_option(tables: list[Table], option: Options, now: int) -> None:
    before, settings = tables[0].settings, read_settings({**tables[0].settings.options, **option})
    if settings.tournament and settings.game.rules != before.game.rules:
        raise Refused("bad_command", f"A {before.format} keeps the rules that it was opened with.")
    if tables[0].format.is_under_way and shows_more(before, settings):
        # Whoever would not accept it would be blinded off.
        raise Refused("bad_command", f"A {before.format}'s broadcast must be agreed before it starts.")
    _adopt(tables, settings)
    for table in tables:
        for seat in table.seats:
            if seat.asking and not settings.approve_buy_ins:
                answer_buy_in(table, seat, approved=True, now=now)
        table.wake(now)


def _correct_stack(table: Table, command: StackCommand, now: int) -> str:
    if table.settings.tournament:
        raise Refused("bad_command", "A tournament's stacks cannot be corrected. Correct the result instead.")
    if len(table.corrections) >= MOST_CORRECTIONS:
        raise Refused("too_fast", "Too many corrections are waiting for the end of the hand.")
    (_, seat), chips = _seat_of([table], command["name"]), command["chips"]
    other = _seat_of([table], command["other"])[1] if command["other"] else None
    order: StackCommand = {
        "kind": "stack",
        "name": seat.name,
        "other": other.name if other else "",
        "chips": chips,
        "reason": plain(command["reason"]),
    }
    check_correction(order["name"], order["other"], chips, order["reason"])
    if (giver := seat if chips < 0 else other) and giver.stack < abs(chips):
        raise Refused("bad_amount", f"{quoted(giver.name)} has only {giver.stack:,} chips.")
    table.corrections.append(order)
    table.make_corrections()
    table.wake(now)
    return seat.name


def _deal_with(
    table: Table, kind: Literal["remove_bot", "kick", "sit_out", "approve", "decline"], seat: Seat, now: int
) -> None:
    match kind:
        case "remove_bot":
            _remove(table, seat, now)
        case "kick":
            table.tell("kicked", name=seat.name)
            _remove(table, seat, now)
        case "sit_out" if seat.house_bot:
            raise Refused("bad_command", "A house bot would sit straight back in. Use: bot remove NAME")
        case "sit_out":
            excuse(table, seat, now)
        case _ if not seat.asking:
            raise Refused("bad_command", f"{quoted(seat.name)} has not asked for any chips.")
        case _:
            answer_buy_in(table, seat, kind == "approve", now)


def _seat_of(tables: list[Table], name: str, house_only: bool = False) -> tuple[Table, Seat]:
    for table in tables:
        for seat in table.seats:
            if name_key(seat.name) == name_key(name) and (seat.house_bot or not house_only):
                return table, seat
    raise Refused(
        "bad_command", f"No {'house bot' if house_only else 'player'} here is called {quoted(name)}."
    )


def _add_bot(room: Room, table: Table, bot: str, asker: Asker, now: int) -> str:
    bot = bot if PurePath(bot).suffix else bot.lower()
    room.house_bots.check([bot], table.settings.game.name, asker.is_owner)
    if tournament := tournament_at(table):
        check_bots_for(asker, 1 + sum(seat.house_bot is not None for _, seat in tournament.seats()))
    [name] = room.house_bots.seat(table, [bot], now)
    _list_house_bots(table)
    return name


def _remove(table: Table, seat: Seat, now: int) -> None:
    leave(table, seat, now)
    _list_house_bots(table)


def _list_house_bots(table: Table) -> None:
    """So that the table is started with the same ones next time. A larger tournament has no next time."""
    if table.settings.format != "tournament":
        _change([table], {"bots": bots_at(table)[: table.settings.seats]})


def _restrict(
    tables: list[Table], kind: Literal["ban", "unban", "mute", "unmute"], name: str, now: int
) -> None:
    access = tables[0].access
    match kind:
        case "ban":
            access.banned = list(dict.fromkeys([*access.banned, name]))
            for table in tables:
                table.tell("banned", name=name)
                turn_out(table, name, now)
                _list_house_bots(table)
        case "unban" if name in access.banned:
            access.banned.remove(name)
        case "mute":
            access.muted = list(dict.fromkeys([*access.muted, name]))
        case "unmute" if name in access.muted:
            access.muted.remove(name)
