"""Dates as people type them, to narrow the history or a season."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from table.errors import Refused
from table.text import quoted


def days_of(text: str) -> tuple[int, int]:
    """When `today`, `yesterday`, `2026-12-25`, `2026-12` or `2026` begins and ends, in local time."""
    word, today = text.strip().lower(), date.today()
    word = {"today": str(today), "yesterday": str(today - timedelta(1))}.get(word, word)
    if found := re.fullmatch(r"([2-8]\d{3})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?", word, re.ASCII):
        with suppress(ValueError):
            first = date(*(int(part or 1) for part in found.groups()))
            if found[3]:
                after = first + timedelta(1)
            else:
                after = (first + timedelta(31 if found[2] else 366)).replace(day=1)
            begins, ends = (int(datetime.combine(day, time()).timestamp()) for day in (first, after))
            return begins, ends
    raise Refused(
        "bad_usage", f"{quoted(text)} is not a date. Write today, yesterday, 2026-12-25 or 2026-12."
    )


def span_of(since: str | None, until: str | None) -> tuple[int, int]:
    """From the start of one to the end of the other. Either may be left out."""
    begins = days_of(since)[0] if since and since.strip() else 0
    ends = days_of(until)[1] if until and until.strip() else 2**53
    if begins >= ends:
        raise Refused("bad_usage", "The first day must not come after the last.")
    return begins, ends
