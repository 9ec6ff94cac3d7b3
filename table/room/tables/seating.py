"""Coming to a table and going from it: taking a seat, sitting out, buying chips and leaving."""

from table.room.tables.seats import Seat
from table.room.tables.table import Table


def join(table: Table, seat: Seat, buy_in: int | None, now: int) -> None:
    table.format.admit(table.seats, seat, buy_in, table.settings)
    _take_effect(table, seat, now)


def sit_in(table: Table, seat: Seat, now: int) -> None:
    was_absent = seat.absent
    seat.sitting_out = seat.leaving = False
    seat.timeouts = 0
    if was_absent and seat.number in table.turns.open:
        table.turns.restart(seat, now)
    _take_effect(table, seat, now)


def sit_out(table: Table, seat: Seat, now: int) -> None:
    seat.sitting_out = True
    _take_effect(table, seat, now)


def buy(table: Table, seat: Seat, chips: int | None, now: int) -> None:
    table.format.sell(seat, chips, table.hands.stack_of(seat) + seat.buying, table.settings)
    _take_effect(table, seat, now)


def leave(table: Table, seat: Seat, now: int) -> None:
    seat.leaving = True
    _take_effect(table, seat, now)


def _take_effect(table: Table, seat: Seat, now: int) -> None:
    """At once, as far as the hand allows. The table sees to the rest when that is over."""
    if not table.hands.is_playing(seat):
        table.format.deliver(seat, table.settings)
    if seat.leaving and not table.hands.is_dealt_in(seat):
        table.format.cash_out(table.seats, seat)
    table.act_if_away(seat, now)
    table.wake(now)
