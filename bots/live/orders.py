"""What the dealer tells a process of house bots: a line of JSON, with an order for each seat."""

import json
from typing import NamedTuple

from table.room.house_bots import HouseSeat


class Order(NamedTuple):
    """A seat to play, and how long its bot may take before it counts as hung."""

    seat: HouseSeat
    # For importing its file and making it.
    loading_s: float
    # For `act`, or a hook.
    call_s: float


def read_orders(line: str) -> dict[str, Order]:
    """By the key of each one's seat."""
    orders = (Order(HouseSeat(*seat), *limits) for seat, *limits in json.loads(line))
    return {order.seat.key: order for order in orders}
