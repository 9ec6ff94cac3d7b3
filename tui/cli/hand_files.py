"""Hand histories that are named on the command line."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from table.errors import Refused
from table.histories.phh.files import STANDARD_INPUT, files_in, hands_in
from table.histories.phh.split import HandText


def hands_in_files(paths: Sequence[Path], unread: list[Path]) -> Iterator[tuple[Path, HandText]]:
    """A file that cannot be read is reported and added to `unread`, and spoils no other."""
    for path in files_in(paths):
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
