"""The room's open tables, and which of them have been touched since the last commit."""

from typing import Unpack

from table.errors import Refused
from table.protocol.news import Facts, NewsKind
from table.room.changes import Changes
from table.room.formats.tournament import Tournament
from table.room.tables.bulletin import Notices
from table.room.tables.table import Table
from table.text import either


def tournament_at(table: Table) -> Tournament | None:
    return table.format if isinstance(table.format, Tournament) else None


class Floor:
    """To change a table, get it from `table` or `every_table`, which note it. `tables` is for reading."""

    def __init__(self) -> None:
        self.tables: dict[str, Table] = {}
        self.changes = Changes()
        self.notices = Notices()

    def add(self, table: Table) -> None:
        self.tables[table.name], table.notices = table, self.notices
        self.changes.note(table)

    def table(self, name: str) -> Table:
        if name not in self.tables:
            hint = f"Try {either(list(self.tables)[:8])}." if self.tables else "No table is open."
            raise Refused("no_table", f"There is no table '{name}'. {hint}")
        table = self.tables[name]
        # What happens at one of a tournament's tables shows at them all.
        tournament = tournament_at(table)
        for each in tournament.tables if tournament else [table]:
            self.changes.note(each)
        return table

    def every_table(self) -> list[Table]:
        return [self.table(name) for name in self.tables]

    def new_notices(self) -> Notices:
        """To be changed, which changes every table."""
        self.every_table()
        return self.notices

    def announce(self, kind: NewsKind, **facts: Unpack[Facts]) -> None:
        for table in self.every_table():
            table.tell(kind, **facts)

    def seats_kept_for(self, name: str) -> list[str]:
        """The names of those tables."""
        seats = ((table, table.seats.find(name)) for table in self.tables.values())
        return [table.name for table, seat in seats if seat and table.format.is_kept(seat)]
