"""The file that holds one person's progress at every drill."""

import fcntl
import json
from collections import defaultdict
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import count
from pathlib import Path
from typing import TypedDict

from bots.coach.drills.record import DrillRecord, Missed, Score
from table.private_files import write_whole
from table.storage.folder import lock_file


class SavedRecord(TypedDict):
    """One drill's, in the file. A date is written as 2027-01-31."""

    # By date: how many were right, and how many asked.
    days: dict[str, tuple[int, int]]
    # By key: how often it has been right since, and the date that it is due.
    missed: dict[str, tuple[int, str]]


class Scorebook:
    """Each answer is added to what the file holds by then, so two terminals lose nothing.

    With no `path`, or once the file has failed, the scores last only as long as this object.
    """

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._drills: defaultdict[str, DrillRecord] = defaultdict(DrillRecord)
        self._warning = ""

    def progress(self, kind: str) -> DrillRecord:
        """As last read."""
        return self._drills.get(kind, DrillRecord())

    def read(self) -> None:
        with self._up_to_date():
            pass

    def record(self, kind: str, key: str, is_right: bool, today: date) -> None:
        with self._up_to_date():
            self._drills[kind].record(key, is_right, today)
            self._write()

    def keep_only(self, kind: str, keys: Container[str]) -> None:
        """Forget the missed spots that can no longer be dealt."""
        with self._up_to_date():
            record = self._drills[kind]
            record.missed = {key: each for key, each in record.missed.items() if key in keys}
            self._write()

    def take_warning(self) -> str:
        """What the person should be told, once."""
        warning, self._warning = self._warning, ""
        return warning

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        """Reads the file, and keeps other terminals from it meanwhile."""
        with ExitStack() as held:
            try:
                if path := self._path:
                    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                    lock = lock_file(path.with_suffix(".lock"), fcntl.LOCK_EX)
                    assert lock
                    held.enter_context(lock)
                    self._drills = defaultdict(DrillRecord, self._read(path))
            except OSError as error:
                self._give_up(error)
            yield

    def _read(self, path: Path) -> dict[str, DrillRecord]:
        try:
            return {kind: _from_saved(saved) for kind, saved in json.loads(path.read_bytes()).items()}
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
            kept = path.rename(next(name for name in names if not name.exists()))
            self._warning = (
                f"Your file of drill scores is damaged. It is kept as {kept.name}, and a new one begun."
            )
            return {}

    def _write(self) -> None:
        saved = {kind: _to_saved(progress) for kind, progress in self._drills.items()}
        try:
            if self._path:
                write_whole(self._path, json.dumps(saved), replace=True)
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self._path, self._warning = None, f"Your drill scores cannot be kept this time: {error.strerror}."


def _to_saved(progress: DrillRecord) -> SavedRecord:
    return {
        "days": {day.isoformat(): score for day, score in progress.days.items()},
        "missed": {key: (times, due.isoformat()) for key, (times, due) in progress.missed.items()},
    }


def _from_saved(saved: SavedRecord) -> DrillRecord:
    days = {date.fromisoformat(day): Score(right, asked) for day, (right, asked) in saved["days"].items()}
    missed = {key: Missed(times, date.fromisoformat(due)) for key, (times, due) in saved["missed"].items()}
    counts = [
        *(number for score in days.values() for number in score),
        *(each.times_right for each in missed.values()),
    ]
    are_whole = all(type(each) is int and each >= 0 for each in counts)
    if not are_whole or any(right > asked for right, asked in days.values()):
        raise ValueError("These are not counts.")
    return DrillRecord(days, missed)
