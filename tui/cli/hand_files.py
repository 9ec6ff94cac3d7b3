"""Hand histories that are named on the command line."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from table.errors import Refused
from table.histories.files.find import STANDARD_INPUT, files_in, hands_in
from table.histories.recorded.text import HandText

FILES_HELP = "PokerStars, GGPoker or PHH files, folders of them, or - for standard input."


def hands_in_files(paths: Sequence[Path], unread: list[Path]) -> Iterator[tuple[Path, HandText]]:
    """A file that cannot be read is reported and added to `unread`, and spoils no other."""
    return _hands_in_each(files_in(paths), unread)


def _hands_in_each(files: Sequence[Path], unread: list[Path]) -> Iterator[tuple[Path, HandText]]:
    for path in files:
        try:
            yield from ((path, entry) for entry in hands_in(path))
        except Refused as refused:
            print(refused, file=sys.stderr)
            unread.append(path)


def take_keys_from_terminal(paths: Sequence[Path]) -> None:
    """If the hands came down the pipe, a screen's keys cannot."""
    if STANDARD_INPUT in paths:
        with suppress(OSError):
            os.dup2(os.open("/dev/tty", os.O_RDONLY), 0)
