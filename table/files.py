"""Reading text and TOML as people save them."""

import io
import json
import re
from decimal import Decimal, InvalidOperation
from pathlib import Path

import tomli

from table.errors import Refused

MOST_KEY_PARTS = 20

_BOOLEAN = re.compile(r"^([\w \t-]+=[ \t]*)(True|TRUE|False|FALSE)\b", re.MULTILINE)
# The parser's memory grows with the square of a key's parts, and its own limit lets a short file take 400 MB.
_DEEP_KEY = re.compile(rf'(?:\.[ \t]*+[\w"-]++[ \t]*+){{{MOST_KEY_PARTS}}}')
# TOML's strings and comments, whole. A long string that is never closed runs to the end, in a named group.
# No group is possessive, because Python before 3.11.5 gets that wrong.
QUOTED = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\[\s\S]? | "(?!"") )* (?: "{3,5} | (?P<open>) )
    | '{3} (?: [^']++ | '(?!'') )* (?: '{3,5} | (?P<open_literal>) )
    | " (?: [^"\\\n]++ | \\. )* "?
    | ' [^'\n]*+ '?
    | \# .*
    """,
    re.VERBOSE,
)


def as_text(file: io.BufferedReader) -> io.TextIOWrapper:
    """Read UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending."""
    # A stray byte in a name or comment should not cost the whole file.
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")


def read_short_file(path: Path, longest: int) -> str:
    try:
        with path.open("rb") as file:
            content = as_text(file).read(longest + 1)
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > longest:
        raise Refused("bad_file", f"{path.name}: It may take at most {longest:,} characters.")
    return content


def read_toml(text: str, first_line: int = 1) -> dict[str, object]:
    """Decimals are read exactly. `first_line` is where `text` starts in its file, for errors."""
    # Text copied from a web page or a chat brings no-break spaces with it.
    text = text.replace("\xa0", " ")
    # TOML has only `true` and `false`, but people type `True`.
    text = _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)
    if text.count(".") >= MOST_KEY_PARTS and _DEEP_KEY.search(QUOTED.sub('""', text)):
        raise Refused("bad_file", f"A key has more than {MOST_KEY_PARTS} parts.")
    try:
        return tomli.loads(text, parse_float=Decimal)
    except tomli.TOMLDecodeError as error:
        where = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise Refused("bad_file", f"This is not valid TOML: {error.msg} (at {where}).") from None
    except RecursionError:
        raise Refused("bad_file", "Brackets or keys are nested too deep to read.") from None
    except (ValueError, InvalidOperation):
        raise Refused("bad_file", "A number is too long to read.") from None
