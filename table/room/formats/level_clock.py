"""A tournament's clock. Times are milliseconds, handed in."""

from collections.abc import Sequence
from itertools import pairwise

from table.room.terms.terms import Period

# A restart gives back at most about this much of a level.
COUNT_EVERY_MS = 2000


class LevelClock:
    """The time that has been played, and the level or break that it has reached."""

    def __init__(self, periods: Sequence[Period], counted_ms: int = 0, added_ms: int = 0) -> None:
        self._periods = periods
        # Both are stored, so they move in steps and not at every look. The host's added time is used first.
        self.counted_ms, self.added_ms = counted_ms, added_ms
        self.period = self._period_at(counted_ms)
        # When it was last counted, or None while it is stopped.
        self._running_since: int | None = None
        self._looked_at = 0

    @property
    def level(self) -> int:
        """From 1. In a break, it is the one that has ended."""
        return self.period.level

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    def ms_left(self, now: int) -> int | None:
        """In this level or break, or None in the last."""
        return self._ms_until(self.period.ends_ms, now)

    def ms_to_break(self, now: int) -> int | None:
        coming = self._periods[self._periods.index(self.period) :]
        before = next((each for each, after in pairwise(coming) if after.is_break), None)
        return self._ms_until(before.ends_ms, now) if before else None

    def due(self) -> int | None:
        """When this level or break ends."""
        if self._running_since is None or self.period.ends_ms is None:
            return None
        return self._running_since + self.period.ends_ms - self.counted_ms + self.added_ms

    def keep(self, now: int, running: bool) -> bool:
        """Returns whether it was counted: on starting and stopping, at each period, and every few seconds."""
        self._looked_at = now
        counted, added = self._read(now)
        is_stale = (counted - added) // COUNT_EVERY_MS != (self.counted_ms - self.added_ms) // COUNT_EVERY_MS
        is_over = self.period.ends_ms is not None and counted >= self.period.ends_ms
        if not (is_stale or is_over) and running == self.is_running:
            return False
        self._set(counted, added, now if running else None)
        return True

    def forget_gap(self) -> None:
        """The time since it was last kept does not count."""
        self.keep(self._looked_at, running=False)

    def add(self, ms: int, now: int) -> None:
        counted, added = self._read(now)
        self._set(counted, added + ms, now if self.is_running else None)

    def skip(self, now: int) -> None:
        """To the end of this level or break."""
        assert self.period.ends_ms is not None
        self._set(self.period.ends_ms, 0, now if self.is_running else None)

    def _set(self, counted: int, added: int, running_since: int | None) -> None:
        self.counted_ms, self.added_ms, self._running_since = counted, added, running_since
        self.period = self._period_at(counted)

    def _read(self, now: int) -> tuple[int, int]:
        """What the counted and the added time would be, if they were counted now."""
        passed = 0 if self._running_since is None else max(0, now - self._running_since)
        return self.counted_ms + max(0, passed - self.added_ms), max(0, self.added_ms - passed)

    def _ms_until(self, ends_ms: int | None, now: int) -> int | None:
        counted, added = self._read(now)
        return None if ends_ms is None else max(0, ends_ms - counted + added)

    def _period_at(self, ms: int) -> Period:
        return next(each for each in self._periods if each.ends_ms is None or ms < each.ends_ms)
