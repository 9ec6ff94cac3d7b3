"""The text of one hand in a file."""

from typing import NamedTuple

from table.errors import Refused
from table.protocol.history import TextFormat

LONGEST_HAND = 200_000


class HandText(NamedTuple):
    """One hand, not yet parsed. `line` is where it starts in its file."""

    label: str
    line: int
    text: str
    format: TextFormat = "phh"


def number_in(label: str) -> int:
    """A site's id may have letters before its digits. 1 if it has no digits."""
    return int("".join(filter(str.isdecimal, label)) or 1)


def bad_file(reason: str) -> Refused:
    return Refused("bad_file", reason)
