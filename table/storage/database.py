"""A room's SQLite file: making it, opening it, and saying plainly what is wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from table.errors import Failed
from table.storage import migrations

_HEADER_BYTES = 100
_UNSHARED = "mode=ro&vfs=unix-none"


class StoreFailed(Failed):
    """The room cannot be read or written. The message says why, and what to do."""


def open_for_dealing(path: Path) -> sqlite3.Connection:
    """Only for the holder of the dealer's lock. A room that is missing is made, and an old one upgraded."""
    if not path.exists():
        _create(path)
    # SQLite would open a read-only file, and complain only at the first write.
    os.close(os.open(path, os.O_RDWR))
    with _connected(path, "mode=rw") as db:
        version = _version(path, db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        # On macOS a plain sync leaves the data in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        if version < len(migrations.STEPS):
            migrations.migrate(db, version)
        # The first read makes the log, and the store watches that file from the start.
        db.execute("PRAGMA user_version")
    return db


def open_for_reading(path: Path) -> tuple[sqlite3.Connection, bool]:
    """Also says whether it is a private copy, which an old room is, since a reader must not write."""
    how = _way_to_read(path)
    with _connected(path, how) as db:
        if how == _UNSHARED:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("PRAGMA temp_store = MEMORY")
        version = _version(path, db)
    if version == len(migrations.STEPS):
        return db, False
    copy = scratch_database()
    with closing(db):
        db.backup(copy)
    migrations.migrate(copy, version)
    return copy, True


def scratch_database() -> sqlite3.Connection:
    """It is gone once closed. Any thread may use it, but only one at a time."""
    return sqlite3.connect("", isolation_level=None, check_same_thread=False)


def files_of(path: Path) -> tuple[Path, Path, Path]:
    """The database, its write-ahead log, and the index to the log that its users share."""
    return path, Path(f"{path}-wal"), Path(f"{path}-shm")


def last_written(path: Path) -> int:
    """In nanoseconds. An empty log does not count, since a reader makes one."""
    times = [0]
    for file in files_of(path)[:2]:
        with suppress(FileNotFoundError):
            times.append(found.st_mtime_ns if (found := file.stat()).st_size else 0)
    return max(times)


def _way_to_read(path: Path) -> str:
    """A reader usually makes the log and its index if they are missing. In a read-only backup it cannot."""
    _, log, index = files_of(path)
    writable = all(os.access(each, os.W_OK, effective_ids=True) for each in (path, path.parent))
    if writable or (log.exists() and index.exists()):
        return "mode=ro"
    return _UNSHARED if log.exists() else "immutable=1"


def _create(path: Path) -> None:
    """Under another name first, so that a crash never leaves an empty file in a room's place."""
    draft = Path(f"{path}.new")
    # The log of a room that was deleted must not be played into this one.
    for stale in (draft, *files_of(path)[1:]):
        stale.unlink(missing_ok=True)
    # Made here, because SQLite would let everyone read it.
    draft.touch(0o600)
    with closing(sqlite3.connect(draft, isolation_level=None)) as db:
        migrations.migrate(db, 0)
    draft.rename(path)


@contextmanager
def _connected(path: Path, how: str) -> Iterator[sqlite3.Connection]:
    """The connection is closed only if the block fails."""
    # SQLite would take this for a new database, and delete its log.
    if path.stat().st_size < _HEADER_BYTES:
        raise StoreFailed(
            f"{path} is empty, so its room is lost. Restore a copy, or delete the file to start a new room."
        )
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True, isolation_level=None)
    try:
        yield db
    except BaseException:
        db.close()
        raise


def _version(path: Path, db: sqlite3.Connection) -> int:
    [(version, stamp)] = db.execute("SELECT * FROM pragma_user_version, pragma_application_id")
    if stamp != migrations.APPLICATION_ID:
        raise StoreFailed(f"{path} is not a holecard room. It was left as it is.")
    if version > len(migrations.STEPS):
        raise StoreFailed(f"{path} was stored by a newer holecard. Upgrade to open it.")
    return int(version)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, OSError) as error:
        raise StoreFailed(_explain(path, error)) from error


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
