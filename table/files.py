"""Text files and TOML as people really save them."""

import codecs
import io
import json
import re
import tomllib
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Any

from table.errors import Refused

DEEPEST_NESTING = 20
_BOOLEAN = re.compile(r"^([\w \t-]+=[ \t]*)(True|TRUE|False|FALSE)\b", re.MULTILINE)
# Strings and comments, whole. A long string that is never closed runs to the end, in a named group.
_QUOTED = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\[\s\S]? | "(?!"") )*+ (?: "{3,5} | (?P<open>) )
    | '{3} (?: [^']++ | '(?!'') )*+ (?: '{3,5} | (?P<open_literal>) )
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# .*
    """,
    re.VERBOSE,
)
# tomllib's memory grows with the square of a key's parts.
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST_NESTING}}}")
_STRING = r"""[ !#-&(-\[\]-~]*+"""
_VALUE = rf"""(?:'{_STRING}'|"{_STRING}"|-?(?:0|[1-9][0-9]{{0,20}})(?:\.[0-9]{{1,20}})?|true|false)"""
_SIMPLE_LINES = re.compile(rf"(?:[a-z_]++ = (?:{_VALUE}|\[{_VALUE}(?:, {_VALUE})*+\])\n++)++")
_read_json = json.JSONDecoder(parse_float=Decimal).decode


def as_text(file: io.BufferedReader) -> io.TextIOWrapper:
    """Read UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending."""
    start = file.peek(4)[:4]
    if start[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif start[1:2] == b"\0":
        encoding = "utf-16-le"
    elif start[:1] == b"\0":
        encoding = "utf-16-be"
    else:
        encoding = "utf-8-sig"
    # A stray byte in a name or comment should not cost the whole file.
    return io.TextIOWrapper(file, encoding=encoding, errors="replace")


def read_short_file(path: Path, longest: int) -> str:
    try:
        with path.open("rb") as file:
            content = as_text(file).read(longest + 1)
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > longest:
        raise Refused("bad_file", f"{path.name}: It may take at most {longest:,} characters.")
    return content


def read_toml(text: str, first_line: int = 1) -> dict[str, Any]:
    """Decimals are read exactly. `first_line` is where `text` starts in its file, for errors."""
    if (simple := _read_simple_toml(text)) is not None:
        return simple
    # Text copied from a web page or a chat brings no-break spaces with it.
    text = text.replace("\xa0", " ")
    _check_nesting(_QUOTED.sub("_", text))
    # TOML has only `true` and `false`, but people type `True`.
    text = _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        reason = re.sub(r"(?<=at line )\d+", lambda line: str(int(line[0]) + first_line - 1), str(error))
        raise Refused("bad_file", f"This is not valid TOML: {reason}.") from None
    except (ValueError, InvalidOperation, RecursionError):
        raise Refused("bad_file", "A number or a key is too long to read.") from None


def string_left_open(line: str) -> str:
    """The quotes of a multi-line string that a line of TOML begins and does not end, if any."""
    if '"""' not in line and "'''" not in line:
        return ""
    *_, last = _QUOTED.finditer(line)
    return last[0][:3] if last.lastgroup else ""


def _check_nesting(unquoted: str) -> None:
    if _DEEP_KEY.search(unquoted):
        raise Refused("bad_file", f"A key has more than {DEEPEST_NESTING} parts.")
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", unquoted):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        if depth > DEEPEST_NESTING:
            raise Refused("bad_file", f"Brackets are nested more than {DEEPEST_NESTING} deep.")


def _read_simple_toml(text: str) -> dict[str, Any] | None:
    """Lines of plain values are JSON but for their quotes, and JSON is read several times as fast."""
    if not _SIMPLE_LINES.fullmatch(text):
        return None
    lines = [line for line in text.replace("'", '"').split("\n") if line]
    fields: dict[str, Any] = _read_json(
        "{" + ",".join(['"' + line.replace(" = ", '":', 1) for line in lines]) + "}"
    )
    return fields if len(fields) == len(lines) else None
