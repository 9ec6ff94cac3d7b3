"""The host's corrections to the stacks at a cash table."""

from table.protocol.host_commands import StackCommand
from table.room.books.till import Till
from table.room.journal import ChipMovement
from table.room.tables.seats import Seats


def correct_stack(order: StackCommand, seats: Seats, till: Till) -> int:
    """Between hands. Returns the change, which is less than was asked if the chips are no longer there."""
    seat, other, reason = seats.find(order["name"]), seats.find(order["other"]), order["reason"]
    if not seat or other is seat or (order["other"] and not other):
        return 0
    chips = max(-seat.stack, min(order["chips"], other.stack) if other else order["chips"])
    if not chips:
        return 0
    if other:
        till.record(
            ChipMovement(seat.name, "stack", seat.stack, won=chips, other=other.name, reason=reason),
            ChipMovement(other.name, "stack", other.stack, won=-chips, other=seat.name, reason=reason),
        )
        other.stack -= chips
        other.net -= chips
        seat.net += chips
    else:
        bought, cashed = max(0, chips), max(0, -chips)
        till.record(ChipMovement(seat.name, "stack", seat.stack, bought, cashed, reason=reason))
    seat.stack += chips
    return chips
