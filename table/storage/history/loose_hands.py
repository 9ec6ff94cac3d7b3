"""Hands that belong to no room, stored and indexed as a room's are, so that the same questions can be put."""

import json
import sqlite3
from collections.abc import Iterable

from table.protocol.internal_requests import HistoryRequest
from table.protocol.requests import ReplyT
from table.room.journal import HandRecord
from table.storage import migrations
from table.storage.database import scratch_database
from table.storage.history.archive import Archive
from table.storage.history.index import index_hand


def store_loose_hand(db: sqlite3.Connection, place: int, table: str, date: float, record: HandRecord) -> None:
    """With its players, who are no members, and its rows in the index."""
    names = [(player["name"],) for player in record["players"]]
    db.executemany("INSERT OR IGNORE INTO players VALUES (?, 0, '{}', '{}')", names)
    stored = json.dumps(record, separators=(",", ":"))
    db.execute("INSERT INTO hands VALUES (?1, ?2, ?1, ?3, ?4)", (place, table, date, stored))
    index_hand(db, place, table, date, record)


class LooseHands:
    """A scratch archive. Its hands are numbered from 1, have no date, and are seen as by a spectator."""

    def __init__(self) -> None:
        self._db = scratch_database()
        migrations.migrate(self._db, 0)
        self.count = 0

    def add(self, hands: Iterable[tuple[str, HandRecord]]) -> None:
        """Each with the name of its table."""
        with self._db as db:
            db.execute("BEGIN")
            for table, record in hands:
                self.count += 1
                store_loose_hand(db, self.count, table, 0, record)

    def look_up(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        return Archive(self._db, viewer=None, has_totals=False).answer(request)
