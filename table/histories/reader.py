"""A person's way in to the room's finished hands: the database where they may read it, else the dealer."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime, time, timedelta
from time import sleep
from typing import Any

from table.client.client import Client
from table.errors import Failed, Refused
from table.games.interface import Plain
from table.storage.folder import RoomFolder
from table.storage.store import Store
from table.text import quoted

_NOTHING: Plain = {"hands": [], "last": None, "count": 0, "players": [], "points": []}


class Records:
    """`which` holds the narrowing fields of `protocol.QUESTION`. Any thread may ask."""

    def __init__(self, folder: RoomFolder, viewer: str | None) -> None:
        self.folder, self.viewer = folder, viewer

    @classmethod
    def of_member(cls, folder: RoomFolder, name: str) -> "Records":
        """As this player saw them, if the name has been played from this folder. Else as a spectator did."""
        return cls(folder, name if folder.has_token(name) and cls(folder, name)._is_known() else None)

    def _is_known(self) -> bool:
        with suppress(Refused, Failed):
            return self.count({"after": 2**53}) == 0
        return False

    def hands(self, which: Plain, newest_first: bool = False) -> Iterator[Plain]:
        onward: dict[str, int] = {}
        while True:
            page = self._ask("hands", {**which, **onward, "newest_first": newest_first})
            yield from page["hands"]
            if page["last"] is None:
                return
            onward = {"before" if newest_first else "after": page["last"]}

    def count(self, which: Plain) -> int:
        return int(self._ask("count", which)["count"])

    def stats(self, which: Plain) -> list[Plain]:
        return list(self._ask("stats", which)["players"])

    def winnings(self, which: Plain) -> list[list[float]]:
        return list(self._ask("winnings", which)["points"])

    def _ask(self, want: str, which: Plain) -> Any:
        if self.folder.is_shared:
            return self._ask_dealer(want, which)
        if not self.folder.database.exists():
            return _NOTHING
        with closing(Store(self.folder.database, reading=True)) as store:
            return store.look_up(self.viewer, {**which, "want": want})

    def _ask_dealer(self, want: str, which: Plain) -> Plain:
        token = self.viewer and self.folder.token(self.viewer)
        with Client(self.folder) as client:
            # A long export can reach the limit on requests, and then goes on at the dealer's pace.
            while True:
                try:
                    return client.ask("history", want=want, token=token, **which)
                except Refused as refused:
                    if refused.code != "too_fast":
                        raise
                sleep(0.1)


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
