"""Hands that belong to no room, stored and indexed as a room's are, so that the same questions can be put."""

import json
from collections.abc import Iterable

from table.protocol.internal_requests import HistoryRequest
from table.protocol.requests import ReplyT
from table.room.journal import HandRecord
from table.storage import migrations
from table.storage.database import scratch_database
from table.storage.history.archive import Archive
from table.storage.history.index import index_new_hands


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
                names = [(player["name"],) for player in record["players"]]
                db.executemany("INSERT OR IGNORE INTO players VALUES (?, 0, '{}', '{}')", names)
                db.execute(
                    "INSERT INTO hands VALUES (?1, ?2, ?1, 0, ?3)", (self.count, table, json.dumps(record))
                )
            index_new_hands(db)

    def look_up(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        return Archive(self._db, viewer=None, has_totals=False).answer(request)
