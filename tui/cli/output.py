"""Standard output, which need not be UTF-8."""

import codecs
import io
import sys

# What stands in for our own symbols. Anything else that cannot be written, such as a name, is escaped.
_PLAINER = {"·": "-", "…": "...", "±": "+/-", "│": "|", "─": "-", "≈": "~", "–": "-"}


def allow_any_text() -> None:
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def write_utf8() -> None:
    """For output that is a file for another program."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def is_utf8() -> bool:
    return codecs.lookup(sys.stdout.encoding).name == "utf-8"


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    return _PLAINER.get(char) or ascii(char)[1:-1], error.start + 1
