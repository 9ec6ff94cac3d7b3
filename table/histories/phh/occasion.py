"""PHH's optional fields about where and when. Play needs none of them, so a faulty one is passed over."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from table.histories.recorded.hand import LONGEST_NAME, Occasion, is_a_rooms_id
from table.text import plain

_CURRENCY = re.compile("[A-Z]{3}")
_zones = cache(available_timezones)


def occasion_in(fields: Mapping[str, object]) -> Occasion:
    currency, is_tournament = _words(fields.get("currency")).upper(), "level" in fields
    return Occasion(
        id=_words(fields.get("hand")),
        table=_words(fields.get("table")),
        date=_date_in(fields),
        currency=currency if _CURRENCY.fullmatch(currency) and not is_tournament else "",
        is_tournament=is_tournament,
        is_from_a_room=is_a_rooms_id(_words(fields.get("hand"))) and fields.get("time_zone") == "UTC",
    )


def _words(value: object) -> str:
    is_short_number = type(value) is int and abs(value) < 10**LONGEST_NAME
    return plain(str(value)[:LONGEST_NAME]) if is_short_number or isinstance(value, str) else ""


def _date_in(fields: Mapping[str, object]) -> datetime | None:
    year, month, day = fields.get("year"), fields.get("month", 1), fields.get("day", 1)
    clock, zone = fields.get("time"), _words(fields.get("time_zone"))
    if isinstance(year, int) and isinstance(month, int) and isinstance(day, int):
        with suppress(ValueError, OverflowError):
            where = ZoneInfo(zone) if zone and zone in _zones() else None
            return datetime.combine(
                date(year, month, day), clock if isinstance(clock, time) else time(), where
            )
    return None
