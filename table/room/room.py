"""A room: opening and closing its tables, and keeping its time."""

import hmac
from collections.abc import Collection, Mapping

from table.errors import Refused
from table.games.cards import Shuffle
from table.room.changes import Changes, Commit
from table.room.formats.cash import Cash
from table.room.formats.tournament import Tournament
from table.room.house_bots import HouseBots
from table.room.journal import Journal
from table.room.members import Members
from table.room.nights import CurrentNight
from table.room.saved import Counters, SavedTable, counters_of, restore_table
from table.room.settings import Settings, TableKind, read_settings
from table.room.tables.table import Table
from table.text import either
from table.validation import Options, fields_of

MOST_TABLES = 200


class Room:
    """The members, tables and tournaments that one dealer runs.

    To change a table, get it from `table`, which notes it for the next commit. `tables` is for reading.
    """

    def __init__(
        self, host_token: str, shuffle: Shuffle, fast: bool, built_in_bots: Mapping[str, Collection[str]]
    ) -> None:
        self.members = Members()
        self.house_bots = HouseBots(host_token, self.members, built_in_bots)
        self.tables: dict[str, Table] = {}
        self.night = CurrentNight()
        # Where each closed table's counters stopped, so that a namesake never reuses a hand or turn number.
        self.retired: dict[str, Counters] = {}
        self.journal = Journal()
        self._changes = Changes()
        self._host_token, self._shuffle, self._fast = host_token, shuffle, fast

    def is_host(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(token, self._host_token)

    def table(self, name: str) -> Table:
        if name not in self.tables:
            hint = f"Try {either(list(self.tables)[:8])}." if self.tables else "No table is open."
            raise Refused("no_table", f"There is no table '{name}'. {hint}")
        table = self.tables[name]
        # What happens at one of a tournament's tables shows at them all.
        tournament = self.tournament_at(table)
        for each in tournament.tables if tournament else [table]:
            self._changes.note(each)
        return table

    @property
    def tournaments(self) -> list[Tournament]:
        """Each lasts as long as it has a table."""
        return list(dict.fromkeys(filter(None, map(self.tournament_at, self.tables.values()))))

    def tournament_at(self, table: Table) -> Tournament | None:
        return table.format if isinstance(table.format, Tournament) else None

    # Opening and closing tables

    def open(self, name: str, settings: Settings, now: int) -> Table:
        if name in self.tables:
            raise Refused("table_exists", f"There is already a table '{name}'. Choose another name.")
        if len(self.tables) >= MOST_TABLES:
            raise Refused("room_full", f"A room holds at most {MOST_TABLES} tables. Close one first.")
        table = self._new_table(name, settings)
        self._follow_settings(table, now)
        self.add(table, self.retired.pop(name, Counters()), now)
        return table

    def reopen(self, name: str, saved: SavedTable, counters: Counters, now: int) -> None:
        """A table that was stored."""
        table = self._new_table(name, read_settings(saved["options"]))
        if tournament := self.tournament_at(table):
            tournament.restore(saved["tournament"])
        restore_table(table, saved, counters.hands_dealt, now)
        self.add(table, counters, now)

    def add(self, table: Table, counters: Counters, now: int) -> None:
        table.seq, table.hands.dealt, table.turns.given = counters
        table.lifetime.expect_people(now)
        self.tables[table.name] = table
        self._changes.note(table)
        if tournament := self.tournament_at(table):
            tournament.keep_time(now)

    def close(self, name: str, now: int) -> None:
        table = self.table(name)
        table.close(now)
        del self.tables[name]
        # Its last snapshot is still to come.
        self.retired[name] = counters_of(table)._replace(seq=table.seq + 1)
        if tournament := self.tournament_at(table):
            tournament.tables.remove(table)

    def _new_table(self, name: str, settings: Settings) -> Table:
        format = Tournament(settings.tournament, self.journal) if settings.tournament else Cash(self.journal)
        table = Table(name, settings, format, self.journal, self._shuffle, self._fast)
        if tournament := self.tournament_at(table):
            tournament.tables.append(table)
        return table

    # The tables that the host starts the room with

    def settings_for(self, name: str, options: Options) -> Settings:
        """These options, over those of the table if it is already the same kind."""
        stored = self.tables[name].settings.options if name in self.tables else {}
        same = all(options.get(key, stored.get(key)) == stored.get(key) for key in fields_of(TableKind))
        return read_settings({**stored, **options} if same else options)

    def arrange(self, name: str, settings: Settings, now: int) -> None:
        """Have this table open. New stakes start with the next hand; a new kind needs a new table."""
        if name in self.tables:
            if self._take_over(self.table(name), settings, now):
                return
            self.close(name, now)
        self.open(name, settings, now)

    def _take_over(self, table: Table, settings: Settings, now: int) -> bool:
        """Returns whether the table can stay."""
        if not table.settings.is_same_kind(settings):
            return False
        table.lifetime.temporary = False
        table.access.hand_to_host()
        if tournament := self.tournament_at(table):
            # It keeps the terms that it began on.
            unchanged = settings.with_every_rule == table.settings.with_every_rule
            return tournament.state == "running" or (tournament.state == "registering" and unchanged)
        table.settings = settings
        self._follow_settings(table, now)
        return True

    def _follow_settings(self, table: Table, now: int) -> None:
        table.access.set_code(table.settings.code, already_in=(seat.name for seat in table.seats))
        self.house_bots.follow_settings(table, now)

    # Time

    def due(self) -> int | None:
        """When `tick` next has something to do."""
        times = (time for table in self.tables.values() for time in (table.due(), self._ends_at(table)))
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: int) -> None:
        """Make each step that is due, and end whatever has run its course."""
        for tournament in self.tournaments:
            if tournament.keep_time(now):
                for table in tournament.tables:
                    self._changes.note(table)
        for name, table in list(self.tables.items()):
            if _has_come(table.due(), now):
                self.table(name).step(now)
            if _has_come(self._ends_at(table), now):
                self.close(name, now)
                if not table.lifetime.temporary:
                    self.open(name, table.settings, now)

    def _ends_at(self, table: Table) -> int | None:
        """Once everyone has gone, a temporary table closes, and a finished sit-and-go is set up again."""
        if table.lifetime.temporary:
            return table.lifetime.ends_at()
        tournament = self.tournament_at(table)
        return 0 if tournament and tournament.is_spent and not table.lifetime.has_people else None

    def resume(self, now: int) -> None:
        """After a time in which the dealer did not run, and which must cost nobody anything."""
        for tournament in self.tournaments:
            tournament.clock.forget_gap()
            tournament.keep_time(now)
        for name in self.tables:
            self.table(name).restart_clocks(now)

    def take_changes(self, date: float) -> Commit:
        """All that has changed since this was last called. `date` is in seconds since 1970."""
        if self.journal.chips:
            self._play_night(date)
        chips, hands = self.journal.take()
        return Commit(date, self.night, self.members.take_changed(), self._changes.take(date), hands, chips)

    def _play_night(self, date: float) -> None:
        before, self.night = self.night, self.night.played_at(date)
        if self.night.number != before.number:
            for name in self.tables:
                self.table(name).hands.new_night = True


def _has_come(time: int | None, now: int) -> bool:
    return time is not None and time <= now
