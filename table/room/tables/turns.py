"""A seat's turn, and the clock on it. Times are milliseconds, handed in."""

from dataclasses import dataclass

from table.room.tables.seats import Seat

BANK_REGAINED_MS = 2000


@dataclass
class Turn:
    number: int
    # None where there is no clock.
    deadline: int | None
    length_ms: int | None
    may_bank: bool
    # What was drawn from the time bank for this turn.
    banked_ms: int = 0

    def bank_on_offer(self, seat: Seat) -> int:
        return seat.bank_ms if self.may_bank and not self.banked_ms else 0

    def start_bank(self, seat: Seat, now: int) -> None:
        assert self.deadline is not None
        self.banked_ms, seat.bank_ms = seat.bank_ms, 0
        self.deadline += self.banked_ms
        self.length_ms = self.deadline - now

    def end(self, seat: Seat, now: int) -> None:
        """Put unused time back in the bank."""
        seat.bank_ms += self.unused_bank(now)

    def unused_bank(self, now: int) -> int:
        return min(self.banked_ms, self.ms_left(now) or 0)

    def ms_left(self, now: int) -> int | None:
        return None if self.deadline is None else max(0, self.deadline - now)
