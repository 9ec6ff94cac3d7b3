"""What the host, or a table's creator, can tell a table to do."""

import re
from pathlib import PurePath
from typing import TYPE_CHECKING

from table.amounts import read_blinds
from table.errors import Refused
from table.games.interface import Plain
from table.room.formats.tournament import Tournament
from table.room.settings import read_settings
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import name_key, quoted

if TYPE_CHECKING:
    from table.room.room import Room

COMMANDS = (
    "pause, resume, blinds 10/20, clock 20, bot add NAME, bot remove NAME, kick NAME, ban NAME, unban NAME, "
    "mute NAME, unmute NAME, start, close"
)


def manage(room: "Room", table: Table, command: str, by_host: bool, now: int) -> str:
    """Returns what was done, as a sentence."""
    verb, _, rest = command.strip().partition(" ")
    rest = rest.strip()
    match verb.lower(), rest:
        case "pause" | "resume" as word, "":
            table.set_paused(word == "pause", now)
            return "The table is paused." if table.paused else "Play goes on."
        case "close", "":
            room.close(table, now)
            return "The table is closed."
        case "start", "":
            if not isinstance(table.seating, Tournament):
                raise Refused("bad_command", "A cash game starts by itself. Only a sit-and-go is started.")
            table.seating.start()
            table.wake(now)
            return "The sit-and-go has started."
        case "blinds", _:
            if isinstance(table.seating, Tournament) or "big_blind" not in table.settings.game.options:
                raise Refused("bad_command", "Only a cash game with blinds can have them changed.")
            _change(table, read_blinds(rest))
            return f"The blinds are {table.settings.game.stakes} from the next hand."
        case "clock", _:
            if not re.fullmatch(r"\d{1,9}", rest):
                raise Refused("bad_command", "Give the clock in whole seconds, or 0 for none.")
            _change(table, {"clock": int(rest)})
            clock = f"The clock is {int(rest)} seconds" if int(rest) else "There is no clock"
            return f"{clock} from the next hand."
        case "bot", _ if found := re.fullmatch(r"(add|remove)\s+(.+)", rest, re.IGNORECASE):
            if found[1].lower() == "add":
                return _add_bot(room, table, found[2], by_host, now)
            return _remove(room, table, _seat(table, found[2], house_only=True), now)
        case "kick", _ if rest:
            return _remove(room, table, _seat(table, rest), now)
        case "ban" | "unban" | "mute" | "unmute" as word, _ if rest:
            return _mark(room, table, word, room.members.named(rest).name, now)
    problem = f"{quoted(command)} was not understood. " if verb else ""
    raise Refused("bad_command", f"{problem}Use one of: {COMMANDS}.")


def _change(table: Table, options: Plain) -> None:
    table.settings, table.changed = read_settings({**table.settings.options, **options}), True


def _seat(table: Table, name: str, house_only: bool = False) -> Seat:
    for seat in table.seating:
        if name_key(seat.name) == name_key(name) and (seat.house_bot or not house_only):
            return seat
    raise Refused(
        "bad_command", f"No {'house bot' if house_only else 'player'} here is called {quoted(name)}."
    )


def _add_bot(room: "Room", table: Table, bot: str, by_host: bool, now: int) -> str:
    bot = bot if PurePath(bot).suffix else bot.lower()
    room.check_bots([bot], table.settings.game.name, by_host)
    [name] = room.seat_house_bots(table, [bot], now)
    _list_house_bots(table)
    return f"{name} sits down."


def _remove(room: "Room", table: Table, seat: Seat, now: int) -> str:
    table.leave(seat, now)
    room.house_changes += 1
    _list_house_bots(table)
    return f"{seat.name} leaves the table."


def _list_house_bots(table: Table) -> None:
    bots = [seat.house_bot for seat in table.seating if seat.house_bot and not seat.leaving]
    _change(table, {"bots": bots[: table.settings.seats]})


def _mark(room: "Room", table: Table, word: str, name: str, now: int) -> str:
    access = table.access
    names = access.banned if word.endswith("ban") else access.muted
    names[:] = [each for each in names if each != name] + [name] * (not word.startswith("un"))
    table.changed = True
    if word == "ban":
        if seat := table.seating.find(name):
            _remove(room, table, seat, now)
        table.rail.watchers = {key: each for key, each in table.rail.watchers.items() if each != name}
        if name in access.admitted:
            # They know the topic, so everyone else moves to a new one.
            access.admitted.remove(name)
            access.secret_topic = room.new_topic()
    return f"{name} is {word}{'ned' if word.endswith('ban') else 'd'}."
