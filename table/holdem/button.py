"""Where the button and blinds go next, as people come and go.

The big blind moves on by one ready player each hand, and all else follows from it. So nobody
skips it or pays it twice running, whoever arrives or leaves.
"""

from collections.abc import Sequence
from typing import NamedTuple

from table.game import Entrant, Plain


class Positions(NamedTuple):
    # From the button's left; the button is last.
    order: list[Entrant]
    small_blind: Entrant | None
    big_blind: Entrant
    # Back after sitting out through their big blind, so they post one now.
    posting: list[Entrant]
    carry: Plain


def move_button(entrants: Sequence[Entrant], last: Plain) -> Positions:
    """`entrants` are in seat order, at least two of them ready. `last` is the previous hand's `carry`."""
    ready = [entrant for entrant in entrants if entrant.ready]
    last_seat = last.get("big_blind_seat", ready[0].seat)
    clockwise = sorted(entrants, key=lambda entrant: (entrant.seat <= last_seat, entrant.seat))
    big = next(each for each in clockwise if each.ready and each.name != last.get("big_blind"))
    passed = {each.name for each in clockwise[: clockwise.index(big)] if not each.ready} if last else set()
    owing = passed | set(last.get("owing", ()))

    at = ready.index(big)
    order = ready[at:] + ready[:at]
    small: Entrant | None = order[-1]
    # Heads-up the button is the small blind, and stays last.
    if len(order) > 2:
        if order[-1].name == last.get("small_blind"):
            # The player due to post it has gone, so it is dead.
            small = None
        else:
            order.insert(0, order.pop())

    return Positions(
        order,
        small,
        big,
        posting=[each for each in order if each.name in owing and each not in (small, big)],
        carry={
            "big_blind_seat": big.seat,
            "big_blind": big.name,
            "small_blind": small.name if small else None,
            "owing": [each.name for each in entrants if each.name in owing and not each.ready],
        },
    )
