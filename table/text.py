"""Text that came from a player: names, chat, and anything quoted back in an error."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from table.errors import Refused

LONGEST_NAME = 20
# Screens and the ledger use these words themselves.
RESERVED_NAMES = {"you", "house"}
SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co", "Cn"}
# Unicode files these under letters and marks, yet they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_MOST_STACKED_MARKS = 3


def plain(text: str) -> str:
    """One line, without escape codes, direction changes, invisible characters or towers of accents."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept, marks = [], 0
    for char in _BLANKS.sub("", text):
        category = "Zs" if char.isspace() else unicodedata.category(char)
        if category in _UNPRINTABLE:
            continue
        marks = marks + 1 if category in ("Mn", "Me") else 0
        if marks <= _MOST_STACKED_MARKS:
            kept.append(char)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def plain_lines(text: str) -> str:
    """The same for each line of a program's output, which keeps its indents."""
    lines = text.expandtabs().splitlines()
    return "".join(f"{' ' * (len(line) - len(line.lstrip(' ')))}{plain(line)}\n" for line in lines)


def quoted(text: str) -> str:
    """A short, harmless copy of some input, for an error message."""
    return f"'{plain(text[:40])}{'…' if len(text) > 40 else ''}'"


def either(words: Iterable[str]) -> str:
    """'fold, call or raise'."""
    *most, last = words
    return f"{', '.join(most)} or {last}" if most else last


def name_key(name: str) -> str:
    """Equal for names that differ only by case, Unicode form or invisible characters."""
    return plain(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", plain(name)).casefold()))


def player_name(text: str) -> str:
    name = plain(text)
    if not 1 <= len(name) <= LONGEST_NAME or unicodedata.category(name[0]).startswith("M"):
        raise Refused("bad_name", f"Give a name of 1 to {LONGEST_NAME} visible characters.")
    if name_key(name) in RESERVED_NAMES:
        raise Refused("bad_name", f"The table itself says {quoted(name)}. Choose another name.")
    return name


def names_like(text: str) -> Iterator[str]:
    """'tag', 'tag 2', 'tag 3' and so on, each a valid name."""
    stem = plain(text)[: LONGEST_NAME - 4]
    try:
        yield player_name(text)
    except Refused:
        if not stem[:1].isalnum():
            stem = "player"
    for number in count(2):
        yield f"{stem.rstrip()} {number}"


def ordinal(place: int) -> str:
    last_digit = 0 if 11 <= place % 100 <= 13 else place % 10
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last_digit, 'th')}"
