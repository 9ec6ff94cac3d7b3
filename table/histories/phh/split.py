"""Cutting a PHH file into hands, so that memory stays flat and one bad hand spoils no other."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from table.files import QUOTED
from table.histories.recorded.text import LONGEST_HAND, HandText
from table.text import plain

_HEADING = re.compile(r"""\s*+\[\s*+([\w-]++|"[^"]*+"|'[^']*+')\s*+\]\s*+(?:#.*+)?\s*+""")
_HAND_FIELD = re.compile(r"^[ \t]*+(?:actions|starting_stacks)[ \t]*+=", re.MULTILINE)


def split_hands(file: Iterable[str]) -> Iterator[HandText]:
    for label, line, text, _ in _sections(file):
        if len(text) > LONGEST_HAND or _is_hand(label, text):
            yield HandText(label or "1", line, text)


def _is_hand(label: str, text: str) -> bool:
    """PHH leaves names that begin with an underscore to the file's author, for tables such as `[_meta]`."""
    start = label or _first_line(text)
    if start and not start.startswith(("_", "[_", "[[_")):
        return True
    return bool(_HAND_FIELD.search(text))


def _first_line(text: str) -> str:
    lines = (line.strip() for line in text.splitlines())
    return next((line for line in lines if line and not line.startswith("#")), "")


def _sections(file: Iterable[str]) -> Iterator[HandText]:
    """What lies between `[headings]`. The first has no label."""
    label, first, size = "", 1, 0
    lines: list[str] = []
    count, has_variant = 1, False
    for line, after in pairwise(chain(_lines(file), [""])):
        if "]" in line and (heading := _heading(line, after)) is not None:
            yield HandText(label, first, text := "".join(lines))
            label, first, size, lines, has_variant = heading, first + text.count("\n") + 1, 0, [], False
            continue
        if line.startswith("variant"):
            # Single-hand files that have been joined have no headings.
            if has_variant and (not label or count > 1):
                yield HandText(label, first, text := "".join(lines))
                count += 1
                label, first, size, lines = str(count), first + text.count("\n"), 0, []
            has_variant = True
        size += len(line)
        lines.append(line)
        if size > LONGEST_HAND:
            break
    yield HandText(label, first, "".join(lines))


def _heading(line: str, after: str) -> str | None:
    found = _HEADING.fullmatch(line)
    # The last item in a list of lists looks the same, but for what follows it.
    if not found or after.lstrip().startswith(("]", ",")):
        return None
    return plain(found[1].strip("\"'")[:40])


def _lines(file: Iterable[str]) -> Iterator[str]:
    """A multi-line string comes as one line, unless it never ends."""
    lines = iter(file)
    for line in lines:
        # Files joined end to end keep their byte-order marks.
        line = line.lstrip("\ufeff")
        if not (quotes := _string_left_open(line)):
            yield line
            continue
        joined, size = [line], 0
        while quotes and size <= LONGEST_HAND and (more := next(lines, "")):
            joined.append(more)
            quotes, size = _string_left_open(quotes + more), size + len(more)
        yield from joined if quotes else ["".join(joined)]


def _string_left_open(line: str) -> str:
    """The quotes of a multi-line string that a line of TOML begins and does not end, if any."""
    if '"""' not in line and "'''" not in line:
        return ""
    *_, last = QUOTED.finditer(line)
    return last[0][:3] if last.lastgroup else ""
