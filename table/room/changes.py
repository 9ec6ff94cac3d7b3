"""What has changed in a room since the last commit.

No code says that it changed a table. Each table that `Floor.table` hands out is noted, and at the commit
that table is compared with what was last stored and published of it. So there is no flag to forget, and a
request that changes nothing costs no write and no update.
"""

from typing import NamedTuple

import msgpack

from table.room.books.books import Bookwork
from table.room.books.ledger import Stretch
from table.room.journal import Journal
from table.room.members import Member
from table.room.publish import snapshot_of
from table.room.saved import save_table
from table.room.tables.table import Table


class Commit(NamedTuple):
    """All that one transaction must store, before anyone is told of it."""

    date: float
    stretch: Stretch
    members: list[Member]
    tables: list[Table]
    journal: Journal
    books: Bookwork

    @property
    def is_empty(self) -> bool:
        return not (self.members or self.tables or self.journal or self.books)


class Changes:
    """The tables that may have changed, and how each stood at its last commit."""

    def __init__(self) -> None:
        # In the order that they were noted, so that a table closes before its namesake opens.
        self._noted: dict[Table, None] = {}
        self._committed: dict[Table, bytes] = {}

    def note(self, table: Table) -> None:
        self._noted[table] = None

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


def state_of(table: Table) -> bytes:
    """All that is stored or published of it. Clocks are read at time 0, so only a new deadline shows."""
    state = [save_table(table), {**snapshot_of(table, now=0), "seq": 0}]
    # A house bot's path is stored as the system gave it, which need not be UTF-8.
    packed: bytes = msgpack.packb(state, unicode_errors="surrogatepass")
    return packed
