"""A room on disk: one SQLite database, written in one transaction for each step of play."""

import json
import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from table.errors import Refused
from table.protocol.replies import Ledger
from table.protocol.requests import HistoryRequest, ReplyT
from table.room.changes import Commit
from table.room.journal import ChipMovement, HandRecord
from table.room.ledger import Totals, summarise
from table.room.members import Member
from table.room.nights import CurrentNight
from table.room.room import Room
from table.room.saved import Counters, counters_of, save_table
from table.room.tables.table import Table
from table.storage.archive import Archive
from table.storage.database import StoreFailed, explained, files_of, open_for_dealing, open_for_reading
from table.storage.index import index_late_shows, index_new_hands, is_behind, whole_index

_NOT_INDEXED = "The history could not be brought up to date. Every hand is still stored."

log = logging.getLogger(__name__)


class Store:
    """A room's database. Only the dealer writes to it, and anyone else opens it for `reading`."""

    def __init__(self, path: Path, *, reading: bool = False) -> None:
        self._path = path
        with explained(path):
            self._db, self.is_copy = open_for_reading(path) if reading else (open_for_dealing(path), False)
            self._is_writable = self.is_copy or not reading
            self._files = [] if reading else [(each, each.stat()) for each in files_of(path)[:2]]
        # A kill may have come between a hand's commit and its indexing.
        self.is_index_behind = True
        self._written: list[tuple[str, int]] = []

    def check_in_place(self) -> None:
        """Writing to a deleted file succeeds, and is lost."""
        for path, opened in self._files:
            with suppress(OSError):
                if os.path.samestat(path.stat(), opened):
                    continue
            raise StoreFailed(f"{path} has been deleted, moved or replaced, so the dealer has stopped.")

    def favour_speed(self) -> None:
        """Survive a crash of the dealer, but let a power cut lose the last few moments."""
        self._db.execute("PRAGMA synchronous = NORMAL")

    def close(self) -> None:
        self._db.close()

    def load(self, room: Room, now: int) -> None:
        db = self._db
        with self._making_sense(Refused):
            room.members.restore(
                Member(name, token_hash, bool(bot), json.loads(answers))
                for name, token_hash, bot, answers in db.execute(
                    "SELECT name, token_hash, bot, answers FROM players"
                )
            )
            if night := db.execute("SELECT id, ended FROM nights ORDER BY id DESC LIMIT 1").fetchone():
                room.night = CurrentNight(*night)
            tables = "SELECT name, state, seq, hands_dealt, turns_given FROM tables ORDER BY rowid"
            for name, state, *counters in db.execute(tables).fetchall():
                if state is None:
                    room.retired[name] = Counters(*counters)
                else:
                    room.reopen(name, json.loads(state), Counters(*counters), now)

    # Writing

    def write(self, commit: Commit) -> None:
        with explained(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for member in commit.members:
                self._write_member(member)
            for table in commit.tables:
                self._write_table(table)
            for (table_name, number), record in commit.hands.items():
                self._write_hand(table_name, number, commit.date, record)
            if commit.chips:
                self._write_chips(commit.chips, commit.night)
        self.is_index_behind |= bool(commit.hands)
        self._written += commit.hands
        self.check_in_place()

    def _write_member(self, member: Member) -> None:
        self._db.execute(
            "INSERT INTO players (name, token_hash, bot, answers) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (name) DO UPDATE SET answers = excluded.answers",
            (member.name, member.token_hash, member.bot, _as_json(member.answers)),
        )

    def _write_table(self, table: Table) -> None:
        self._db.execute(
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) DO UPDATE"
            " SET seq = ?2, hands_dealt = ?3, turns_given = ?4, state = ?5",
            (table.name, *counters_of(table), None if table.closed else _as_json(save_table(table))),
        )

    def _write_hand(self, table: str, number: int, ended: float, record: HandRecord) -> None:
        self._db.execute(
            "INSERT INTO hands (table_name, number, ended, record) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (table_name, number) DO UPDATE SET record = excluded.record",
            (table, number, ended, _as_json(record)),
        )

    def _write_chips(self, movements: Sequence[ChipMovement], night: CurrentNight) -> None:
        self._db.execute(
            "INSERT INTO nights VALUES (?1, ?2, ?2) ON CONFLICT (id) DO UPDATE SET ended = ?2", night
        )
        self._db.executemany(
            "INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (night, name) DO UPDATE"
            " SET bought = bought + ?3, cashed = cashed + ?4, won = won + ?5",
            [(night.number, name or "", bought, cashed, won) for name, bought, cashed, won in movements],
        )

    def index(self, most_hands: int = -1) -> None:
        """Bring lists and statistics up to date, in a transaction of their own. A failure stops nothing."""
        if not self.is_index_behind:
            return
        self.is_index_behind, written, self._written = False, self._written, []
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                index_late_shows(self._db, written)
                index_new_hands(self._db, most=most_hands)
                self.is_index_behind = is_behind(self._db)
        except sqlite3.OperationalError as error:
            # Such as a full disk, which is no fault in the code.
            log.warning("%s (%s)", _NOT_INDEXED, error)
        except Exception:
            log.exception(_NOT_INDEXED)

    # Reading

    def ledger(self) -> Ledger:
        # One statement, so that it sees one moment even while a dealer writes.
        query = """
            WITH last AS (SELECT max(id) AS night FROM nights)
            SELECT name, sum(bought), sum(cashed), sum(won), max(ledger.night = last.night),
                sum(bought * (ledger.night = last.night)), sum(won * (ledger.night = last.night))
            FROM ledger, last GROUP BY name"""
        with explained(self._path):
            return summarise([Totals(*row) for row in self._db.execute(query)])

    def look_up(self, viewer: str | None, request: HistoryRequest[ReplyT]) -> ReplyT:
        if self._is_writable:
            self.index()
        with self._making_sense(), whole_index(self._db):
            return Archive(self._db, viewer).answer(request)

    @contextmanager
    def _making_sense(self, *also: type[Exception]) -> Iterator[None]:
        nonsense: tuple[type[Exception], ...] = (ValueError, TypeError, LookupError, *also)
        with explained(self._path):
            try:
                yield
            except nonsense as error:
                raise sqlite3.DatabaseError("a stored row makes no sense") from error


def _as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
