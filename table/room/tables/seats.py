"""Who sits where at a cash table, and the chips they bring and take away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from table.errors import Refused
from table.games.cards import Shuffle
from table.games.interface import Entrant, Game, Plain
from table.room.settings import Settings


@dataclass
class Seat:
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


class Entry(NamedTuple):
    """A movement of chips, for the ledger. The house has no name."""

    name: str | None
    bought: int = 0
    cashed: int = 0
    won: int = 0


class Seating:
    """Every chip that comes to or leaves a stack does so here, and leaves an entry."""

    # Whether someone sitting out is still dealt in.
    blinds_the_absent = False

    def __init__(self) -> None:
        self._seats: dict[int, Seat] = {}
        self.entries: list[Entry] = []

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

    def admit(self, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        self.sell(seat, buy_in, 0, settings)
        self.add(seat)

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> None:
        """Put chips on order. With no amount given, enough to reach the usual buy-in."""
        limits = settings.buy_in
        most = limits.most - holding
        least = 1 if holding >= settings.game.least_stack else max(1, limits.least - holding)
        if most < 1:
            raise Refused("bad_amount", f"You cannot buy chips while you have {limits.most:,} or more.")
        if chips is None:
            chips = limits.usual - holding
        if not least <= chips <= most:
            raise Refused("bad_amount", f"Buy between {least:,} and {most:,} chips.")
        seat.buying += chips

    def is_kept(self, seat: Seat) -> bool:
        """Whether the seat is still its player's to come back to."""
        return not seat.leaving

    def is_ready(self, seat: Seat, game: Game) -> bool:
        return not seat.sitting_out and seat.stack >= game.least_stack

    def game(self, settings: Settings) -> Game:
        """At the stakes for the next deal."""
        return settings.game

    @property
    def level(self) -> int | None:
        """The next deal's, counting from 1, where the blinds rise."""
        return None

    def deal(self, game: Game, entrants: Sequence[Entrant], carry: Plain, shuffle: Shuffle) -> Plain:
        return game.deal(entrants, carry, shuffle)

    def keep_time(self, now: int, paused: bool) -> bool:
        """Whether time alone has changed something worth storing."""
        return False

    def stop_clock(self) -> None:
        """The time since `keep_time` was last called does not count."""

    def wind_up(self) -> None:
        """The table is closing."""

    def public(self, now: int) -> Plain | None:
        return None

    def deliver(self, seat: Seat, most: int) -> None:
        """Hand over the chips on order, as far as the table's limit allows."""
        chips, seat.buying = min(seat.buying, most - seat.stack), 0
        if chips > 0:
            seat.stack += chips
            self.entries.append(Entry(seat.name, bought=chips))

    def pay(self, result: dict[int, int]) -> None:
        for number, won in result.items():
            seat = self._seats[number]
            seat.stack += won
            seat.net += won
            self.entries.append(Entry(seat.name, won=won))
        if lost_by_house := sum(result.values()):
            self.entries.append(Entry(None, won=-lost_by_house))

    def cash_out(self, seat: Seat) -> None:
        del self._seats[seat.number]
        self.entries.append(Entry(seat.name, cashed=seat.stack))
