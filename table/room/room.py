"""A room: opening and closing its tables, and keeping its time."""

import hmac
from collections.abc import Collection, Mapping

from table.errors import Refused
from table.games.cards import Shuffle
from table.room.books.books import Books
from table.room.books.ledger import Stretch
from table.room.books.till import Standing, Till
from table.room.changes import Commit
from table.room.floor import Floor, tournament_at
from table.room.formats.cash import Cash
from table.room.formats.tournament import Tournament
from table.room.house_bots import HouseBots
from table.room.journal import Journal
from table.room.knocks import Knocks
from table.room.members import Members
from table.room.membership import Membership
from table.room.nights import Nights
from table.room.rate_limit import Guesses
from table.room.saved import Counters, SavedTable, counters_of, restore_table
from table.room.settings import Settings, TableKind, read_settings
from table.room.tables.bulletin import Bulletin
from table.room.tables.table import Table
from table.room.tables.upkeep import keep_up
from table.validation import Options, fields_of

MOST_TABLES = 200


class Room:
    """The members, tables, tournaments and nights that one dealer runs.

    To change a table, get it from `table`, which notes it for the next commit. `tables` is for reading.
    """

    def __init__(
        self, host_token: str, shuffle: Shuffle, fast: bool, built_in_bots: Mapping[str, Collection[str]]
    ) -> None:
        # What guests are told the host is called.
        self.owner = ""
        self.journal, self.stretch = Journal(), Stretch()
        self.floor, self.members = Floor(), Members(host_token)
        self.tables = self.floor.tables
        self.books = Books(self.members.has_account)
        self.house_bots = HouseBots(host_token, self.members, built_in_bots)
        self.membership = Membership(self.members, self.floor, self.books, self.journal)
        self.nights = Nights(self.books, self.floor, self.membership)
        self.knocks, self.rejoin_guesses = Knocks(self.floor), Guesses()
        # Where each closed table's counters stopped, so that a namesake never reuses a hand or turn number.
        self.retired: dict[str, Counters] = {}
        self._host_token, self._shuffle, self._fast = host_token, shuffle, fast

    def is_host(self, token: str | None) -> bool:
        return token is not None and hmac.compare_digest(token, self._host_token)

    def table(self, name: str) -> Table:
        return self.floor.table(name)

    @property
    def tournaments(self) -> list[Tournament]:
        """Each lasts as long as it has a table."""
        return list(dict.fromkeys(filter(None, map(tournament_at, self.tables.values()))))

    # Opening and closing tables

    def open(self, name: str, settings: Settings, now: int, standing: Standing = "counted") -> Table:
        if name in self.tables:
            raise Refused("table_exists", f"There is already a table '{name}'. Choose another name.")
        if len(self.tables) >= MOST_TABLES:
            raise Refused("room_full", f"A room holds at most {MOST_TABLES} tables. Close one first.")
        table = self._new_table(name, settings)
        table.format.till.standing = standing
        self._follow_settings(table, now)
        # The bots that it opens with are no news.
        table.bulletin = Bulletin()
        self.add(table, self.retired.pop(name, Counters()), now)
        table.await_start()
        return table

    def reopen(self, name: str, saved: SavedTable, counters: Counters, now: int) -> None:
        """A table that was stored."""
        table = self._new_table(name, read_settings(saved["options"]))
        if tournament := tournament_at(table):
            tournament.restore(saved["tournament"])
        restore_table(table, saved, counters.hands_dealt, now)
        self.add(table, counters, now)

    def add(self, table: Table, counters: Counters, now: int) -> None:
        table.seq, table.hands.dealt, table.turns.given = counters
        table.lifetime.expect_people(now)
        self.floor.add(table)
        keep_up(table, now)
        if tournament := tournament_at(table):
            tournament.keep_time(now)

    def close(self, name: str, now: int) -> None:
        table = self.table(name)
        table.close(now)
        del self.tables[name]
        # Its last snapshot is still to come.
        self.retired[name] = counters_of(table)._replace(seq=table.seq + 1)
        if tournament := tournament_at(table):
            tournament.tables.remove(table)

    def _new_table(self, name: str, settings: Settings) -> Table:
        till = Till(name, self.journal, self.books)
        format = Tournament(settings.tournament, till) if settings.tournament else Cash(till)
        table = Table(name, settings, format, self.journal, self._shuffle, self._fast)
        if tournament := tournament_at(table):
            tournament.tables.append(table)
        return table

    # The tables that the host starts the room with

    def settings_for(self, name: str, options: Options) -> Settings:
        """These options, over those of the table if it is already the same kind."""
        table = self.tables.get(name)
        stored = table.settings.options if table and table.format.till.standing != "practice" else {}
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
        """Returns whether the table can stay. A quick game that was left open cannot."""
        if not table.settings.is_same_kind(settings) or table.format.till.standing == "practice":
            return False
        if table.lifetime.temporary:
            table.format.till.set_counted(True)
        table.lifetime.temporary = False
        table.access.hand_to_host()
        if tournament := tournament_at(table):
            # It keeps the terms that it began on.
            unchanged = settings.with_every_rule == table.settings.with_every_rule
            return tournament.state == "running" or (tournament.state == "registering" and unchanged)
        table.change_settings(settings)
        self._follow_settings(table, now)
        table.wake(now)
        keep_up(table, now)
        return True

    def _follow_settings(self, table: Table, now: int) -> None:
        table.access.set_code(table.settings.code, already_in=(seat.name for seat in table.seats))
        self.house_bots.follow_settings(table, now)

    # Time

    def due(self) -> int | None:
        """When `tick` next has something to do."""
        times = [self.knocks.due()]
        for table in self.tables.values():
            times += (table.due(), table.upkeep_at, self._ends_at(table))
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: int) -> None:
        """Make each step that is due, and end whatever has run its course."""
        self.knocks.forget_the_gone(now)
        for tournament in self.tournaments:
            if tournament.keep_time(now):
                self.table(tournament.tables[0].name)
        for name, table in list(self.tables.items()):
            if _has_come(table.upkeep_at, now):
                keep_up(self.table(name), now)
            if _has_come(table.due(), now):
                self._step(self.table(name), now)
            if _has_come(self._ends_at(table), now):
                self.close(name, now)
                if not table.lifetime.temporary:
                    self.open(name, table.settings, now, table.format.till.standing)
        self.follow_up(now)

    def _step(self, table: Table, now: int) -> None:
        if not table.hands.in_play:
            table.clear()
            # The one moment when a busy table has nobody in a hand.
            self.follow_up(now)
        table.step(now)

    def follow_up(self, now: int) -> None:
        """After any change: do whatever was waiting for it."""
        self.membership.hand_over(now)
        self.nights.follow_play(now)
        for table in self.floor.changes.noted:
            keep_up(table, now)

    def _ends_at(self, table: Table) -> int | None:
        """Once everyone has gone, a temporary table closes, and a finished sit-and-go is set up again."""
        if table.lifetime.temporary:
            return table.lifetime.ends_at()
        tournament = tournament_at(table)
        return 0 if tournament and tournament.is_spent and not table.lifetime.has_people else None

    def resume(self, now: int) -> None:
        """After a time in which the dealer did not run, and which must cost nobody anything."""
        for tournament in self.tournaments:
            tournament.clock.forget_gap()
            tournament.keep_time(now)
        for table in self.floor.every_table():
            table.restart_clocks(now)
            keep_up(table, now)

    def set_date(self, date: float) -> None:
        """In seconds since 1970. Whatever happens next is written down under it."""
        self.books.date = date
        self.nights.follow_date()

    def take_changes(self) -> Commit:
        """All that has changed since this was last called."""
        date = self.books.date
        if self.journal.chips:
            self._extend_stretch(date)
        members, tables = self.members.take_changed(), self.floor.changes.take(date)
        return Commit(date, self.stretch, members, tables, self.journal.take(), self.books.take_work())

    def _extend_stretch(self, date: float) -> None:
        before, self.stretch = self.stretch, self.stretch.played_at(date)
        if self.stretch.number != before.number:
            for table in self.floor.every_table():
                table.hands.new_night = True


def _has_come(time: int | None, now: int) -> bool:
    return time is not None and time <= now
