"""A sit-and-go's seats: equal stacks, rising blinds, places and prizes.

Its chips are only for keeping score. The ledger sees each entry when it is paid, and every
prize at once at the end, so it adds up to zero throughout.
"""

from itertools import groupby
from typing import Any

from table.errors import Refused
from table.games.interface import Game, Plain
from table.room.schedule import Schedule
from table.room.settings import Settings
from table.room.tables.seats import Entry, Seat, Seating

# A restart gives back at most this much of a level.
SAVE_CLOCK_EVERY_MS = 2000


class Tournament(Seating):
    blinds_the_absent = True

    def __init__(self, schedule: Schedule) -> None:
        super().__init__()
        self.schedule = schedule
        self.state = "registering"
        self.entrants = 0
        self.elapsed_ms = 0
        # Each has a name, a place and a prize. Best first.
        self.places: list[dict[str, Any]] = []
        self._counted_to: int | None = None

    def admit(self, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        if self.state == "finished":
            raise Refused("table_full", "This sit-and-go is over. A new one opens when everyone has left it.")
        if self.state != "registering":
            raise Refused("table_full", "This sit-and-go has started. You can watch it.")
        seat.stack = self.schedule.starting_stack
        self.add(seat)
        self.entries.append(Entry(seat.name, bought=self.schedule.entry))
        if len(self._seats) >= settings.seats:
            self.start()

    def start(self) -> None:
        if self.state != "registering":
            raise Refused("bad_command", "This sit-and-go has started already.")
        if len(self._seats) < 2:
            raise Refused("bad_command", "A sit-and-go needs at least two players.")
        self.state, self.entrants = "running", len(self._seats)

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> None:
        raise Refused("illegal_action", "There are no rebuys in a sit-and-go.")

    def is_kept(self, seat: Seat) -> bool:
        return not seat.leaving or (self.state == "running" and seat.stack > 0)

    def placed_a_person(self) -> bool:
        """Whether anyone but a house bot has a finishing place."""
        return any(not ((seat := self.find(each["name"])) and seat.house_bot) for each in self.places)

    def is_ready(self, seat: Seat, game: Game) -> bool:
        return self.state == "running" and seat.stack > 0

    def game(self, settings: Settings) -> Game:
        return self.schedule.levels[self.level - 1]

    @property
    def level(self) -> int:
        return min(self.elapsed_ms // self.schedule.level_ms + 1, len(self.schedule.levels))

    def keep_time(self, now: int, paused: bool) -> bool:
        before = self.elapsed_ms
        if self._counted_to is not None:
            self.elapsed_ms += max(0, now - self._counted_to)
        self._counted_to = now if self.state == "running" and not paused else None
        return self.elapsed_ms // SAVE_CLOCK_EVERY_MS != before // SAVE_CLOCK_EVERY_MS

    def stop_clock(self) -> None:
        self._counted_to = None

    def pay(self, result: dict[int, int]) -> None:
        for number, won in result.items():
            self[number].stack += won
        prizes = self.schedule.prizes(self.entrants)
        # Of those who bust together, whoever began the hand with more chips finishes higher.
        busted = sorted((-won, number) for number, won in result.items() if not self[number].stack)
        for _, group in groupby(busted, key=lambda each: each[0]):
            tied = [self[number] for _, number in group]
            worst = self.entrants - len(self.places)
            best = worst - len(tied) + 1
            share, odd_chips = divmod(sum(prizes[best - 1 : worst]), len(tied))
            self.places[:0] = [
                {"name": seat.name, "place": best, "prize": share + (index < odd_chips)}
                for index, seat in enumerate(tied)
            ]
        if self.entrants - len(self.places) == 1:
            self.wind_up()

    def wind_up(self) -> None:
        """Those still in share what is left of the prizes: the least of them each, and the rest by chips."""
        if self.state != "running":
            return
        left = sorted((seat for seat in self if seat.stack), key=lambda seat: -seat.stack)
        prizes = self.schedule.prizes(self.entrants)[: len(left)]
        spare, chips = sum(prizes) - min(prizes) * len(left), sum(seat.stack for seat in left)
        shares = [min(prizes) + spare * seat.stack // chips for seat in left]
        shares[0] += sum(prizes) - sum(shares)
        self.places[:0] = [
            {"name": seat.name, "place": 1 + sum(other.stack > seat.stack for other in left), "prize": share}
            for seat, share in zip(left, shares, strict=True)
        ]
        self.state = "finished"
        for each in self.places:
            won = each["prize"] - self.schedule.entry
            self.entries.append(Entry(each["name"], cashed=each["prize"], won=won))
            if seat := self.find(each["name"]):
                seat.net = won

    def cash_out(self, seat: Seat) -> None:
        # Someone who walks away from a stack is blinded off, and may come back.
        if self.state == "running" and seat.stack:
            return
        del self._seats[seat.number]
        if self.state == "registering":
            self.entries.append(Entry(seat.name, cashed=self.schedule.entry))

    def public(self, now: int) -> Plain:
        schedule, last = self.schedule, self.level == len(self.schedule.levels)
        elapsed = self.elapsed_ms + (0 if self._counted_to is None else now - self._counted_to)
        return {
            "state": self.state,
            "entry": schedule.entry,
            "prizes": [
                prize for prize in schedule.prizes(self.entrants or max(1, len(self._seats))) if prize
            ],
            "level": self.level,
            "ms_left": None if last else max(0, self.level * schedule.level_ms - elapsed),
            "next_stakes": None if last else schedule.levels[self.level].stakes,
            "places": self.places,
        }
