"""Whose turn it is, and the clock on it. Times are milliseconds, handed in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from table.errors import Refused
from table.room.settings import USUAL_CLOCK_S
from table.room.tables.seats import Seat, Seats

BANK_REGAINED_MS = 2000
ABSENT_TURN_MS = 400


@dataclass
class Turn:
    """One decision that a seat has been asked for."""

    number: int
    # None where there is no clock.
    deadline: int | None
    length_ms: int | None
    may_bank: bool
    # What was drawn from the time bank for this turn.
    banked_ms: int = 0
    began: int = 0

    def bank_on_offer(self, seat: Seat) -> int:
        return seat.bank_ms if self.may_bank and not self.banked_ms else 0

    def start_bank(self, seat: Seat, now: int) -> None:
        assert self.deadline is not None
        self.banked_ms, seat.bank_ms = seat.bank_ms, 0
        self.deadline += self.banked_ms
        self.length_ms = self.deadline - now

    def ms_left(self, now: int) -> int | None:
        return None if self.deadline is None else max(0, self.deadline - now)


class Turns:
    """The turns that are open at a table.

    `is_away` says whom nobody should be kept waiting for, and `is_untimed` who may take as long as they like.
    """

    def __init__(
        self, seats: Seats, is_away: Callable[[Seat], bool], is_untimed: Callable[[Seat], bool], fast: bool
    ) -> None:
        # By seat.
        self.open: dict[int, Turn] = {}
        # How many there have ever been, which numbers the next.
        self.given = 0
        # As it was at the deal: a change waits for the next one.
        self.clock_ms = 0
        self._seats, self._is_away, self._is_untimed, self._fast = seats, is_away, is_untimed, fast

    def follow(self, waiting: Sequence[int], now: int) -> None:
        """Have a turn open for each seat that the hand is waiting for, and for no other."""
        self.open = {seat: turn for seat, turn in self.open.items() if seat in waiting}
        for seat in waiting:
            if seat not in self.open:
                self.given += 1
                self.open[seat] = self._start(self.given, self._seats[seat], now, shared=len(waiting) > 1)

    def restart(self, seat: Seat, now: int) -> None:
        """The same turn, on a fresh clock."""
        self.open[seat.number] = self._start(self.open[seat.number].number, seat, now, len(self.open) > 1)

    def restart_all(self, now: int) -> None:
        for number, turn in self.open.items():
            self._seats[number].bank_ms += turn.banked_ms
            self.restart(self._seats[number], now)

    def retime(self, now: int) -> None:
        """Start or stop the clock of each turn that should now have one, or should not."""
        for number, turn in self.open.items():
            seat = self._seats[number]
            if (turn.deadline is None) != (self._length_ms(seat) is None):
                seat.bank_ms += turn.banked_ms
                self.restart(seat, now)

    def _length_ms(self, seat: Seat) -> int | None:
        if self._is_away(seat):
            return 0 if self._fast else ABSENT_TURN_MS
        if seat.bot:
            # A dead bot must not hold up even a table without a clock.
            return self.clock_ms or 1000 * USUAL_CLOCK_S
        return None if self._is_untimed(seat) else self.clock_ms or None

    def _start(self, number: int, seat: Seat, now: int, shared: bool) -> Turn:
        length, away = self._length_ms(seat), self._is_away(seat)
        # Where several decide at once they share one clock, which nobody may stretch.
        may_bank = length is not None and not (shared or away or seat.bot)
        return Turn(number, None if length is None else now + length, length, may_bank, began=now)

    def named(self, seat: Seat, number: int) -> Turn:
        """The turn that a request names, if it is still open."""
        if not (turn := self.open.get(seat.number)):
            raise Refused("not_your_turn", "It is not your turn. Act when your seat is listed in 'turns'.")
        if turn.number != number:
            raise Refused("stale", "The table has moved on from that turn. Answer the current one.")
        return turn

    def end(self, seat: Seat, now: int) -> None:
        """Unused time goes back in the bank."""
        turn = self.open.pop(seat.number)
        seat.bank_ms += min(turn.banked_ms, turn.ms_left(now) or 0)

    def deadline(self) -> int | None:
        """When the first clock runs out."""
        return min((turn.deadline for turn in self.open.values() if turn.deadline is not None), default=None)

    def first_to_run_out(self) -> Seat:
        return next(self._seats[seat] for seat, turn in self.open.items() if turn.deadline == self.deadline())
