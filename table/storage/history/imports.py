"""The hands that one person has imported, in a file of their own that no dealer opens.

It has a room's shape, so that the same questions can be put to it. But a hand's place in it comes from
its date, since files may be imported in any order. It keeps no running totals, since some sites give every
opponent a new name in every hand.
"""

import fcntl
import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from table.protocol.internal_requests import HistoryRequest
from table.protocol.requests import ReplyT
from table.room.journal import HandRecord
from table.storage.database import explained, files_of, open_for_dealing, open_for_reading
from table.storage.folder import RoomFolder, lock_file
from table.storage.history.archive import Archive
from table.storage.history.index import index_new_hands, whole_index
from table.storage.history.loose_hands import store_loose_hand

# What a record calls the importer. No member can have this name, and it follows no rename.
IMPORTER = "You"
_FOLDER = "imports"


class ImportedHand(NamedTuple):
    """A hand to be stored. `key` is the same for every copy of it."""

    key: str
    table: str
    # In seconds since 1970.
    date: float
    record: HandRecord
    # Whether the importer said which player they were, where the file does not.
    is_claimed: bool = False


def has_imports(folder: RoomFolder) -> bool:
    """Anyone's."""
    return (folder.own_files / _FOLDER).exists()


def imports_file(folder: RoomFolder, token_hash: str) -> Path:
    """It goes by a token, since a name can pass to someone else."""
    return folder.own_files / _FOLDER / f"{token_hash[:24]}.sqlite"


def look_up_imports(path: Path, request: HistoryRequest[ReplyT]) -> ReplyT:
    with explained(path):
        db, _ = open_for_reading(path)
        with closing(db), whole_index(db):
            return Archive(db, IMPORTER, has_totals=False).answer(request)


def forget_imports(path: Path) -> int:
    """Returns how many there were."""
    if not path.exists():
        return 0
    with Imports.opened(path) as imports:
        count = imports.count()
        for file in files_of(path):
            file.unlink(missing_ok=True)
    return count


class Imports:
    """One person's file, open for adding to."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @classmethod
    @contextmanager
    def opened(cls, path: Path) -> Iterator["Imports"]:
        """It waits for any other import into that file to end."""
        with explained(path):
            path.parent.mkdir(mode=0o700, exist_ok=True)
            lock = lock_file(path.with_suffix(".lock"), fcntl.LOCK_EX)
            assert lock
            with lock, closing(open_for_dealing(path)) as db:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    db.execute("INSERT OR IGNORE INTO players VALUES (?, 0, '{}', '{}')", (IMPORTER,))
                    # An upgrade may have emptied the index.
                    index_new_hands(db)
                yield cls(db)

    def add(self, hands: Iterable[ImportedHand]) -> int:
        """All or none of them. Returns how many were new."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return sum(map(self._add, hands))

    def count(self) -> int:
        [(count,)] = self._db.execute("SELECT count(*) FROM imported")
        return int(count)

    def has_own(self, key: str) -> bool:
        """Whether it has that hand, with the importer in it."""
        return bool(self._db.execute("SELECT 1 FROM imported WHERE key = ? AND is_own", (key,)).fetchone())

    def take_over(self, other: Path) -> None:
        """After two members are merged, their hands must be in one file to be counted together."""
        query = "SELECT key, table_name, ended, record FROM imported JOIN hands ON id = hand"
        # Another reader may have done it while this one waited for the lock.
        if not other.exists():
            return
        with self.opened(other) as theirs:
            rows = theirs._db.execute(query)
            self.add(ImportedHand(key, table, date, json.loads(record)) for key, table, date, record in rows)
        other.unlink()

    def _add(self, hand: ImportedHand) -> bool:
        db, record = self._db, hand.record
        own_seat = _own_seat(record)
        query = "SELECT hand, record FROM imported JOIN hands ON id = hand WHERE key = ?"
        for place, stored in db.execute(query, (hand.key,)).fetchall():
            old: HandRecord = json.loads(stored)
            # It is replaced only by a copy that says, for the first time or anew, which player they were.
            if own_seat in (None, _own_seat(old)) or (_own_seat(old) and not hand.is_claimed):
                return False
            self._remove(place, old)
        place = self._free_place(hand.date)
        db.execute("REPLACE INTO imported VALUES (?, ?, ?)", (hand.key, place, bool(own_seat)))
        store_loose_hand(db, place, hand.table, hand.date, record)
        return True

    def _free_place(self, date: float) -> int:
        """Each second has a million places, which its hands take in the order that they come."""
        first = int(date) * 1_000_000
        query = "SELECT coalesce(max(id) + 1, ?1) FROM hands WHERE id BETWEEN ?1 AND ?1 + 999999"
        [(place,)] = self._db.execute(query, (first,))
        return int(place) if place < first + 1_000_000 else self._free_place(date + 1)

    def _remove(self, place: int, record: HandRecord) -> None:
        self._db.execute("DELETE FROM hands WHERE id = ?", (place,))
        self._db.execute("DELETE FROM summaries WHERE hand = ?", (place,))
        names = [(player["name"], place) for player in record["players"]]
        self._db.executemany("DELETE FROM results WHERE (name, hand) = (?, ?)", names)


def _own_seat(record: HandRecord) -> int | None:
    return next((player["seat"] for player in record["players"] if player["name"] == IMPORTER), None)
