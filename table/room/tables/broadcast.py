"""Which of a table's hands may be shown with every card face up, and how long after they end.

The hands on air are one unbroken run, up to the latest deal. Whatever would show a hand on terms that
its players did not accept ends the run, and the next deal begins a new one.
"""

from collections.abc import Collection

from table.room.settings import Settings
from table.room.tables.seats import Seats


class Broadcast:
    """A table's broadcast."""

    def __init__(self, seats: Seats) -> None:
        # The number of the run's first hand. None while there is no run.
        self.first_hand: int | None = None
        self._seats = seats

    def delay_s(self, settings: Settings) -> int | None:
        """None where there is no broadcast. House bots alone have nothing to keep from anyone."""
        if settings.broadcast_delay_s is not None:
            return settings.broadcast_delay_s
        return 0 if self._seats and all(seat.house_bot for seat in self._seats) else None

    def follow_deal(self, number: int, dealt_in: Collection[int], settings: Settings) -> None:
        # A tournament deals in even those who are sitting out.
        is_accepted = not any(self._seats[seat].must_accept for seat in dealt_in)
        if self.delay_s(settings) is None or not is_accepted:
            self.first_hand = None
        elif self.first_hand is None:
            self.first_hand = number

    def follow_settings(self, before: Settings, settings: Settings) -> None:
        if settings.code != before.code:
            self.first_hand = None
        if shows_more(before, settings):
            self.first_hand = None
            self._ask_everyone()
        elif settings.broadcast_delay_s is None and before.broadcast_delay_s is not None:
            self.first_hand = None
            for seat in self._seats:
                seat.must_accept = False

    def _ask_everyone(self) -> None:
        for seat in self._seats:
            if not seat.house_bot:
                # Sitting out after a time-out would fold the hand in play.
                seat.timeouts = seat.timeouts if seat.sitting_out else 0
                seat.must_accept = seat.sitting_out = True


def shows_more(before: Settings, settings: Settings) -> bool:
    """Whether the broadcast is being turned on, or its delay shortened."""
    was, delay = before.broadcast_delay_s, settings.broadcast_delay_s
    return delay is not None and (was is None or delay < was)
