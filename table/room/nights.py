"""Which night it is. The ledger settles one night at a time."""

from typing import NamedTuple

# A new night begins when no chip has moved for this long.
BETWEEN_NIGHTS_S = 6 * 3600


class CurrentNight(NamedTuple):
    """A stretch of play. They count from 1, and dates are in seconds since 1970."""

    number: int = 0
    last_played: float = 0

    def played_at(self, date: float) -> "CurrentNight":
        """The night that chips moving at this date belong to: this one, or the next."""
        is_over = not self.number or date - self.last_played > BETWEEN_NIGHTS_S
        return CurrentNight(self.number + 1 if is_over else self.number, date)
