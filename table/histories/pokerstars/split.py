"""Cutting a site's file into hands, so that memory stays flat and one bad hand spoils no other."""

import re
from collections.abc import Iterable, Iterator

from table.histories.pokerstars.heading import HEADING
from table.histories.recorded.strangers import other_history
from table.histories.recorded.text import LONGEST_HAND, HandText

SUMMARY = "*** SUMMARY ***"
# Only chat is longer.
LONGEST_LINE = 500
# A hand that was pasted from a forum, a word processor or a terminal brings these with it.
_TYPESET = str.maketrans("‘’“”–\xa0", "''\"\"- ", "\ufeff")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")


def split_hands(lines: Iterable[str]) -> Iterator[HandText]:
    for first, text in _pieces(lines):
        if heading := HEADING.match(text):
            yield HandText(heading["id"], first, text, "pokerstars")
        # Between hands may lie an e-mail's greeting or an archive's numbering, but also a stray hand.
        elif SUMMARY in text or "*** HOLE CARDS ***" in text or other_history(text):
            yield HandText(f"at line {first}", first, text, "pokerstars")


def tidied(line: str) -> str:
    return _COLOUR.sub("", line if line.isascii() else line.translate(_TYPESET)).strip(" \t\r\n")


def _pieces(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. A hand runs from its heading to its summary's last seat."""
    piece: list[str] = []
    first, size, in_summary, at_last_seats = 1, 0, False, False
    for number, line in _numbered(lines):
        is_seat = line.startswith("Seat ")
        if HEADING.match(line) or (at_last_seats and line and not is_seat):
            yield first, "\n".join(piece)
            piece, first, size, in_summary = [], number, 0, False
        if line:
            in_summary = in_summary or line == SUMMARY
            at_last_seats = in_summary and is_seat
        if size <= LONGEST_HAND + 1:
            piece.append(line)
            size += len(line) + 1
    yield first, "\n".join(piece)


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Where files were joined end to end, a heading may share a line with the end of the one before."""
    for number, whole in enumerate(lines, start=1):
        line = tidied(whole)
        heading = HEADING.search(line, 0, LONGEST_LINE) if "#" in line and ' said, "' not in line else None
        # Some other sites' headings, such as CoinPoker's, end as GGPoker's does.
        if heading and heading.start() and not other_history(line[: heading.end()]):
            yield number, line[: heading.start()]
            line = line[heading.start() :]
        yield number, line
