"""The format of a table in a tournament."""

from collections.abc import Mapping

from table.errors import Refused
from table.games.interface import AnyGame, BuyIn
from table.protocol.news import NewsKind
from table.protocol.tournaments import TournamentState
from table.room.formats.reports import standings_at
from table.room.formats.results import Bust
from table.room.formats.tournament import Tournament
from table.room.journal import ChipMovement, Renaming, TournamentMark
from table.room.settings import Settings
from table.room.tables.format import Format
from table.room.tables.seats import Seat, Seats
from table.room.tables.table import Table


class TournamentFormat(Format):
    """One table's part in a tournament."""

    deals_in_the_absent = True
    table: Table

    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament.till)
        self.tournament, self._terms = tournament, tournament.terms

    @property
    def is_under_way(self) -> bool:
        return self.tournament.is_under_way

    @property
    def has_choice_of_seat(self) -> bool:
        return self.tournament.is_sit_and_go and not self.is_under_way

    def rename(self, change: Renaming) -> None:
        if self.table is self.tournament.first_table:
            self.tournament.rename(change)

    # Coming and going

    def price(self, name: str, settings: Settings) -> BuyIn:
        return BuyIn(self._terms.entry, self._terms.entry, self._terms.entry)

    def admit(self, seats: Seats, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        """The director has seen that they may enter."""
        seat.stack = self._terms.starting_stack
        seats.add(seat)
        self.tournament.results.add_entrant()
        self.till.record(ChipMovement(seat.name, "entry", bought=self._terms.entry))

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> NewsKind:
        """A rebuy or the add-on, whichever is on offer. Each has one size, and costs an entry."""
        tournament, results, entry = self.tournament, self.tournament.results, self._terms.entry
        paid = entry * results.entries_of(seat.name)
        if tournament.may_rebuy(seat):
            results.busts = [bust for bust in results.busts if bust["name"] != seat.name]
            results.rebuys.append(seat.name)
            seat.buying += self._terms.starting_stack
            self.till.record(ChipMovement(seat.name, "rebuy", paid, bought=entry))
            return "rebuy"
        if tournament.may_add_on(seat):
            results.add_ons.append(seat.name)
            seat.buying += self._terms.add_on
            self.till.record(ChipMovement(seat.name, "add_on", paid, bought=entry))
            return "add_on"
        raise Refused("illegal_action", self._why_not_sold())

    def _why_not_sold(self) -> str:
        terms = self._terms
        rebuys = (
            f"A rebuy is for someone with no chips, up to level {terms.rebuy_levels}, {terms.rebuys} each."
        )
        add_on = f"The add-on is sold once, in the break after level {terms.rebuy_levels}."
        on_sale = [words for words, offered in ((rebuys, terms.rebuys), (add_on, terms.add_on)) if offered]
        return " ".join(on_sale) or f"There are no rebuys in this {self.tournament.settings.format}."

    def deliver(self, seat: Seat, settings: Settings) -> None:
        seat.stack, seat.buying = seat.chips, 0

    def cash_out(self, seats: Seats, seat: Seat, settings: Settings) -> None:
        seats.remove(seat)
        if self.tournament.state == "registering":
            self.tournament.results.entrants -= 1
            self.till.record(ChipMovement(seat.name, "refund", self._terms.entry, cashed=self._terms.entry))

    def is_kept(self, seat: Seat) -> bool:
        # Someone who walks away from a stack is blinded off, and may come back.
        return not seat.leaving or (self.is_under_way and self.tournament.is_still_in(seat))

    # Each hand

    @property
    def level(self) -> int:
        return self.tournament.clock.level

    def game(self, settings: Settings) -> AnyGame:
        return self._terms.levels[self.level - 1]

    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        return self.is_under_way and seat.stack > 0

    def is_idle(self, seat: Seat, game: AnyGame) -> bool:
        return seat.sitting_out or seat.is_lost

    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        results, table = self.tournament.results, self.table
        for number, won in result.items():
            seats[number].stack += won
        busts = [
            Bust(name=seat.name, table=table.name, hand=table.hands.dealt, started=-won, round=results.round)
            for number, won in result.items()
            if not (seat := seats[number]).chips
        ]
        results.busts += busts
        if busts and not self.tournament.hand_for_hand:
            results.round += 1

    # What is published and recorded

    def standings(self, now: int) -> TournamentState:
        return standings_at(self.tournament, self.table, now)

    @property
    def mark(self) -> TournamentMark:
        return {"id": self.tournament.id, "table": self.tournament.tables.index(self.table) + 1}


def tournament_at(table: Table) -> Tournament | None:
    return table.format.tournament if isinstance(table.format, TournamentFormat) else None
