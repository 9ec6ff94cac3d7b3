"""The room's open tables and tournaments, and which of them have been touched since the last commit."""

from typing import Unpack

from table.errors import Refused
from table.games.cards import Shuffle
from table.protocol.news import Facts, NewsKind
from table.room.changes import Changes
from table.room.formats.tournament import Tournament
from table.room.formats.tournament_table import TournamentFormat, tournament_at
from table.room.journal import Journal
from table.room.saved.tables import Counters, counters_of
from table.room.settings import Settings
from table.room.tables.bulletin import Notices
from table.room.tables.format import Format
from table.room.tables.table import Table
from table.room.tables.upkeep import keep_up
from table.text import either


class Floor:
    """To change a table, get it from a method here, which notes it and its tournament.

    `tables` and `tournaments` are for reading.
    """

    def __init__(self, journal: Journal, shuffle: Shuffle, fast: bool) -> None:
        self.tables: dict[str, Table] = {}
        # By name. Each lasts as long as its first table.
        self.tournaments: dict[str, Tournament] = {}
        # Where each closed table's counters stopped, so that a namesake never reuses a hand or turn number.
        self.retired: dict[str, Counters] = {}
        self.changes = Changes()
        self.notices = Notices()
        self._journal, self._shuffle, self._fast = journal, shuffle, fast

    # Opening and closing

    def new_table(self, name: str, settings: Settings, format: Format) -> Table:
        """It is not on the floor until it is added."""
        return Table(name, settings, format, self._journal, self._shuffle, self._fast)

    def new_table_in(self, tournament: Tournament, name: str) -> Table:
        format = TournamentFormat(tournament)
        table = format.table = self.new_table(name, tournament.settings, format)
        if tournament.tables:
            table.attach_to(tournament.first_table)
            table.paused = tournament.is_paused
        else:
            tournament.first_table = table
        tournament.tables.append(table)
        return table

    def add(self, table: Table, now: int, counters: Counters | None = None) -> None:
        counters = counters or self.retired.pop(table.name, Counters())
        table.seq, table.hands.dealt, table.turns.given = counters
        table.lifetime.expect_people(now)
        self.tables[table.name], table.notices = table, self.notices
        if tournament := tournament_at(table):
            self.tournaments[tournament.name] = tournament
        self.changes.note(table)
        keep_up(table, now)

    def close(self, name: str, now: int) -> None:
        """Of a tournament's tables, the first closes last."""
        table = self.table(name)
        table.close(now)
        del self.tables[name]
        # Its last snapshot is still to come.
        self.retired[name] = counters_of(table)._replace(seq=table.seq + 1)
        if tournament := tournament_at(table):
            tournament.tables.remove(table)
            self.tournaments.pop(name, None)

    # Getting tables to change

    def table(self, name: str) -> Table:
        if name not in self.tables:
            hint = f"Try {either(list(self.tables)[:8])}." if self.tables else "No table is open."
            raise Refused("no_table", f"There is no table '{name}'. {hint}")
        self.changes.note(table := self.tables[name])
        return table

    def run_with(self, table: Table) -> list[Table]:
        """The tables that are run as one with it: a tournament's, or else itself alone."""
        tournament = tournament_at(table)
        return self.tables_of(tournament) if tournament else [self.table(table.name)]

    def tables_of(self, tournament: Tournament) -> list[Table]:
        return [self.table(each.name) for each in tournament.tables]

    def every_table(self) -> list[Table]:
        return [self.table(name) for name in self.tables]

    def new_notices(self) -> Notices:
        """To be changed, which changes every table."""
        self.every_table()
        return self.notices

    def announce(self, kind: NewsKind, to: Tournament | None = None, **facts: Unpack[Facts]) -> None:
        """At every table, or at those of one tournament."""
        tables = self.tables_of(to) if to else self.every_table()
        for table in tables:
            table.tell(kind, **facts)

    def seats_kept_for(self, name: str) -> list[str]:
        """The names of those tables."""
        seats = ((table, table.seats.find(name)) for table in self.tables.values())
        return [table.name for table, seat in seats if seat and table.format.is_kept(seat)]
