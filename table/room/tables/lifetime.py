"""How long a table stays open."""

from table.room.tables.rail import Rail
from table.room.tables.seats import Seats

AWAITS_PEOPLE_MS = 60_000


class Lifetime:
    """Whether a table outlasts its people. House bots do not count as people."""

    def __init__(self, seats: Seats, rail: Rail) -> None:
        # Opened for a quick game, and closed when the last person goes.
        self.temporary = False
        self._seats, self._rail = seats, rail
        self._expecting_until = 0

    @property
    def has_people(self) -> bool:
        return bool(self._rail.watchers) or any(
            not seat.house_bot and not seat.leaving for seat in self._seats
        )

    def expect_people(self, now: int) -> None:
        """A table that has just opened, or is back after a restart, gives them time to arrive."""
        if not self.has_people:
            self._expecting_until = now + AWAITS_PEOPLE_MS

    def stop_expecting(self) -> None:
        self._expecting_until = 0

    def ends_at(self) -> int | None:
        """When it is to close, if nobody comes. That may be in the past."""
        return self._expecting_until if self.temporary and not self.has_people else None
