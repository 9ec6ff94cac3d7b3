"""The seats that the room's own bots take. The server finds a process to play each."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import PurePath
from typing import NamedTuple

from table.bot_names import is_file, refuse_acpc
from table.errors import Refused
from table.protocol.identity import house_token
from table.room.director.director import Director
from table.room.floor import Floor
from table.room.formats.tournament_table import tournament_at
from table.room.members import Members
from table.room.settings import USUAL_CLOCK_S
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
    # What it has for a turn.
    clock_s: int

    @property
    def key(self) -> str:
        """The same for as long as one bot plays on, whatever happens to the clock."""
        return f"{self.table}/{self.game}/{self.name}/{self.bot}"


class HouseBots:
    """Naming and seating house bots. `built_in` has, for each game, the bots that anyone may ask for."""

    def __init__(
        self, host_token: str, members: Members, director: Director, built_in: Mapping[str, Collection[str]]
    ) -> None:
        self._members, self._built_in = members, built_in
        self._director, self._token_of = director, cache(partial(house_token, host_token))

    def check(self, bots: Iterable[str], game: str, by_host: bool) -> None:
        known = self._built_in[game]
        for bot in bots:
            refuse_acpc(bot)
            # A file is code, which would run as the host.
            if bot not in known and not (by_host and is_file(bot)):
                raise Refused("bad_bot", f"There is no {game} bot {quoted(bot)}. Choose {either(known)}.")

    def check_room_for(self, bots: Sequence[str]) -> None:
        """Before a table is opened with them, so that a refusal leaves nothing half done."""
        self._members.check_room_for(self._members.house_names((PurePath(bot).stem for bot in bots), ()))

    def seat(self, table: Table, bots: Sequence[str], now: int) -> list[str]:
        """Returns their names. None is claimed until its bot has a seat."""
        tournament = tournament_at(table)
        in_use = [
            *(tournament.names if tournament else (seat.name for seat in table.seats)),
            *table.access.banned,
        ]
        names = self._members.house_names((PurePath(bot).stem for bot in bots), in_use)
        self._members.check_room_for(names)
        for bot, name in zip(bots, names, strict=True):
            seat = Seat(0, name, True, table.settings.time_bank_ms, house_bot=bot)
            if tournament:
                self._director.enter(tournament, seat, None, now, by_host=not tournament.is_sit_and_go)
            else:
                seat.number = table.seats.free_number(None, table.settings.seats)
                join(table, seat, None, now)
            self._members.register(name, self._token_of(name), bot=True)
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
        self.seat(table, wanted[: max(0, table.settings.most_players - len(table.seats))], now)

    def seats_at(self, table: Table) -> set[HouseSeat]:
        """In a tournament each is sent to the first table, and finds its seat as any player does."""
        tournament, game = tournament_at(table), table.settings.game.name
        name = tournament.name if tournament else table.name
        clock_s = _bots_clock_s(table)
        return {
            HouseSeat(name, game, seat.name, seat.house_bot, self._token_of(seat.name), clock_s)
            for seat in _staying(table)
            if seat.house_bot
        }


def bots_at(table: Table) -> list[str]:
    """The built-in names or files of the house bots that are staying."""
    return [seat.house_bot for seat in _staying(table) if seat.house_bot]


def tell_of_hang(floor: Floor, hung: HouseSeat) -> None:
    """At the table where it is now, which in a tournament may be any."""
    for table in floor.run_with(floor.table(hung.table)):
        if table.seats.find(hung.name):
            table.tell("hung", name=hung.name)


def wait_for_bots(floor: Floor, loading: frozenset[str], now: int) -> None:
    """These built-in bots are still loading, and any others have finished."""
    changed, floor.notices.loading = floor.notices.loading ^ loading, loading
    for name, table in floor.tables.items():
        if changed & table.seats.house_bots:
            floor.table(name).wake(now)


def _bots_clock_s(table: Table) -> int:
    """The longer of this hand's and the next's."""
    return max(clock_ms // 1000 or USUAL_CLOCK_S for clock_ms in (table.clock_ms, table.settings.clock_ms))


def _staying(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.house_bot and not seat.leaving]
