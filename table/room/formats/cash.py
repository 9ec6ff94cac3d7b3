"""A cash game: players bring chips from the ledger, and take them back when they leave."""

from collections.abc import Mapping

from table.errors import Refused
from table.games.interface import AnyGame, BuyIn
from table.protocol.news import NewsKind
from table.room.journal import ChipMovement
from table.room.settings import Settings
from table.room.tables.format import Format
from table.room.tables.seats import Seat, Seats


class Cash(Format):
    """The format in which every chip on the table is a chip in the ledger."""

    def price(self, name: str, settings: Settings) -> BuyIn:
        owed = self._owed(name, settings)
        return BuyIn(*(max(limit, owed) for limit in settings.buy_in))

    def _owed(self, name: str, settings: Settings) -> int:
        """What a player who has only just left must bring back."""
        return self.till.left_with(name, settings.bring_back_s)

    def admit(self, seats: Seats, seat: Seat, buy_in: int | None, settings: Settings) -> None:
        limits, owed = self.price(seat.name, settings), self._owed(seat.name, settings)
        chips = limits.usual if buy_in is None else buy_in
        if chips < owed:
            raise Refused("bad_amount", f"You left with {owed:,} chips, and must bring as many back.")
        _check_amount(chips, limits.least, limits.most)
        seats.add(seat)
        # What comes back may be over the table's limit, and needs nobody's approval.
        self._hand_over(seat, owed)
        self.till.departures.pop(seat.name, None)
        _order(seat, chips - owed, settings)

    def sell(self, seat: Seat, chips: int | None, holding: int, settings: Settings) -> NewsKind:
        """With no amount given, enough to reach the usual buy-in."""
        limits = settings.buy_in
        most = limits.most - holding
        least = 1 if holding >= settings.game.least_stack else max(1, limits.least - holding)
        if most < 1:
            raise Refused("bad_amount", f"You cannot buy chips while you have {limits.most:,} or more.")
        if chips is None:
            chips = limits.usual - holding
        _check_amount(chips, least, most)
        _order(seat, chips, settings)
        return "bought"

    def deliver(self, seat: Seat, settings: Settings) -> None:
        """As far as the table's limit allows."""
        chips, seat.buying = min(seat.buying, settings.buy_in.most - seat.stack), 0
        self._hand_over(seat, chips)

    def _hand_over(self, seat: Seat, chips: int) -> None:
        if chips > 0:
            self.till.record(ChipMovement(seat.name, "buy_in", seat.stack, bought=chips))
            seat.stack += chips

    def cash_out(self, seats: Seats, seat: Seat, settings: Settings) -> None:
        seats.remove(seat)
        self.till.record(ChipMovement(seat.name, "cash_out", seat.stack, cashed=seat.stack))
        if not seat.house_bot:
            self.till.note_departure(seat.name, seat.stack, settings.bring_back_s)

    def is_kept(self, seat: Seat) -> bool:
        return not seat.leaving

    def game(self, settings: Settings) -> AnyGame:
        return settings.game

    def is_ready(self, seat: Seat, game: AnyGame) -> bool:
        return not seat.sitting_out and not seat.is_lost and seat.stack >= game.least_stack

    def is_idle(self, seat: Seat, game: AnyGame) -> bool:
        is_broke = seat.chips + seat.asking < game.least_stack
        return seat.sitting_out or seat.is_lost or is_broke

    def pay(self, seats: Seats, result: Mapping[int, int]) -> None:
        movements = []
        for number, won in result.items():
            seat = seats[number]
            movements.append(ChipMovement(seat.name, "hand", seat.stack, won=won))
            seat.stack += won
            seat.net += won
        if lost_by_house := sum(result.values()):
            movements.append(ChipMovement(None, "hand", won=-lost_by_house))
        self.till.record(*movements)


def _check_amount(chips: int, least: int, most: int) -> None:
    if not least <= chips <= most:
        raise Refused("bad_amount", f"Buy between {least:,} and {most:,} chips.")


def _order(seat: Seat, chips: int, settings: Settings) -> None:
    if settings.approve_buy_ins and not seat.house_bot:
        seat.asking = chips
    else:
        seat.buying, seat.asking = seat.buying + chips, 0
