"""Keeping a table's seats in use: cashing out the long gone, and offering seats to those who wait."""

from table.room.tables.seating import leave
from table.room.tables.seats import Seat
from table.room.tables.table import Table

IDLE_MS = 20 * 60_000
IDLE_WHILE_AWAITED_MS = 3 * 60_000


def keep_up(table: Table, now: int) -> None:
    """After any change to the table, and at its `upkeep_at`, which this sets."""
    _time_the_idle(table, now)
    while (longest := _longest_idle(table)) and _gives_up_at(table, longest) <= now:
        table.tell("too_long_away", name=longest.name)
        leave(table, longest, now)
    waiting = table.waiting
    if waiting.names:
        for name in waiting.offer(len(table.seats.free(table.settings.seats)), now):
            table.tell("offered", name=name)
    times = [*waiting.offers.values(), *([_gives_up_at(table, longest)] if longest else [])]
    table.upkeep_at = min(times, default=None)


def _time_the_idle(table: Table, now: int) -> None:
    is_timed = not table.format.deals_in_the_absent and not table.paused
    for seat in table.seats:
        if not (is_timed and not seat.house_bot and table.format.is_idle(seat, table.settings.game)):
            seat.idle_since = None
        elif seat.idle_since is None:
            seat.idle_since = now


def _longest_idle(table: Table) -> Seat | None:
    idle = [seat for seat in table.seats if seat.idle_since is not None and not seat.leaving]
    return min(idle, key=lambda seat: seat.idle_since or 0) if idle and _is_shared(table) else None


def _is_shared(table: Table) -> bool:
    """Someone alone with bots at a table of their own is in nobody's way."""
    people = sum(not seat.house_bot for seat in table.seats) + len(table.waiting.names)
    return not table.lifetime.temporary or people > 1


def _gives_up_at(table: Table, seat: Seat) -> int:
    assert seat.idle_since is not None
    opening = table.settings.seats - sum(not each.leaving for each in table.seats)
    is_awaited = len(table.waiting.names) > max(0, opening)
    return seat.idle_since + (IDLE_WHILE_AWAITED_MS if is_awaited else IDLE_MS)
