"""Cutting a PHH file into hands, so that memory stays flat and one bad hand spoils no other."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple, TextIO

from table.text import plain
from table.textfile import string_left_open

LONGEST_HAND = 200_000

_HEADING = re.compile(r"""\s*+\[\s*+([\w-]++|"[^"]*+"|'[^']*+')\s*+\]\s*+(?:#.*+)?\s*+""")
_HAND_FIELD = re.compile(r"^[ \t]*+(?:actions|starting_stacks)[ \t]*+=", re.MULTILINE)


class Entry(NamedTuple):
    """The text of one hand, not yet parsed."""

    label: str
    line: int
    text: str


def split_hands(file: TextIO) -> Iterator[Entry]:
    for label, line, text in _sections(file):
        if len(text) > LONGEST_HAND or _is_hand(label, text):
            yield Entry(label or "1", line, text)


def _is_hand(label: str, text: str) -> bool:
    """PHH leaves names that begin with an underscore to the file's author, for tables such as `[_meta]`."""
    return not (label or _first_line(text) or "_").startswith(("_", "[_", "[[_")) or bool(
        _HAND_FIELD.search(text)
    )


def _first_line(text: str) -> str:
    lines = (line.strip() for line in text.splitlines())
    return next((line for line in lines if line and not line.startswith("#")), "")


def _sections(file: TextIO) -> Iterator[Entry]:
    """What lies between `[headings]`. The first has no label."""
    label, first, size = "", 1, 0
    lines: list[str] = []
    count, has_variant = 1, False
    for number, ((line, in_string), (after, _)) in enumerate(
        pairwise(chain(_lines(file), [("", False)])), start=1
    ):
        if not in_string and "]" in line and (heading := _heading(line, after)) is not None:
            yield Entry(label, first, "".join(lines))
            label, first, size, lines, has_variant = heading, number + 1, 0, [], False
            continue
        if not in_string and line.startswith("variant"):
            # Single-hand files that have been joined have no headings.
            if has_variant and (not label or count > 1):
                yield Entry(label, first, "".join(lines))
                count += 1
                label, first, size, lines = str(count), number, 0, []
            has_variant = True
        size += len(line)
        lines.append(line)
        if size > LONGEST_HAND:
            break
    yield Entry(label, first, "".join(lines))


def _heading(line: str, after: str) -> str | None:
    found = _HEADING.fullmatch(line)
    # The last item in a list of lists looks the same, but for what follows it.
    if not found or after.lstrip().startswith(("]", ",")):
        return None
    return plain(found[1].strip("\"'")[:40])


def _lines(file: TextIO) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it begins inside a multi-line string. One that never ends counts as none."""
    # Files joined end to end keep their byte-order marks.
    lines = (line.lstrip("\ufeff") for line in iter(lambda: file.readline(LONGEST_HAND + 1), ""))
    for line in lines:
        yield line, False
        if quotes := string_left_open(line):
            inside, size = [], 0
            while quotes and size <= LONGEST_HAND and (more := next(lines, None)) is not None:
                inside.append(more)
                quotes, size = string_left_open(quotes + more), size + len(more)
            yield from ((each, not quotes) for each in inside)
