import random
from collections import Counter
from itertools import combinations

import pytest

from bots.arena.runners.block import Block
from bots.league.pairing import Pairing, PlayedBlock
from bots.league.schedule import tables_for
from bots.league.standings import Standings
from bots.scoring.tally import Tally


@pytest.mark.parametrize(
    ("entries", "seats"), [(2, 2), (30, 2), (7, 6), (9, 9), (8, 3), (12, 6), (30, 6), (31, 9)]
)
def test_everyone_sits_equally_often_and_meets_everyone(entries, seats):
    tables = tables_for(entries, seats)
    sat, met = Counter(entry for table in tables for entry in table), Counter()
    for table in tables:
        assert len(set(table)) == seats
        met.update(combinations(table, 2))
    assert len(sat) == entries and len(set(sat.values())) == 1
    assert len(met) == entries * (entries - 1) // 2 and max(met.values()) - min(met.values()) <= 2


def equal_entries(rng, entries, seats):
    """Every table is pure luck, and its winnings add up to nothing."""
    pairings = []
    for number, table in enumerate(tables_for(entries, seats)):
        draws = [[rng.gauss(0, 1) for _ in table] for _ in range(30)]
        units = [[*(won - sum(each) / seats for won in each), seats] for each in draws]
        counts = [{"faults": 0, "deaths": 0, "sittings": 1} for _ in table]
        played = PlayedBlock(Tally.of_block(units, counts, [None] * seats), [], [])
        pairings.append(Pairing(str(number), table, None, {Block(0, 0, 30 * seats): played}))
    return Standings(list(map(str, range(entries))), pairings)


@pytest.mark.parametrize(("entries", "seats"), [(2, 2), (3, 2), (4, 3)])
def test_intervals_and_leads_are_wrong_one_time_in_twenty(entries, seats):
    rng, missed, told_apart = random.Random(1), 0, 0
    for _ in range(500):
        standings = equal_entries(rng, entries, seats)
        first = next(line for line in standings.lines() if line["name"] == "0")
        missed += abs(first["per_100"]) > first["ci95"]
        told_apart += standings._is_clear(0, 1) or standings._is_clear(1, 0)
    assert 0.02 <= missed / 500 <= 0.075 and 0.02 <= told_apart / 500 <= 0.075
