"""Verdicts that have been worked out, in a file beside the room's. It can be deleted at any time."""

import hashlib
import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bots.coach.grading.known import KnownHand
from bots.coach.grading.verdicts import Verdict
from bots.compiled import HAS_NUMBA
from table.errors import Failed

# Raise it when the grader changes its mind, and every hand is graded again.
EDITION = 1


class KeptVerdicts:
    """They are found by all that the player knew, so nobody can ask for another's. It is for one thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._explained():
            path.touch(0o600)
            self._db = sqlite3.connect(path, isolation_level=None)
            self._db.execute("CREATE TABLE IF NOT EXISTS verdicts (hand BLOB PRIMARY KEY, verdicts BLOB)")

    def find(self, known: KnownHand) -> list[Verdict] | None:
        with self._explained():
            row = self._db.execute("SELECT verdicts FROM verdicts WHERE hand = ?", (_key(known),)).fetchone()
            return json.loads(zlib.decompress(row[0])) if row else None

    def keep(self, known: KnownHand, verdicts: list[Verdict]) -> None:
        packed = zlib.compress(json.dumps(verdicts).encode())
        with self._explained():
            self._db.execute("REPLACE INTO verdicts VALUES (?, ?)", (_key(known), packed))

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, zlib.error, OSError) as error:
            advice = "If it is damaged, delete it: hands are then graded again."
            raise Failed(f"Cannot keep grades in {self._path} ({error}). {advice}") from None


def _key(known: KnownHand) -> bytes:
    return hashlib.sha256(json.dumps([EDITION, HAS_NUMBA, known], sort_keys=True).encode()).digest()
