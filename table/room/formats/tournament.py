"""A tournament: equal stacks, rising blinds, places and prizes.

The room opens only sit-and-gos, which have one table, and each is stored with that table.

Its chips are only for keeping score. The ledger sees each entry when it is paid, and every
prize at once at the end, so it adds up to zero throughout.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from table.errors import Refused
from table.games.interface import AnyGame, BuyIn
from table.protocol.snapshot import Finisher, TournamentPhase, TournamentState
from table.room.books.till import Till
from table.room.formats.level_clock import LevelClock
from table.room.journal import ChipMovement, Renaming
from table.room.settings import Settings
from table.room.tables.format import Format, SavedTournament
from table.room.tables.seats import Seat, Seats
from table.room.tables.table import Table
from table.room.tournament_terms import TournamentTerms


class Tournament(Format):
    """The entrants, clock and prizes that its tables share. It belongs to the room."""

    deals_in_the_absent = True

    def __init__(self, terms: TournamentTerms, till: Till) -> None:
        super().__init__(till)
        self.terms = terms
        self.tables: list[Table] = []
        self.clock = LevelClock(terms.level_ms, len(terms.levels))
        self.state: TournamentPhase = "registering"
        self.entrants = 0
        # Best first.
        self.places: list[Finisher] = []
        # Whether a spectator has seen how it ended.
        self.result_seen = False

    @property
    def seats(self) -> list[Seat]:
        """At all its tables."""
        return [seat for table in self.tables for seat in table.seats]

    @property
    def is_under_way(self) -> bool:
        return self.state == "running"

    def has_entrant(self, name: str) -> bool:
        return name in [*(seat.name for seat in self.seats), *(each["name"] for each in self.places)]

    def rename(self, change: Renaming) -> None:
        super().rename(change)
        for each in self.places:
            each["name"] = change.applied_to(each["name"])

    # Coming and going

    def price(self, name: str, settings: Settings) -> BuyIn:
        return BuyIn(self.terms.entry, self.terms.entry, self.terms.entry)

    def admit(self, seats: Seats, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        if self.state == "finished":
            raise Refused("table_full", "This sit-and-go is over. A new one opens when everyone has left it.")
        if self.state != "registering":
            raise Refused("table_full", "This sit-and-go has started. You can watch it.")
        seat.stack = self.terms.starting_stack
        seats.add(seat)
        self.till.record(ChipMovement(seat.name, "entry", bought=self.terms.entry))
        if len(seats) >= settings.seats and not (settings.wait_for_start or self._yet_to_accept):
            self.start()

    def start(self) -> None:
        if self.state != "registering":
            raise Refused("bad_command", "This sit-and-go has started already.")
        if len(self.seats) < 2:
            raise Refused("bad_command", "A sit-and-go needs at least two players.")
        if self._yet_to_accept:
            names = ", ".join(self._yet_to_accept)
            raise Refused("bad_command", f"It cannot start until the broadcast is accepted by {names}.")
        self.state, self.entrants = "running", len(self.seats)

    @property
    def _yet_to_accept(self) -> list[str]:
        """They sit out until they do, and so would be blinded off."""
        return [seat.name for seat in self.seats if seat.must_accept]

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> None:
        raise Refused("illegal_action", "There are no rebuys in a sit-and-go.")

    def deliver(self, seat: Seat, settings: Settings) -> None:
        """With no rebuys, nothing is ever on order."""

    def cash_out(self, seats: Seats, seat: Seat, settings: Settings) -> None:
        seats.remove(seat)
        if self.state == "registering":
            self.till.record(ChipMovement(seat.name, "refund", self.terms.entry, cashed=self.terms.entry))

    def is_kept(self, seat: Seat) -> bool:
        # Someone who walks away from a stack is blinded off, and may come back.
        return not seat.leaving or self._is_still_in(seat)

    def _is_still_in(self, seat: Seat) -> bool:
        return self.state == "running" and seat.stack > 0

    # Play

    def keep_time(self, now: int) -> bool:
        """Returns whether its tables now have something new to store."""
        is_paused = all(table.paused or table.is_deserted for table in self.tables)
        return self.clock.keep(now, running=self.state == "running" and not is_paused)

    @property
    def level(self) -> int:
        return self.clock.level

    def game(self, settings: Settings) -> AnyGame:
        return self.terms.levels[self.level - 1]

    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        return self._is_still_in(seat)

    def is_idle(self, seat: Seat, game: AnyGame) -> bool:
        return seat.sitting_out or seat.is_lost

    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        for number, won in result.items():
            seats[number].stack += won
        # Of those who bust together, whoever began the hand with more chips finishes higher.
        busted = sorted((-won, number) for number, won in result.items() if not seats[number].stack)
        for _, tied in groupby(busted, key=lambda each: each[0]):
            self._place([seats[number] for _, number in tied])
        if self.entrants - len(self.places) == 1:
            self.wind_up()

    def _place(self, tied: Sequence[Seat]) -> None:
        """They share the lowest places that are left, and the prizes for those."""
        worst = self.entrants - len(self.places)
        best = worst - len(tied) + 1
        share, odd_chips = divmod(sum(self.terms.prizes(self.entrants)[best - 1 : worst]), len(tied))
        self.places[:0] = [
            Finisher(name=seat.name, place=best, prize=share + (index < odd_chips))
            for index, seat in enumerate(tied)
        ]

    # The end

    def wind_up(self) -> None:
        """Those still in share what is left of the prizes: the least of them each, and the rest by chips."""
        if self.state != "running":
            return
        left = sorted((seat for seat in self.seats if seat.stack), key=lambda seat: -seat.stack)
        prizes = self.terms.prizes(self.entrants)[: len(left)]
        spare, chips = sum(prizes) - min(prizes) * len(left), sum(seat.stack for seat in left)
        shares = [min(prizes) + spare * seat.stack // chips for seat in left]
        shares[0] += sum(prizes) - sum(shares)
        self.places[:0] = [
            Finisher(name=seat.name, place=1 + sum(other.stack > seat.stack for other in left), prize=share)
            for seat, share in zip(left, shares, strict=True)
        ]
        self.state = "finished"
        self._pay_prizes()

    def _pay_prizes(self) -> None:
        seated, entry, movements = {seat.name: seat for seat in self.seats}, self.terms.entry, []
        for each in self.places:
            name, prize = each["name"], each["prize"]
            movements.append(
                ChipMovement(name, "prize", entry, cashed=prize, won=prize - entry, place=each["place"])
            )
            if name in seated:
                seated[name].net = prize - entry
        self.till.record(*movements)

    @property
    def is_spent(self) -> bool:
        """Whether it is over, and may make way for the next. Bots alone would otherwise play for ever."""
        if self.state != "finished":
            return False
        house_bots = {seat.name for seat in self.seats if seat.house_bot}
        return self.result_seen or any(each["name"] not in house_bots for each in self.places)

    # What is published and stored

    def standings(self, now: int) -> TournamentState:
        levels, prizes = self.terms.levels, self.terms.prizes(self.entrants or max(1, len(self.seats)))
        return {
            "state": self.state,
            "entry": self.terms.entry,
            "prizes": [prize for prize in prizes if prize],
            "level": self.level,
            "ms_left": self.clock.ms_left(now),
            "next_stakes": levels[self.level].stakes if self.level < len(levels) else None,
            "places": self.places,
        }

    def saved(self) -> SavedTournament:
        return {
            "state": self.state,
            "entrants": self.entrants,
            "elapsed_ms": self.clock.counted_ms,
            "places": self.places,
        }

    def restore(self, saved: SavedTournament) -> None:
        self.state, self.entrants, self.places = saved["state"], saved["entrants"], saved["places"]
        self.clock.counted_ms = saved["elapsed_ms"]
