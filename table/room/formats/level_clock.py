"""A tournament's clock. Times are milliseconds, handed in."""

# A restart gives back at most about this much of a level.
COUNT_EVERY_MS = 2000


class LevelClock:
    """The time that has been played, and the level that it has reached."""

    def __init__(self, level_ms: int, levels: int) -> None:
        self._level_ms, self._levels = level_ms, levels
        # It is stored, so it moves in steps and not at every look.
        self.counted_ms = 0
        # When it was last counted, or None while it is stopped.
        self._running_since: int | None = None
        self._looked_at = 0

    @property
    def level(self) -> int:
        """From 1. The last goes on for ever."""
        return min(self.counted_ms // self._level_ms + 1, self._levels)

    def ms_left(self, now: int) -> int | None:
        """In this level, or None in the last."""
        if self.level == self._levels:
            return None
        return max(0, self.level * self._level_ms - self._played_ms(now))

    def keep(self, now: int, running: bool) -> bool:
        """Returns whether it was counted: on starting and stopping, at each level, and every few seconds."""
        self._looked_at, played = now, max(self.counted_ms, self._played_ms(now))
        moved_on = any(played // step != self.counted_ms // step for step in (COUNT_EVERY_MS, self._level_ms))
        if not moved_on and running == (self._running_since is not None):
            return False
        self.counted_ms, self._running_since = played, now if running else None
        return True

    def forget_gap(self) -> None:
        """The time since it was last kept does not count."""
        self.keep(self._looked_at, running=False)

    def _played_ms(self, now: int) -> int:
        return self.counted_ms + (0 if self._running_since is None else now - self._running_since)
