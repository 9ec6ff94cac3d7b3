"""Paths as people give them, in flags and in files."""

import os
from pathlib import Path

from table.bot_names import is_file
from table.errors import Refused
from table.text import quoted


def path_of(given: str | Path, beside: Path = Path()) -> Path:
    """With `~` spelled out."""
    if "\0" in str(given):
        raise Refused("bad_path", f"The path {quoted(str(given))} has a NUL character in it.")
    try:
        return beside / Path(given).expanduser()
    except RuntimeError:
        start = Path(given).parts[0]
        raise Refused("bad_path", f"{quoted(start)} is nobody's home folder. Yours is ~/") from None


def full_path(given: str | Path, beside: Path = Path()) -> Path:
    """The same from any folder, and through any link."""
    # `Path.resolve` raises on a loop of links. This leaves it to be reported when the path is opened.
    return Path(os.path.realpath(path_of(given, beside)))


def full_bot_name(bot: str, beside: Path = Path()) -> str:
    """The same bot, named so that it can be found from any folder."""
    return str(full_path(bot, beside)) if is_file(bot) else bot.lower()
