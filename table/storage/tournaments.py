"""Tournaments in the database. Each that has started is kept for good, under its id."""

import json
import sqlite3
from typing import NamedTuple

from table.errors import Refused
from table.protocol.tournaments import TournamentLine, TournamentReport
from table.room.books.books import Books
from table.room.books.till import Till
from table.room.formats.reports import report_on
from table.room.formats.results import Results
from table.room.formats.tournament import Tournament
from table.room.journal import Journal, Renaming
from table.room.saved.tables import SavedAccess, as_shape
from table.room.saved.tournaments import SavedTournament, restore_tournament, save_tournament
from table.room.tables.access import Access
from table.text import quoted


class StoredTournament(NamedTuple):
    """One row."""

    id: int
    name: str
    saved: SavedTournament

    @property
    def access(self) -> Access:
        return Access(**self.saved["setup"]["access"])

    def line(self) -> TournamentLine:
        results = Results(**self.saved["results"])
        return {
            "id": self.id,
            "name": self.name,
            "state": self.saved["state"],
            "entrants": results.entrants,
            "winners": [each["name"] for each in results.places if each["place"] == 1],
        }

    def report(self) -> TournamentReport:
        """With no tables, so it is whole only for one that has finished."""
        unused = Till(self.name, Journal(), Books(lambda _: False))
        return report_on(restore_tournament(*self, unused), now=0)


def write_tournament(db: sqlite3.Connection, tournament: Tournament) -> None:
    if tournament.state == "registering" and not tournament.tables:
        db.execute("DELETE FROM tournaments WHERE id = ?", (tournament.id,))
    else:
        _write(db, StoredTournament(tournament.id, tournament.name, save_tournament(tournament)))


def _write(db: sqlite3.Connection, stored: StoredTournament) -> None:
    db.execute(
        "INSERT INTO tournaments VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET state = ?3",
        (stored.id, stored.name, json.dumps(stored.saved, separators=(",", ":"))),
    )


def _select(db: sqlite3.Connection, which: str, *values: object) -> list[StoredTournament]:
    rows = db.execute(f"SELECT id, name, state FROM tournaments {which}", values)
    return [StoredTournament(id, name, json.loads(state)) for id, name, state in rows]


def latest_id(db: sqlite3.Connection) -> int:
    [(id,)] = db.execute("SELECT coalesce(max(id), 0) FROM tournaments")
    return int(id)


def read_tournament(db: sqlite3.Connection, id: int) -> StoredTournament:
    return _select(db, "WHERE id = ?", id)[0]


def every_tournament(db: sqlite3.Connection) -> list[StoredTournament]:
    return _select(db, "ORDER BY id")


def find_tournament(db: sqlite3.Connection, which: str) -> StoredTournament:
    """By its id, or else the latest of that name."""
    query = "WHERE name = ?1 OR id = ?1 ORDER BY id = ?1 DESC, id DESC LIMIT 1"
    if not (found := _select(db, query, which)):
        raise Refused("no_table", f"There is no tournament {quoted(which)}. See: holecard tournament list")
    return found[0]


def results_of(db: sqlite3.Connection, id: int) -> Results:
    """Empty for one that an early release played, and did not keep."""
    found = _select(db, "WHERE id = ?", id)
    return Results(**found[0].saved["results"]) if found else Results()


def rename_in_tournaments(db: sqlite3.Connection, names: Renaming) -> None:
    """In those that have closed. The rest are renamed in the room, and written from there."""
    which = "WHERE json_array_length(state, '$.tables') = 0 AND instr(state, ?)"
    for stored in _select(db, which, json.dumps(names.old)):
        results, access = Results(**stored.saved["results"]), stored.access
        # The results share their lists with the row.
        results.rename(names)
        access.rename(names)
        stored.saved["setup"]["access"] = as_shape(access, SavedAccess)
        _write(db, stored)
