"""Telling the formats apart, and reading a hand in whichever it is."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TextIO

from table.histories.phh import read as phh_read
from table.histories.phh import split as phh_split
from table.histories.pokerstars import read as site_read
from table.histories.pokerstars import split as site_split
from table.histories.pokerstars.heading import HEADING
from table.histories.recorded.hand import RecordedHand
from table.histories.recorded.replay import Replay
from table.histories.recorded.strangers import WHAT_IS_READ, other_file, other_history
from table.histories.recorded.text import LONGEST_HAND, HandText, bad_file

# So many characters decide a file's format.
_OPENING = 16_000
_TOML = re.compile(r"""(?:\s|#.*+)*+(?:\[|[\w"'. -]{1,100}=|\Z)""")
_HEADING_LINE = re.compile(f"^{HEADING.pattern}", HEADING.flags | re.MULTILINE)
_PHH_FIELD = re.compile(r"^(?:variant|actions|starting_stacks)[ \t]*+=", re.MULTILINE)


def split_hands(file: TextIO, name: str) -> Iterator[HandText]:
    """`name` is what a refusal calls the file."""
    opening, lines = _peek(file)
    # A PHH file may quote the site's text that it was made from, and a site's player may have any name.
    field, heading = _PHH_FIELD.search(opening), _HEADING_LINE.search(opening)
    if heading and not (field and field.start() < heading.start()):
        return site_split.split_hands(lines)
    if field:
        return phh_split.split_hands(lines)
    if kind := other_history(opening) or other_file(opening):
        raise bad_file(f"{name} is {kind}. {WHAT_IS_READ}")
    if not _TOML.match(opening):
        raise bad_file(f"{name} is no hand history that can be read. {WHAT_IS_READ}")
    return phh_split.split_hands(lines)


def is_from_a_site(file: TextIO) -> bool:
    """From any, though it may then be refused."""
    opening, _ = _peek(file)
    return bool(_HEADING_LINE.search(opening) or other_history(opening))


def _peek(file: TextIO) -> tuple[str, Iterator[str]]:
    """How it begins, with no space around its lines, and then all its lines."""
    lines = iter(partial(file.readline, LONGEST_HAND + 1), "")
    first, size = [], 0
    while size < _OPENING and (line := next(lines, "")):
        first.append(line)
        size += len(line)
    return "\n".join(map(site_split.tidied, first))[:_OPENING], chain(first, lines)


def read_hand(entry: HandText) -> RecordedHand:
    return phh_read.read_hand(entry) if entry.format == "phh" else site_read.read_hand(entry)


def played_out(history: RecordedHand, least_scale: int = 1) -> Replay:
    """As far as the file goes."""
    replay = Replay(history, least_scale)
    for _ in replay.steps():
        pass
    return replay
