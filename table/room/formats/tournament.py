"""A tournament: the entrants, clock and prizes that its tables share.

Its chips are only for keeping score. The ledger sees each entry, rebuy and add-on when it is paid, and every
prize at once at the end, so it adds up to zero throughout.

It holds the state and answers questions. `table/room/director/` is what runs it.
"""

from collections.abc import Iterator, Sequence

from table.protocol.tournaments import Chop, TournamentPhase
from table.room.books.till import Till
from table.room.formats.level_clock import LevelClock
from table.room.formats.results import Results
from table.room.journal import Renaming
from table.room.settings import Settings
from table.room.tables.seats import Seat
from table.room.tables.table import Table

DECIDES_REBUY_MS = 30_000


class Tournament:
    """It belongs to the room. Its first table has its name, never breaks, and is the final table."""

    first_table: Table

    def __init__(self, id: int, name: str, settings: Settings, till: Till) -> None:
        assert settings.tournament
        self.id, self.name, self.till = id, name, till
        self.settings, self.terms = settings, settings.tournament
        # They break from the last.
        self.tables: list[Table] = []
        self.state: TournamentPhase = "registering"
        self.clock = LevelClock(self.terms.periods)
        self.results = Results()
        self.hand_for_hand = False
        self.chop: Chop | None = None
        # The final table's hand after which a deal was last proposed.
        self.chop_proposed_at = -1
        # When time runs out for each rebuy, and for the deal. Not stored: after a restart they start afresh.
        self.rebuy_deadlines: dict[str, int] = {}
        self.chop_deadline: int | None = None
        # Whether a spectator has seen how it ended.
        self.result_seen = False

    @property
    def is_sit_and_go(self) -> bool:
        """Its players then choose their seats, and keep them when they are out."""
        return self.settings.format == "sit-and-go"

    @property
    def is_under_way(self) -> bool:
        return self.state == "running"

    @property
    def is_paused(self) -> bool:
        return bool(self.tables) and self.first_table.paused

    @property
    def is_in_a_round(self) -> bool:
        """Whether play is hand for hand, and some table has yet to finish."""
        return self.hand_for_hand and any(table.hands.in_play for table in self.tables)

    @property
    def is_spent(self) -> bool:
        """Whether it is over, and may make way for the next. Bots alone would otherwise play for ever."""
        if self.state != "finished":
            return False
        house_bots = {seat.name for _, seat in self.seats() if seat.house_bot}
        return self.result_seen or any(each["name"] not in house_bots for each in self.results.places)

    # Its players

    def seats(self) -> Iterator[tuple[Table, Seat]]:
        return ((table, seat) for table in self.tables for seat in table.seats)

    def table_of(self, name: str) -> Table | None:
        return next((table for table in self.tables if table.seats.find(name)), None)

    @property
    def names(self) -> set[str]:
        """Of all its entrants, in or out."""
        return {seat.name for _, seat in self.seats()} | {each["name"] for each in self.results.places}

    def is_still_in(self, seat: Seat) -> bool:
        return self.state != "finished" and bool(seat.chips or self.results.bust_of(seat.name))

    def players_at(self, table: Table) -> list[Seat]:
        return [seat for seat in table.seats if self.is_still_in(seat)]

    def rename(self, change: Renaming) -> None:
        self.results.rename(change)
        self.rebuy_deadlines = {change.applied_to(name): at for name, at in self.rebuy_deadlines.items()}
        if chop := self.chop:
            chop["proposer"] = change.applied_to(chop["proposer"])
            chop["shares"] = {change.applied_to(name): share for name, share in chop["shares"].items()}
            chop["agreed"] = list(map(change.applied_to, chop["agreed"]))

    # Its chips and prizes

    @property
    def pool(self) -> int:
        return self.terms.entry * self.results.entries

    @property
    def prizes(self) -> Sequence[int]:
        """For every place."""
        if not self.results.entrants:
            return self.terms.prizes(self.terms.entry, 1)
        return self.terms.prizes(self.pool, self.results.entrants)

    @property
    def places_paid(self) -> int:
        return len(self.prizes) - self.prizes.count(0)

    @property
    def chips_in_play(self) -> int:
        results, terms = self.results, self.terms
        stacks = terms.starting_stack * (results.entrants + len(results.rebuys))
        return stacks + terms.add_on * len(results.add_ons) - results.chips_removed

    # What can be bought

    @property
    def pool_is_fixed(self) -> bool:
        """Once a prize has been won, nothing more is sold."""
        return self.state == "finished" or bool(self.results.places and self.results.left < self.places_paid)

    @property
    def is_open(self) -> bool:
        """Whether anyone may enter."""
        is_in_time = self.state == "registering" or self.clock.level <= self.terms.late_levels
        return is_in_time and self.results.entrants < self.terms.most_entrants and not self.pool_is_fixed

    def may_rebuy(self, seat: Seat) -> bool:
        bust = self.results.bust_of(seat.name)
        if not bust or bust.get("is_final") or self.clock.level > self.terms.rebuy_levels:
            return False
        has_one_left = self.results.rebuys.count(seat.name) < self.terms.rebuys
        return has_one_left and not seat.leaving and not self.pool_is_fixed

    @property
    def is_add_on_break(self) -> bool:
        period = self.clock.period
        return bool(self.terms.add_on) and period.is_break and period.level == self.terms.rebuy_levels

    def may_add_on(self, seat: Seat) -> bool:
        is_on_sale = self.is_add_on_break and not self.pool_is_fixed
        return is_on_sale and seat.chips > 0 and seat.name not in self.results.add_ons
