"""What has changed in a room since the last commit.

No code says that it changed a table. Each table that `Floor.table` hands out is noted, and at the commit
that table is compared with what was last stored and published of it. So there is no flag to forget, and a
request that changes nothing costs no write and no update. A table's tournament is noted and compared too.
"""

from typing import NamedTuple

import msgpack

from table.room.books.books import Bookwork
from table.room.books.ledger import Stretch
from table.room.formats.tournament import Tournament
from table.room.formats.tournament_table import tournament_at
from table.room.journal import Journal
from table.room.members import Member
from table.room.publish import snapshot_of
from table.room.saved.tables import save_table
from table.room.saved.tournaments import save_tournament
from table.room.tables.table import Table


class Commit(NamedTuple):
    """All that one transaction must store, before anyone is told of it."""

    date: float
    stretch: Stretch
    members: list[Member]
    tables: list[Table]
    tournaments: list[Tournament]
    journal: Journal
    books: Bookwork

    @property
    def is_empty(self) -> bool:
        return not (self.members or self.tables or self.tournaments or self.journal or self.books)


class Changes:
    """The tables and tournaments that may have changed, and how each stood at its last commit."""

    def __init__(self) -> None:
        # In the order that they were noted, so that a table closes before its namesake opens.
        self._noted: dict[Table, None] = {}
        self._noted_tournaments: dict[Tournament, None] = {}
        self._committed: dict[Table | Tournament, bytes] = {}

    def note(self, table: Table) -> None:
        self._noted[table] = None
        if tournament := tournament_at(table):
            self.note_tournament(tournament)

    def note_tournament(self, tournament: Tournament) -> None:
        self._noted_tournaments[tournament] = None

    @property
    def noted(self) -> list[Table]:
        return list(self._noted)

    def take(self, date: float) -> list[Table]:
        """The tables that did change, each under the number of its next snapshot."""
        noted, self._noted = self._noted, {}
        changed = []
        for table in noted:
            table.hands.set_date(date)
            if (state := state_of(table)) != self._committed.get(table):
                self._committed[table] = state
                table.seq += 1
                changed.append(table)
            if table.closed:
                del self._committed[table]
        return changed

    def take_tournaments(self) -> list[Tournament]:
        noted, self._noted_tournaments = self._noted_tournaments, {}
        changed = []
        for tournament in noted:
            if (state := state_of_tournament(tournament)) != self._committed.get(tournament):
                self._committed[tournament] = state
                changed.append(tournament)
            if not tournament.tables:
                del self._committed[tournament]
        return changed


def state_of(table: Table) -> bytes:
    """All that is stored or published of it. Clocks are read at time 0, so only a new deadline shows.

    Its tournament's figures are left out. Otherwise one player going out would write every table afresh.
    Whatever cannot wait for a table's next snapshot is news there.
    """
    return _packed([save_table(table), {**snapshot_of(table, now=0, with_tournament=False), "seq": 0}])


def state_of_tournament(tournament: Tournament) -> bytes:
    return _packed(save_tournament(tournament))


def _packed(state: object) -> bytes:
    # A house bot's path is stored as the system gave it, which need not be UTF-8.
    packed: bytes = msgpack.packb(state, unicode_errors="surrogatepass")
    return packed
