"""Moving all that is stored under one name to another, which after a merge has some of its own."""

import json
import sqlite3

from table.protocol.books import NightPayment
from table.room.journal import Renaming
from table.storage.history.index import rename_in_index
from table.storage.notes import rename_in_notes
from table.storage.tournaments import rename_in_tournaments

# Each table's key, apart from the name, and the figures that are added together.
_SUMMED = {
    "ledger": ("stretch", ("bought", "cashed", "won")),
    "accounts": ("night", ("bought", "cashed", "won", "tournament_wins")),
    "swings": ("night, moment", ("won",)),
}


def store_renaming(db: sqlite3.Connection, names: Renaming) -> None:
    """After the commit's other writes, which may be under either name."""
    db.execute("DELETE FROM players WHERE name = ?", (names.old,))
    db.execute("UPDATE former_names SET member = ?2 WHERE member = ?1", names)
    # With no hand since the name last changed owner, no record can mean this one by it.
    db.execute("INSERT OR IGNORE INTO former_names SELECT ?1, coalesce(max(id), 0), ?2 FROM hands", names)
    for table, (key, figures) in _SUMMED.items():
        columns, sums = ", ".join([key, *figures]), ", ".join(f"{f} = {f} + excluded.{f}" for f in figures)
        db.execute(
            f"INSERT INTO {table} (name, {columns}) SELECT ?2, {columns} FROM {table} WHERE name = ?1"
            f" ON CONFLICT DO UPDATE SET {sums}",
            names,
        )
        db.execute(f"DELETE FROM {table} WHERE name = ?", (names.old,))
    for column in ("name", "other"):
        db.execute(f"UPDATE entries SET {column} = ?2 WHERE {column} = ?1", names)
    _rename_payments(db, names)
    rename_in_notes(db, names)
    rename_in_tournaments(db, names)
    rename_in_index(db, names)


def _rename_payments(db: sqlite3.Connection, names: Renaming) -> None:
    for night, stored in db.execute("SELECT id, payments FROM nights WHERE payments != '[]'").fetchall():
        payments: list[NightPayment] = json.loads(stored)
        for each in payments:
            each["from"], each["to"] = (end and names.applied_to(end) for end in (each["from"], each["to"]))
        renamed = json.dumps([each for each in payments if each["from"] != each["to"]])
        if renamed != stored:
            db.execute("UPDATE nights SET payments = ? WHERE id = ?", (renamed, night))
