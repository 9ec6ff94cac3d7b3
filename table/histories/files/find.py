"""Finding the hands in files, folders and standard input."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from table.errors import Refused
from table.files import as_text
from table.histories.files.formats import is_from_a_site, split_hands
from table.histories.recorded.hand import RecordedHand
from table.histories.recorded.text import HandText
from table.paths import path_of
from table.text import plain

STANDARD_INPUT = Path("-")


def files_in(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for every hand history under it, in order of name."""
    files = []
    for path in map(path_of, paths):
        if path == STANDARD_INPUT or not path.is_dir():
            files.append(path)
            continue
        if not (inside := sorted(filter(_holds_hands, path.rglob("*")))):
            raise Refused(
                "bad_file", f"{name_of(path)} holds no hand history that ends in .txt, .phh or .phhs."
            )
        files += inside
    return files


def _holds_hands(path: Path) -> bool:
    # A Mac leaves a hidden twin of each file in archives and on shared drives.
    if path.name.startswith(".") or not path.is_file():
        return False
    if path.suffix.lower() not in (".txt", ".csv", ".xml"):
        return path.suffix.lower() in (".phh", ".phhs")
    # Notes and summaries are passed over. Another site's hands, or a file that will not open, get a refusal.
    try:
        with path.open("rb") as file:
            return is_from_a_site(as_text(file))
    except OSError:
        return True


def name_of(path: Path) -> str:
    return "Standard input" if path == STANDARD_INPUT else plain(str(path))


def table_of(path: Path, history: RecordedHand | None = None) -> str:
    """A site's hand has its own table. Otherwise each file counts as one."""
    if history and history.is_from_site and history.occasion.table:
        return history.occasion.table
    return "replay" if path == STANDARD_INPUT else plain(path.stem).lower()


def is_labelled(hand: HandText, typed: str) -> bool:
    """A report writes hand 1017 as 1,017, and a list as #1017."""
    return hand.label in (typed, typed.strip().lstrip("#").replace(",", "").upper())


def hands_in(path: Path) -> Iterator[HandText]:
    if path == STANDARD_INPUT and os.isatty(0):
        raise Refused("bad_file", "Nothing is piped in. Try: cat hands.phhs | holecard replay -")
    empty = True
    try:
        with open(0, "rb", closefd=False) if path == STANDARD_INPUT else path.open("rb") as file:
            for entry in split_hands(as_text(file), name_of(path)):
                empty = False
                yield entry
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {name_of(path)}: {error.strerror}.") from None
    if empty:
        raise Refused("bad_file", f"{name_of(path)} holds no hands.")
