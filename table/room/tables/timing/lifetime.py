"""How long a table stays open."""

from collections.abc import Callable

from table.room.tables.rail import Rail
from table.room.tables.seats import Seat, Seats

AWAITS_PEOPLE_MS = 60_000


class Lifetime:
    """Whether a table outlasts its people. House bots do not count as people.

    Tables that open and close together share one, and anyone at any of them counts for all.
    """

    def __init__(self, seats: Seats, rail: Rail) -> None:
        # Opened for a quick game, and closed when the last person goes.
        self.temporary = False
        self.rails = {seats: rail}
        self._expecting_until = 0

    @property
    def seats(self) -> list[Seat]:
        """At all the tables that share it."""
        return [seat for seats in self.rails for seat in seats]

    @property
    def people(self) -> int:
        """Those with a seat, who are not leaving it."""
        return sum(not seat.house_bot and not seat.leaving for seat in self.seats)

    @property
    def has_people(self) -> bool:
        return any(
            rail.watchers or any(not seat.house_bot and not seat.leaving for seat in seats)
            for seats, rail in self.rails.items()
        )

    @property
    def _is_anyone_connected(self) -> bool:
        return any(rail.watchers or rail.players for rail in self.rails.values())

    def is_deserted(self, is_idle: Callable[[Seat], bool]) -> bool:
        """Whether its bots would be playing on for nobody. The host's own tables never are."""
        if not self.temporary or self._is_anyone_connected:
            return False
        # A client that reports no presence is taken to be there for as long as it plays.
        people = (seat for seat in self.seats if not seat.house_bot)
        return all(seat.leaving or is_idle(seat) for seat in people if seat.connected is None)

    def expect_people(self, now: int) -> None:
        """Give them time to arrive: at a new table, after a restart, or from another table."""
        if not self.has_people:
            self.linger(now)

    def linger(self, now: int) -> None:
        self._expecting_until = now + AWAITS_PEOPLE_MS

    def stop_expecting(self) -> None:
        self._expecting_until = 0

    def ends_at(self) -> int | None:
        """When it is to close, if nobody comes. That may be in the past."""
        return self._expecting_until if self.temporary and not self.has_people else None

    def unwatched_at(self) -> int | None:
        """The same, for a table that has nothing more to deal, where a seat alone keeps nobody."""
        return None if self._is_anyone_connected else self._expecting_until
