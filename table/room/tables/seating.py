"""Coming to a table and going from it: taking a seat, changing it, sitting out, buying chips and leaving."""

from table.errors import Refused
from table.room.tables.seats import Seat
from table.room.tables.table import Table


def join(table: Table, seat: Seat, buy_in: int | None, now: int) -> None:
    table.format.admit(table.seats, seat, buy_in, table.settings)
    table.waiting.remove(seat.name)
    seat.first_hand = table.hands.dealt + 1
    seat.connected = True if seat.name in table.rail.players.values() else None
    table.tell("joined", name=seat.name, chips=seat.chips)
    if seat.asking:
        table.tell("asked", name=seat.name, chips=seat.asking)
    _take_effect(table, seat, now)


def move(table: Table, seat: Seat, wanted: int, now: int) -> None:
    if not table.format.has_choice_of_seat:
        raise Refused(
            "illegal_action", "Seats cannot be changed in a tournament, or once a sit-and-go starts."
        )
    seat.moving_to = None if wanted == seat.number else table.seats.free_number(wanted, table.settings.seats)
    _take_effect(table, seat, now)


def sit_in(table: Table, seat: Seat, now: int) -> None:
    was_absent = seat.absent
    seat.sitting_out, seat.leaving, seat.excused = seat.must_accept, False, False
    seat.timeouts = 0
    if was_absent and seat.number in table.turns.open:
        table.turns.restart(seat, now)
    _take_effect(table, seat, now)


def sit_out(table: Table, seat: Seat, now: int) -> None:
    seat.sitting_out = True
    _take_effect(table, seat, now)


def excuse(table: Table, seat: Seat, now: int) -> None:
    """The host sits them out, and nobody waits for them even in this hand."""
    seat.excused = True
    table.tell("sat_out", name=seat.name)
    sit_out(table, seat, now)


def buy(table: Table, seat: Seat, chips: int | None, now: int) -> None:
    buying, asking = seat.buying, seat.asking
    kind = table.format.sell(seat, chips, table.hands.stack_of(seat) + seat.buying, table.settings)
    if seat.buying > buying:
        table.tell(kind, name=seat.name, chips=seat.buying - buying)
    elif seat.asking != asking:
        table.tell("asked", name=seat.name, chips=seat.asking)
    _take_effect(table, seat, now)


def answer_buy_in(table: Table, seat: Seat, approved: bool, now: int) -> None:
    chips, seat.asking = seat.asking, 0
    if approved:
        seat.buying += chips
    table.tell("bought" if approved else "declined", name=seat.name, chips=chips)
    _take_effect(table, seat, now)


def leave(table: Table, seat: Seat, now: int) -> None:
    seat.leaving, seat.asking = True, 0
    _take_effect(table, seat, now)


def turn_out(table: Table, name: str, now: int) -> None:
    """Someone who is banned loses their seat, their place in line and their view."""
    table.rail.send_away(name)
    table.waiting.remove(name)
    table.access.shut_out(name)
    if seat := table.seats.find(name):
        leave(table, seat, now)


def set_connected(table: Table, seat: Seat, connected: bool | None, now: int) -> None:
    was_lost, seat.connected = seat.is_lost, connected
    if seat.is_lost != was_lost and not seat.leaving:
        table.tell("lost" if seat.is_lost else "back", name=seat.name)
    table.wake(now)


def _take_effect(table: Table, seat: Seat, now: int) -> None:
    """At once, as far as the hand allows. The table sees to the rest when that is over."""
    if not table.hands.is_playing(seat):
        table.format.deliver(seat, table.settings)
    if not table.hands.is_dealt_in(seat):
        table.release(seat)
    table.act_if_away(seat, now)
    table.wake(now)
