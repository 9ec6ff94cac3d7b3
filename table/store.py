"""A room on disk: one SQLite database, written in one transaction for each step of play."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from table import schema
from table.game import Plain
from table.history.archive import Archive
from table.history.index import index_new_hands
from table.ledger import Account, summarise
from table.members import Member, Members
from table.refused import Failed, Refused
from table.room import Room
from table.saved import load_table, save_table
from table.seating import Entry
from table.table import Table

# A new night begins when no chip has moved for this long.
BETWEEN_NIGHTS_S = 6 * 3600

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class StoreFailed(Failed):
    """The room cannot be read or written. The message says why, and what to do."""


class Store:
    def __init__(self, path: Path, *, reading: bool = False, clock: Callable[[], float] = time.time) -> None:
        self._path = path
        self._clock = clock
        with self._explained():
            if not reading:
                # Made here, because SQLite would let everyone read it.
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            uri = f"{path.absolute().as_uri()}?mode={'ro' if reading else 'rw'}"
            self._db = sqlite3.connect(uri, uri=True, isolation_level=None)
            try:
                self._open(reading)
            except BaseException:
                self._db.close()
                raise

    def _open(self, reading: bool) -> None:
        version, stamp = self._one("PRAGMA user_version"), self._one("PRAGMA application_id")
        if stamp != schema.APPLICATION_ID and self._one("SELECT count(*) FROM sqlite_master"):
            raise StoreFailed(f"{self._path} is not a holecard room. It was left as it is.")
        if version > len(schema.STEPS):
            raise StoreFailed(f"{self._path} was stored by a newer holecard. Upgrade to open it.")
        if reading and version < len(schema.STEPS):
            # A reader must not write, so it upgrades a copy.
            stored, self._db = self._db, sqlite3.connect("", isolation_level=None)
            stored.backup(self._db)
            stored.close()
        elif not reading:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
        if version < len(schema.STEPS):
            schema.migrate(self._db, version)
        if not reading or version < len(schema.STEPS):
            with self._making_sense(), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                index_new_hands(self._db)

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
        with self._explained(), db:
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
                index_new_hands(db)
            if entries := [entry for table in tables for entry in table.seating.entries]:
                self._write_entries(entries, now)

    def _write_table(self, table: Table, now: float) -> None:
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
        with self._explained():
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
        with self._explained():
            return summarise([Account(*row) for row in self._db.execute(query)])

    def look_up(self, viewer: str | None, question: Plain) -> Plain:
        with self._making_sense():
            return Archive(self._db, viewer).answer(question)

    def _one(self, query: str) -> int:
        return int(self._db.execute(query).fetchone()[0])

    @contextmanager
    def _making_sense(self, *also: type[Exception]) -> Iterator[None]:
        nonsense: tuple[type[Exception], ...] = (ValueError, TypeError, LookupError, *also)
        with self._explained():
            try:
                yield
            except nonsense as error:
                raise sqlite3.DatabaseError("a stored row makes no sense") from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise StoreFailed(_explain(self._path, error)) from error


def _explain(path: Path, error: Exception) -> str:
    cause = getattr(error, "sqlite_errorname", "")
    if cause.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return f"Cannot write {path}: the disk is full or failing. Make space, and play will resume."
    if cause.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")) or isinstance(
        error, PermissionError
    ):
        return f"{path} or its folder is read-only, or is not yours. Fix that, or choose another --room."
    if cause.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return f"Another program has locked {path}. Close it and start again."
    if isinstance(error, OSError):
        return f"Cannot open {path}: {error.strerror}."
    return f"{path} is damaged ({error}). It was left as it is; restore a copy, or choose another --room."
