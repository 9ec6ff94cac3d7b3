"""A room: its players and tables, and the house bots seated at them. No I/O happens here."""

import hmac
import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from table.bot_names import refuse_acpc
from table.errors import Refused
from table.games.cards import Shuffle
from table.games.interface import Plain
from table.protocol.requests import PRIVATE
from table.room.formats.tournament import Tournament
from table.room.members import Member, Members, house_token
from table.room.settings import Settings, read_settings
from table.room.tables.rail import MOST_WATCHERS
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.text import either, quoted

MOST_TABLES = 200


class HouseSeat(NamedTuple):
    """A seat that the house must find a process to play."""

    table: str
    game: str
    name: str
    bot: str
    token: str


class Room:
    """`built_in_bots` names, for each game, the bots that anyone may ask for."""

    def __init__(
        self, host_token: str, shuffle: Shuffle, fast: bool, built_in_bots: Mapping[str, Collection[str]]
    ) -> None:
        self.members = Members()
        self.tables: dict[str, Table] = {}
        self.shuffle = shuffle
        self.fast = fast
        # Closed since the last commit.
        self.closed: list[Table] = []
        # Where each closed table's counters stopped, so that a namesake never reuses a hand or turn number.
        self.retired: dict[str, tuple[int, int, int]] = {}
        # Goes up whenever `house_seats` may have changed.
        self.house_changes = 0
        self._host_token = host_token
        self._built_in_bots = built_in_bots

    def is_host(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(token, self._host_token)

    # Tables

    def table(self, name: str) -> Table:
        if name not in self.tables:
            hint = f"Try {either(list(self.tables)[:8])}." if self.tables else "No table is open."
            raise Refused("no_table", f"There is no table '{name}'. {hint}")
        return self.tables[name]

    def open(self, name: str, settings: Settings, now: int) -> Table:
        if name in self.tables:
            raise Refused("table_exists", f"There is already a table '{name}'. Choose another name.")
        if len(self.tables) >= MOST_TABLES:
            raise Refused("room_full", f"A room holds at most {MOST_TABLES} tables. Close one first.")
        table = Table(name, settings, self.shuffle, self.fast)
        self._follow_settings(table, now)
        table.seq, table.hands_dealt, table.turns_given = self.retired.pop(name, (0, 0, 0))
        table.expect_people(now)
        self.tables[name] = table
        return table

    def settings_for(self, name: str, options: Plain) -> Settings:
        """These options, over those of the table if it is already the same kind."""
        stored = self.tables[name].settings.options if name in self.tables else {}
        same = all(options.get(key, stored.get(key)) == stored.get(key) for key in ("game", "format"))
        return read_settings({**stored, **options} if same else options)

    def arrange(self, name: str, settings: Settings, now: int) -> None:
        """Have this table open. New stakes start with the next hand; a new kind needs a new table."""
        table = self.tables.get(name)
        if table and all(table.settings.options[key] == settings.options[key] for key in ("game", "format")):
            table.temporary, table.changed = False, True
            table.access.hand_to_host()
            if not isinstance(table.seating, Tournament):
                table.settings = settings
                self._follow_settings(table, now)
                return
            # A sit-and-go keeps the terms that it began on.
            unchanged = {**settings.game.rules, **settings.options} == {
                **table.settings.game.rules,
                **table.settings.options,
            }
            if table.seating.state == "running" or (table.seating.state == "registering" and unchanged):
                return
        if table:
            self.close(table, now)
        self.open(name, settings, now)

    def close(self, table: Table, now: int) -> None:
        table.close(now)
        self.house_changes += 1
        self.closed.append(self.tables.pop(table.name))
        self.retired[table.name] = (table.seq + 1, table.hands_dealt, table.turns_given)

    def tidy(self, table: Table, now: int) -> None:
        """Once everyone has gone, close a temporary table, and set a finished sit-and-go up again."""
        if table.closed or not table.is_deserted(now):
            return
        if table.temporary:
            self.close(table, now)
        elif isinstance(table.seating, Tournament) and table.seating.state == "finished":
            self.close(table, now)
            self.open(table.name, table.settings, now)

    def new_topic(self) -> str:
        return f"{PRIVATE}{secrets.token_hex(16)}/"

    def _follow_settings(self, table: Table, now: int) -> None:
        access = table.access
        if access.code != table.settings.code:
            access.code = table.settings.code
            access.secret_topic = self.new_topic() if access.code else ""
            access.admitted = [seat.name for seat in table.seating]
        self.house_changes += 1
        missing = Counter(table.settings.bots)
        for seat in table.seating:
            if seat.house_bot and not seat.leaving:
                missing[seat.house_bot] -= 1
                if missing[seat.house_bot] < 0:
                    table.leave(seat, now)
        wanted = []
        for bot in table.settings.bots:
            if missing[bot] > 0:
                missing[bot] -= 1
                wanted.append(bot)
        free_seats = max(0, table.settings.seats - len(list(table.seating)))
        self.seat_house_bots(table, wanted[:free_seats], now)

    # People and bots

    def seat(self, member: Member, table: Table, wanted: int | None, buy_in: int | None, now: int) -> Seat:
        if seat := table.seating.find(member.name):
            if seat.absent:
                table.sit_in(seat, now)
            return seat
        number = table.seating.free_number(wanted, table.settings.seats)
        seat = Seat(number, member.name, member.bot, table.settings.time_bank_ms)
        table.join(seat, buy_in, now)
        table.stop_expecting()
        return seat

    def watch(self, name: str, watcher: str, watching: bool, now: int) -> None:
        """`watcher` is something random, then perhaps a slash and a player's token."""
        if not (table := self.tables.get(name)):
            return
        watchers = table.rail.watchers
        member = self.members.find(watcher.partition("/")[2])
        who = member.name if member else None
        if watching and len(watchers) < MOST_WATCHERS and table.access.lets_in(who):
            watchers[watcher], table.changed = who, True
            table.stop_expecting()
        elif not watching and watcher in watchers:
            del watchers[watcher]
            table.changed = True
            self.tidy(table, now)

    def check_bots(self, bots: Iterable[str], game: str, by_host: bool) -> None:
        known = self._built_in_bots[game]
        for bot in bots:
            refuse_acpc(bot)
            # A file is code, which would run as the host.
            if bot not in known and not (by_host and bot.lower().endswith(".py")):
                raise Refused("bad_bot", f"There is no {game} bot {quoted(bot)}. Choose {either(known)}.")

    def seat_house_bots(self, table: Table, bots: Sequence[str], now: int) -> list[str]:
        """Returns their names. None is claimed until its bot has a seat."""
        names: list[str] = []
        for bot in bots:
            in_use = [*(seat.name for seat in table.seating), *table.access.banned, *names]
            names.append(self.members.house_name(self._host_token, PurePath(bot).stem, in_use))
        self.members.check_room_for(names)
        for bot, name in zip(bots, names, strict=True):
            number = table.seating.free_number(None, table.settings.seats)
            table.join(Seat(number, name, True, table.settings.time_bank_ms, house_bot=bot), None, now)
            self.members.register(name, house_token(self._host_token, name), bot=True)
            table.access.admit(name)
            self.house_changes += 1
        return names

    def house_seats(self) -> set[HouseSeat]:
        return {
            HouseSeat(
                table.name,
                table.settings.game.name,
                seat.name,
                seat.house_bot,
                house_token(self._host_token, seat.name),
            )
            for table in self.tables.values()
            for seat in table.seating
            if seat.house_bot and not seat.leaving
        }

    # Time

    def begin_night(self) -> None:
        for table in self.tables.values():
            table.new_night = table.changed = True

    def due(self) -> int | None:
        return min((due for table in self.tables.values() if (due := table.due()) is not None), default=None)

    def tick(self, now: int) -> None:
        for table in list(self.tables.values()):
            table.tick(now)
            self.sweep(table, now)

    def sweep(self, table: Table, now: int) -> None:
        """As `tidy`, when no visitor has just left. Bots alone would play one sit-and-go after another."""
        if table.temporary or (isinstance(table.seating, Tournament) and table.seating.placed_a_person()):
            self.tidy(table, now)

    def resume(self, now: int) -> None:
        """After a time in which the dealer did not run, and which must cost nobody anything."""
        for table in self.tables.values():
            table.seating.stop_clock()
            table.resume(now)
