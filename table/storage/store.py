"""A room on disk: one SQLite database, written in one transaction for each step of play."""

import json
import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from table.errors import Refused
from table.games.interface import Plain
from table.room.ledger import Account, summarise
from table.room.members import Member, Members
from table.room.room import Room
from table.room.saved import load_table, save_table
from table.room.tables.seats import Entry
from table.room.tables.table import Table
from table.storage.archive import Archive
from table.storage.database import StoreFailed, explained, files_of, open_for_dealing, open_for_reading
from table.storage.index import index_new_hands

# A new night begins when no chip has moved for this long.
BETWEEN_NIGHTS_S = 6 * 3600

log = logging.getLogger(__name__)
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Store:
    def __init__(self, path: Path, *, reading: bool = False, clock: Callable[[], float] = time.time) -> None:
        self._path = path
        self._clock = clock
        with explained(path):
            self._db, writable = open_for_reading(path) if reading else (open_for_dealing(path), True)
            if writable:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    self._index()
            self._files = [] if reading else [(each, each.stat()) for each in files_of(path)[:2]]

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
        with self._making_sense(Refused):
            players = self._db.execute("SELECT name, token_hash, bot, answers FROM players")
            room.members = Members(
                Member(name, token_hash, bool(bot), json.loads(answers))
                for name, token_hash, bot, answers in players
            )
            tables = "SELECT name, seq, hands_dealt, turns_given, state FROM tables ORDER BY rowid"
            for name, seq, hands, turns, state in self._db.execute(tables).fetchall():
                if state is None:
                    room.retired[name] = (seq, hands, turns)
                else:
                    saved = json.loads(state)
                    room.tables[name] = load_table(
                        name, saved, (seq, hands, turns), room.shuffle, room.fast, now
                    )

    def commit(self, members: Sequence[Member], tables: Sequence[Table]) -> None:
        db, now = self._db, self._clock()
        with explained(self._path), db:
            db.execute("BEGIN IMMEDIATE")
            for member in members:
                db.execute(
                    "INSERT INTO players (name, token_hash, bot, answers) VALUES (?, ?, ?, ?)"
                    " ON CONFLICT (name) DO UPDATE SET answers = excluded.answers",
                    (member.name, member.token_hash, member.bot, _to_json(member.answers)),
                )
            for table in tables:
                self._write_table(table, now)
            if any(table.finished for table in tables):
                self._index()
            if entries := [entry for table in tables for entry in table.seating.entries]:
                self._write_entries(entries, now)
        self.check_in_place()

    def _index(self) -> None:
        """It shares the hand's commit, so readers never lag. Should it fail, it is undone by itself."""
        self._db.execute("SAVEPOINT indexing")
        try:
            index_new_hands(self._db)
        except Exception:
            # A full or failing disk ends the whole transaction.
            if not self._db.in_transaction:
                raise
            log.exception("The history could not be brought up to date. Every hand is still stored.")
            self._db.execute("ROLLBACK TO indexing")

    def _write_table(self, table: Table, now: float) -> None:
        if table.dealt and not table.dealt.began:
            table.dealt.began = now
        state = None if table.closed else _to_json(save_table(table))
        self._db.execute(
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) DO UPDATE"
            " SET seq = ?2, hands_dealt = ?3, turns_given = ?4, state = ?5",
            (table.name, table.seq, table.hands_dealt, table.turns_given, state),
        )
        for number, record in table.finished.items():
            self._db.execute(
                "INSERT INTO hands (table_name, number, ended, record) VALUES (?, ?, ?, ?)"
                " ON CONFLICT (table_name, number) DO UPDATE SET record = excluded.record",
                (table.name, number, now, _to_json(record)),
            )

    def _write_entries(self, entries: Sequence[Entry], now: float) -> None:
        night, _ = self._last_night()
        if self.is_between_nights():
            night += 1
        self._db.execute(
            "INSERT INTO nights VALUES (?1, ?2, ?2) ON CONFLICT (id) DO UPDATE SET ended = ?2", (night, now)
        )
        self._db.executemany(
            "INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (night, name) DO UPDATE"
            " SET bought = bought + ?3, cashed = cashed + ?4, won = won + ?5",
            [(night, name or "", bought, cashed, won) for name, bought, cashed, won in entries],
        )

    def is_between_nights(self) -> bool:
        """Whether the next chip to move begins a night."""
        with explained(self._path):
            night, ended = self._last_night()
        return not night or self._clock() - ended > BETWEEN_NIGHTS_S

    def _last_night(self) -> tuple[int, float]:
        return self._db.execute("SELECT id, ended FROM nights ORDER BY id DESC LIMIT 1").fetchone() or (0, 0)

    def ledger(self) -> Plain:
        # One statement, so that it sees one moment even while a dealer writes.
        query = """
            WITH last AS (SELECT max(id) AS night FROM nights)
            SELECT name, sum(bought), sum(cashed), sum(won), max(ledger.night = last.night),
                sum(bought * (ledger.night = last.night)), sum(won * (ledger.night = last.night))
            FROM ledger, last GROUP BY name"""
        with explained(self._path):
            return summarise([Account(*row) for row in self._db.execute(query)])

    def look_up(self, viewer: str | None, question: Plain) -> Plain:
        with self._making_sense():
            return Archive(self._db, viewer).answer(question)

    @contextmanager
    def _making_sense(self, *also: type[Exception]) -> Iterator[None]:
        nonsense: tuple[type[Exception], ...] = (ValueError, TypeError, LookupError, *also)
        with explained(self._path):
            try:
                yield
            except nonsense as error:
                raise sqlite3.DatabaseError("a stored row makes no sense") from error
