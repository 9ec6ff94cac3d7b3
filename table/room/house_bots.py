"""The seats that the room's own bots take. The server finds a process to play each."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from table.bot_names import is_file, refuse_acpc
from table.errors import Refused
from table.protocol.identity import house_token
from table.room.members import Members
from table.room.tables.seating import join, leave
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import either, quoted


class HouseSeat(NamedTuple):
    """All that a process needs, to play one house bot."""

    table: str
    game: str
    name: str
    bot: str
    token: str


class HouseBots:
    """Naming and seating house bots. `built_in` has, for each game, the bots that anyone may ask for."""

    def __init__(self, host_token: str, members: Members, built_in: Mapping[str, Collection[str]]) -> None:
        self._host_token, self._members, self._built_in = host_token, members, built_in

    def check(self, bots: Iterable[str], game: str, by_host: bool) -> None:
        known = self._built_in[game]
        for bot in bots:
            refuse_acpc(bot)
            # A file is code, which would run as the host.
            if bot not in known and not (by_host and is_file(bot)):
                raise Refused("bad_bot", f"There is no {game} bot {quoted(bot)}. Choose {either(known)}.")

    def seat(self, table: Table, bots: Sequence[str], now: int) -> list[str]:
        """Returns their names. None is claimed until its bot has a seat."""
        names: list[str] = []
        for bot in bots:
            in_use = [*(seat.name for seat in table.seats), *table.access.banned, *names]
            names.append(self._members.house_name(PurePath(bot).stem, in_use))
        self._members.check_room_for(names)
        for bot, name in zip(bots, names, strict=True):
            number = table.seats.free_number(None, table.settings.seats)
            join(table, Seat(number, name, True, table.settings.time_bank_ms, house_bot=bot), None, now)
            self._members.register(name, house_token(self._host_token, name), bot=True)
            table.access.admit(name)
        return names

    def follow_settings(self, table: Table, now: int) -> None:
        """Those that the settings no longer name leave, and the others sit down where there is room."""
        wanted = list(table.settings.bots)
        for seat in _staying(table):
            if seat.house_bot in wanted:
                wanted.remove(seat.house_bot)
            else:
                leave(table, seat, now)
        self.seat(table, wanted[: max(0, table.settings.seats - len(table.seats))], now)

    def seats_at(self, table: Table) -> set[HouseSeat]:
        game = table.settings.game.name
        return {
            HouseSeat(table.name, game, seat.name, seat.house_bot, house_token(self._host_token, seat.name))
            for seat in _staying(table)
            if seat.house_bot
        }


def bots_at(table: Table) -> list[str]:
    """The built-in names or files of the house bots that are staying."""
    return [seat.house_bot for seat in _staying(table) if seat.house_bot]


def _staying(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.house_bot and not seat.leaving]
