"""Who sits where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from table.errors import Refused
from table.games.interface import OptIn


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
    # The number of the first hand since they sat down, from which `net` runs.
    first_hand: int = 0
    sitting_out: bool = False
    leaving: bool = False
    timeouts: int = 0
    # A buy-in that the host has yet to approve.
    asking: int = 0
    # The host has sat them out, which does not wait for the next hand.
    excused: bool = False
    # The table is broadcast on terms that they have yet to accept. Until then they sit out.
    must_accept: bool = False
    opted_in: Sequence[OptIn] = ()
    # The seat that they will change to after the hand.
    moving_to: int | None = None
    # None for a client that does not say.
    connected: bool | None = None
    # Not stored: after a restart, everyone has the whole time to come back.
    idle_since: int | None = None

    def opt(self, what: OptIn, is_in: bool) -> None:
        self.opted_in = sorted({*self.opted_in, what} if is_in else {*self.opted_in} - {what})

    @property
    def chips(self) -> int:
        """Their stack, with what they have bought and has yet to arrive."""
        return self.stack + self.buying

    @property
    def is_lost(self) -> bool:
        return self.connected is False

    @property
    def absent(self) -> bool:
        """Nobody should be kept waiting for this seat."""
        return self.leaving or (self.sitting_out and (self.timeouts > 0 or self.excused))


class Seats:
    """A table's occupied seats, in order of number."""

    def __init__(self) -> None:
        self._seats: dict[int, Seat] = {}
        # Which of the house's bots are among them.
        self.house_bots: set[str] = set()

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

    def free(self, size: int) -> list[int]:
        """Those that nobody is in, or about to change to."""
        taken = {*self._seats, *(seat.moving_to for seat in self._seats.values())}
        return [number for number in range(1, size + 1) if number not in taken] if len(self) < size else []

    def free_number(self, wanted: int | None, size: int) -> int:
        if not (free := self.free(size)):
            raise Refused(
                "table_full", f"All {size} seats are taken. You can watch, and wait for one from there."
            )
        if wanted and wanted not in free:
            raise Refused("seat_taken", f"That seat is not free. These are: {', '.join(map(str, free))}.")
        return wanted or free[0]

    def add(self, seat: Seat) -> None:
        self._seats[seat.number] = seat
        self._list_house_bots()

    def move(self, seat: Seat) -> None:
        assert seat.moving_to
        self.remove(seat)
        seat.number, seat.moving_to = seat.moving_to, None
        self.add(seat)

    def remove(self, seat: Seat) -> None:
        del self._seats[seat.number]
        self._list_house_bots()

    def _list_house_bots(self) -> None:
        self.house_bots = {seat.house_bot for seat in self._seats.values() if seat.house_bot}
