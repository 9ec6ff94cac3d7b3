"""Who sits where."""

from collections.abc import Iterator
from dataclasses import dataclass

from table.errors import Refused


@dataclass
class Seat:
    """A player at a table, and their chips."""

    number: int
    name: str
    bot: bool
    bank_ms: int
    # The built-in bot or file that the house runs here, if any.
    house_bot: str | None = None
    # As of the last finished hand. An open hand keeps its own count.
    stack: int = 0
    # Bought during a hand, to arrive after it.
    buying: int = 0
    net: int = 0
    sitting_out: bool = False
    leaving: bool = False
    timeouts: int = 0

    @property
    def absent(self) -> bool:
        """Nobody should be kept waiting for this seat."""
        return self.leaving or (self.sitting_out and self.timeouts > 0)


class Seats:
    """A table's occupied seats, in order of number."""

    def __init__(self) -> None:
        self._seats: dict[int, Seat] = {}

    def __len__(self) -> int:
        return len(self._seats)

    def __iter__(self) -> Iterator[Seat]:
        return iter([self._seats[number] for number in sorted(self._seats)])

    def __getitem__(self, number: int) -> Seat:
        return self._seats[number]

    def find(self, name: str) -> Seat | None:
        return next((seat for seat in self._seats.values() if seat.name == name), None)

    def of(self, name: str) -> Seat:
        if not (seat := self.find(name)):
            raise Refused("not_seated", "You have no seat at this table. Join it first.")
        return seat

    def free_number(self, wanted: int | None, size: int) -> int:
        free = [number for number in range(1, size + 1) if number not in self._seats]
        if not free or len(self._seats) >= size:
            raise Refused("table_full", f"All {size} seats are taken. You can watch until one opens.")
        if wanted and wanted not in free:
            raise Refused("seat_taken", f"That seat is not free. These are: {', '.join(map(str, free))}.")
        return wanted or free[0]

    def add(self, seat: Seat) -> None:
        self._seats[seat.number] = seat

    def remove(self, seat: Seat) -> None:
        del self._seats[seat.number]
