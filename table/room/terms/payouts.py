"""How a prize pool is divided among the places."""

from collections.abc import Sequence
from functools import lru_cache

PAID_PERCENT = 15


@lru_cache(maxsize=256)
def divide_pool(pool: int, entrants: int, percentages: tuple[int, ...] = ()) -> tuple[int, ...]:
    """A prize for every place. First takes the odd chips, and the share of any that nobody can fill."""
    shares = percentages or _usual_shares(entrants)
    total = sum(shares)
    rest = [pool * share // total for share in [*shares, *[0] * entrants][1:entrants]]
    return pool - sum(rest), *rest


def _usual_shares(entrants: int) -> Sequence[int]:
    if entrants <= 20:
        return [100] if entrants < 5 else [65, 35] if entrants < 7 else [50, 30, 20]
    # Second has half of first's prize, third a third, and so on. The least is then more than the entry.
    paid = -(-entrants * PAID_PERCENT // 100)
    return [10**9 // place for place in range(1, paid + 1)]
