"""Lengths of time, and times of day, as people type them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from table.errors import Refused
from table.text import quoted

_LONGEST = 80
_NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
# In this order, each is rewritten in figures.
_PHRASES = (
    (r"^(about|around|roughly|~) ?| or so$", ""),
    (r"^half an hour", "30 m"),
    (r"^an? ", "1 "),
    *((rf"\b{word}\b", str(number)) for number, word in enumerate(_NUMBER_WORDS)),
    (r"(\d+) (?:and a half hours?|hours? and a half)", r"\1.5 h"),
    (r"^(\d+):(\d\d)$", r"\1 h \2 m"),
    (r"(\d),(\d\d?)\b", r"\1.\2"),
)
_FIGURE = r"(\d{1,6}(?:\.\d{1,3})?)"
# A figure with no unit is minutes.
_LENGTH = re.compile(
    rf"(?:{_FIGURE} ?h(?:ours?|rs?)?)? ?(?:and )?(?:{_FIGURE} ?(?:m|mins?|minutes?|$))?"
    rf" ?(?:{_FIGURE} ?s(?:ecs?|econds?)?)?",
    re.ASCII,
)
_TIME_OF_DAY = re.compile(
    r"(?:(?P<day>\d{4}[-/.]\d\d?[-/.]\d\d?)[ t](?:at )?)?"
    r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::(?P<second>\d\d))?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)?",
    re.ASCII,
)


def read_seconds(text: str) -> int:
    """From `90`, which is minutes; `2h`, `1h30`, `1.5 hours`, `45s` or `about two hours`."""
    words = _tidied(text)
    for phrase, figures in _PHRASES:
        words = re.sub(phrase, figures, words)
    if not (found := _LENGTH.fullmatch(words)) or not any(found.groups()):
        raise Refused("bad_option", f"{quoted(text)} is not a length of time. Write 10 min, 90s or 1h30.")
    hours, minutes, seconds = (float(part or 0) for part in found.groups())
    return round(3600 * hours + 60 * minutes + seconds)


def read_minutes(text: str) -> int:
    return round(read_seconds(text) / 60)


def read_start(text: str, now: datetime) -> int:
    """In seconds since 1970, from the next `20:00` or `8pm`, `2026-12-31 20:00`, or `in 10 minutes`."""
    words = _tidied(text)
    if soon := re.fullmatch(r"(?:in |\+)(.+)", words):
        return round(now.timestamp()) + read_seconds(soon[1])
    words = words.replace("tomorrow", str(now.date() + timedelta(days=1))).replace("today", str(now.date()))
    # A bare 8 might be either half of the day, and 0:30pm is neither.
    if (found := _TIME_OF_DAY.fullmatch(words)) and (found["minute"] or found["half"]):
        hour, half = int(found["hour"]), found["half"]
        with suppress(ValueError, OverflowError):
            day = datetime.strptime(re.sub("[/.]", "-", found["day"]), "%Y-%m-%d") if found["day"] else now
            start = day.replace(
                hour=hour % 12 + 12 * (half == "p") if half else hour,
                minute=int(found["minute"] or 0),
                second=int(found["second"] or 0),
                microsecond=0,
            )
            if not half or 1 <= hour <= 12:
                return round((start + timedelta(days=not found["day"] and start <= now)).timestamp())
    raise Refused(
        "bad_option", f"{quoted(text)} is not a time. Write 20:00, 8pm, 2026-12-31 20:00 or 'in 10 minutes'."
    )


def _tidied(text: str) -> str:
    return " ".join(text.lower().split()) if len(text) <= _LONGEST else ""
