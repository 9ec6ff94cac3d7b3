"""Who sits with whom. Every entry sits at as many tables as every other, and meets them all."""

from collections import Counter
from itertools import combinations, permutations
from math import comb
from random import Random

# With few enough entries, every possible table is played.
_TABLES_AN_ENTRY = 4
_LEAST_MEETINGS = 2
_TRIES = 2000

Seating = tuple[int, ...]


def tables_for(entries: int, seats: int) -> list[Seating]:
    """Each holds places in the list of entries.

    Put the entries in a ring. One table, turned to each place on the ring, seats everyone equally often, and
    two entries meet as often as the gap between them occurs in that table. So tables are added that even
    out the gaps.
    """
    if seats == 2 or comb(entries, seats) <= _TABLES_AN_ENTRY * entries:
        return list(combinations(range(entries), seats))
    random = Random(0)
    tables: list[Seating] = []
    meetings: Counter[int] = Counter()
    while min(meetings[gap] for gap in range(1, entries)) < _LEAST_MEETINGS:
        choices = (random.sample(range(entries), seats) for _ in range(_TRIES))
        best = min(choices, key=lambda table: _unevenness(meetings + _gaps(table, entries)))
        meetings += _gaps(best, entries)
        tables += (tuple(sorted((place + turn) % entries for place in best)) for turn in range(entries))
    return tables


def _gaps(table: list[int], entries: int) -> Counter[int]:
    return Counter((one - other) % entries for one, other in permutations(table, 2))


def _unevenness(meetings: Counter[int]) -> int:
    return sum(times * times for times in meetings.values())
