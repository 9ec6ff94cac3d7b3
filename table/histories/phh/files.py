"""Finding the hands in files, folders and standard input."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from table.errors import Refused
from table.files import as_text
from table.histories.phh.split import HandText, split_hands
from table.paths import path_of
from table.text import plain

STANDARD_INPUT = Path("-")


def files_in(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for every PHH file under it, in order of name."""
    files = []
    for path in map(path_of, paths):
        if path == STANDARD_INPUT or not path.is_dir():
            files.append(path)
            continue
        inside = [
            each for each in path.rglob("*") if each.suffix.lower() in (".phh", ".phhs") and each.is_file()
        ]
        # A Mac leaves a hidden twin of each file in archives and on shared drives.
        if not (inside := sorted(each for each in inside if not each.name.startswith("."))):
            raise Refused("bad_file", f"{name_of(path)} holds no .phh or .phhs files.")
        files += inside
    return files


def name_of(path: Path) -> str:
    return "Standard input" if path == STANDARD_INPUT else plain(str(path))


def is_labelled(hand: HandText, typed: str) -> bool:
    """A report writes hand 1017 as 1,017, and a list as #1017."""
    return hand.label in (typed, typed.strip().lstrip("#").replace(",", ""))


def hands_in(path: Path) -> Iterator[HandText]:
    if path == STANDARD_INPUT and os.isatty(0):
        raise Refused("bad_file", "Nothing is piped in. Try: cat hands.phhs | holecard replay -")
    empty = True
    try:
        with open(0, "rb", closefd=False) if path == STANDARD_INPUT else path.open("rb") as file:
            for entry in split_hands(as_text(file)):
                empty = False
                yield entry
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {name_of(path)}: {error.strerror}.") from None
    if empty:
        raise Refused("bad_file", f"{name_of(path)} holds no hands.")
