"""A room on disk: one SQLite database, written in one transaction for each step of play."""

import json
import logging
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache, partial
from pathlib import Path

from table.errors import Refused
from table.protocol.broadcast import AiredHand
from table.protocol.identity import hash_of
from table.protocol.internal_requests import BooksRequest, HistoryRequest, RivalsRequest
from table.protocol.replies import Ledger
from table.protocol.requests import ReplyT
from table.room.books.ledger import Stretch, Totals, summarise
from table.room.changes import Commit
from table.room.journal import ChipMovement, HandRecord
from table.room.members import Member, SavedMember
from table.room.room import Room
from table.room.saved.tables import Counters, as_shape, counters_of, save_table
from table.room.tables.table import Table
from table.storage.books import answer_from_books, load_books, write_books
from table.storage.broadcast import OnAir, find_on_air, latest_on_air, read_aired
from table.storage.database import StoreFailed, explained, files_of, open_for_dealing, open_for_reading
from table.storage.history.archive import Archive, name_as_stored
from table.storage.history.index import index_late_shows, index_new_hands, is_behind, whole_index
from table.storage.notes import read_notes, write_note
from table.storage.renaming import store_renaming
from table.storage.tournaments import (
    StoredTournament,
    every_tournament,
    find_tournament,
    latest_id,
    read_tournament,
    write_tournament,
)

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
        # A broadcast's spectators all ask for the same hand within a second.
        self._read_aired = lru_cache(maxsize=16)(partial(read_aired, self._db))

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
                Member(name, bool(bot), json.loads(answers), **json.loads(state))
                for name, bot, answers, state in db.execute("SELECT name, bot, answers, state FROM players")
            )
            room.membership.restore()
            load_books(db, room.books)
            room.nights.restore()
            if stretch := db.execute("SELECT id, ended FROM stretches ORDER BY id DESC LIMIT 1").fetchone():
                room.stretch = Stretch(*stretch)
            self._load_tables(room, now)

    def _load_tables(self, room: Room, now: int) -> None:
        room.latest_tournament_id = latest_id(self._db)
        in_tournaments: dict[str, Table] = {}
        query = "SELECT name, state, seq, hands_dealt, turns_given FROM tables ORDER BY rowid"
        for name, state, *counters in self._db.execute(query).fetchall():
            if state is None:
                room.floor.retired[name] = Counters(*counters)
                continue
            saved = json.loads(state)
            if "tournament_id" in saved and name not in in_tournaments:
                tables = room.reopen_tournament(*read_tournament(self._db, saved["tournament_id"]))
                in_tournaments |= {table.name: table for table in tables}
            table = in_tournaments.get(name) or room.reopen_cash_table(name, saved)
            room.restore(table, saved, Counters(*counters), now)
        room.start_clocks(now)

    # Writing

    def write(self, commit: Commit) -> None:
        journal = commit.journal
        with explained(self._path), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for member in commit.members:
                self._write_member(member)
            for table in commit.tables:
                self._write_table(table)
            for tournament in commit.tournaments:
                write_tournament(self._db, tournament)
            for (table_name, number), record in journal.hands.items():
                self._write_hand(table_name, number, commit.date, record)
            if journal.chips:
                self._write_chips(journal.chips, commit.stretch)
            write_books(self._db, commit.books)
            for note in journal.notes:
                write_note(self._db, note)
            for renaming in journal.renamings:
                store_renaming(self._db, renaming)
                self._read_aired.cache_clear()
        self.is_index_behind |= bool(journal.hands)
        self._written += journal.hands
        self.check_in_place()

    def _write_member(self, member: Member) -> None:
        self._db.execute(
            "INSERT INTO players VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET answers = ?3, state = ?4",
            (member.name, member.bot, _as_json(member.answers), _as_json(as_shape(member, SavedMember))),
        )

    def _write_table(self, table: Table) -> None:
        self._db.execute(
            "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (name) DO UPDATE"
            " SET seq = ?2, hands_dealt = ?3, turns_given = ?4, state = ?5",
            (table.name, *counters_of(table), None if table.closed else _as_json(save_table(table))),
        )

    def _write_hand(self, table: str, number: int, ended: float, record: HandRecord) -> None:
        """Cards shown later change only what is public, so the record keeps the names that it ended with."""
        self._db.execute(
            "INSERT INTO hands (table_name, number, ended, record) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (table_name, number) DO UPDATE"
            " SET record = json_set(record, '$.public', json_extract(excluded.record, '$.public'))",
            (table, number, ended, _as_json(record)),
        )

    def _write_chips(self, movements: Sequence[ChipMovement], stretch: Stretch) -> None:
        self._db.execute(
            "INSERT INTO stretches VALUES (?1, ?2, ?2) ON CONFLICT (id) DO UPDATE SET ended = ?2", stretch
        )
        self._db.executemany(
            "INSERT INTO ledger VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (stretch, name) DO UPDATE"
            " SET bought = bought + ?3, cashed = cashed + ?4, won = won + ?5",
            [(stretch.number, each.name or "", each.bought, each.cashed, each.won) for each in movements],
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
            WITH last AS (SELECT max(id) AS latest FROM stretches)
            SELECT name, sum(bought), sum(cashed), sum(won), max(stretch = latest),
                sum(bought * (stretch = latest)), sum(won * (stretch = latest))
            FROM ledger, last GROUP BY name"""
        with explained(self._path):
            return summarise([Totals(*row) for row in self._db.execute(query)])

    def look_in_books(self, request: BooksRequest[ReplyT]) -> ReplyT:
        with self._making_sense():
            # So that it sees one moment even while a dealer writes.
            self._db.execute("BEGIN")
            try:
                return answer_from_books(self._db, request)
            finally:
                self._db.rollback()

    def tournament(self, which: str) -> StoredTournament:
        with self._making_sense():
            return find_tournament(self._db, which)

    def tournaments(self) -> list[StoredTournament]:
        with self._making_sense():
            return every_tournament(self._db)

    def latest_on_air(self, air: OnAir) -> int:
        with self._making_sense():
            return latest_on_air(self._db, air)

    def hand_on_air(self, air: OnAir, number: int, onward: bool) -> AiredHand | None:
        with self._making_sense():
            place = find_on_air(self._db, air, number, onward)
            return self._read_aired(air.first, place) if place else None

    def name_of(self, token: str) -> str | None:
        query = "SELECT name FROM players, json_each(state, '$.tokens') WHERE value = ?"
        with self._making_sense():
            return next((name for (name,) in self._db.execute(query, (hash_of(token),))), None)

    def member_named(self, name: str) -> Member | None:
        with self._making_sense():
            query = "SELECT name, bot, state FROM players WHERE name = ?"
            found = self._db.execute(query, (name_as_stored(self._db, name),))
            return next((Member(name, bool(bot), **json.loads(state)) for name, bot, state in found), None)

    def notes_of(self, writer: str) -> dict[str, str]:
        with self._making_sense():
            return read_notes(self._db, writer)

    def look_up(self, viewer: str | None, request: HistoryRequest[ReplyT]) -> ReplyT:
        # After an upgrade, catching up takes minutes. A table's HUDs must not each set about that.
        needs_every_hand = not isinstance(request, RivalsRequest)
        if needs_every_hand and self._is_writable:
            self.index()
        with self._making_sense(), whole_index(self._db) if needs_every_hand else nullcontext():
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
