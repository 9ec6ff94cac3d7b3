"""A cash game: players bring chips from the ledger, and take them back when they leave."""

from collections.abc import Mapping

from table.errors import Refused
from table.games.interface import AnyGame
from table.room.journal import ChipMovement, Journal
from table.room.settings import Settings
from table.room.tables.format import Format
from table.room.tables.seats import Seat, Seats


class Cash(Format):
    """The format in which every chip on the table is a chip in the ledger."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def admit(self, seats: Seats, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        self.sell(seat, buy_in, 0, settings)
        seats.add(seat)

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> None:
        """With no amount given, enough to reach the usual buy-in."""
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

    def deliver(self, seat: Seat, settings: Settings) -> None:
        """As far as the table's limit allows."""
        chips, seat.buying = min(seat.buying, settings.buy_in.most - seat.stack), 0
        if chips > 0:
            seat.stack += chips
            self._journal.chips.append(ChipMovement(seat.name, bought=chips))

    def cash_out(self, seats: Seats, seat: Seat) -> None:
        seats.remove(seat)
        self._journal.chips.append(ChipMovement(seat.name, cashed=seat.stack))

    def is_kept(self, seat: Seat) -> bool:
        return not seat.leaving

    def wind_up(self) -> None:
        """Everyone cashes out, and there is no more to settle."""

    def game(self, settings: Settings) -> AnyGame:
        return settings.game

    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        return not seat.sitting_out and seat.stack >= game.least_stack

    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        for number, won in result.items():
            seat = seats[number]
            seat.stack += won
            seat.net += won
            self._journal.chips.append(ChipMovement(seat.name, won=won))
        if lost_by_house := sum(result.values()):
            self._journal.chips.append(ChipMovement(None, won=-lost_by_house))
