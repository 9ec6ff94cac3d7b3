"""What each hand is worth at sixteen folds, or sixteen showdowns, with one to a lane.

A hand meets only those that share no card with it. Their reach is the whole, less that of the hands with one
of its cards and less that of those with the other. So one running sum for each card spares comparing every
two hands. On the river the hands are in order of strength, and those sums then tell what each one beats.
"""

from typing import Any

from bots.analysis.holes import Array
from bots.analysis.solver.kernel.lanes import Lanes, every, load, store, transpose
from bots.analysis.solver.kernel.state import Bench
from bots.analysis.solver.layout.shapes import LANES
from bots.compiled.compiling import inner


@inner
def add_folds(folds: Any, mine: Array, theirs: Array, count: int, rivals: int, bench: Bench) -> None:
    _into_lanes(folds.rival_rows, rivals, bench)
    total, chips = every(0), load(folds.chips, 0)
    for slot in range(rivals):
        total += _count(theirs, slot, bench)
    for slot in range(count):
        # The same two cards have been taken out twice.
        met = _met(mine, slot, total, bench) + load(bench.reach_by_slot, mine[slot].twin)
        store(bench.values_by_slot, slot, met * chips)
    _add_to_rows(folds.rows, count, bench)


@inner
def add_showdowns(showdowns: Any, mine: Array, theirs: Array, count: int, rivals: int, bench: Bench) -> None:
    """Wins less losses are the weaker hands, plus those that are no stronger, less all of them."""
    _into_lanes(showdowns.rival_rows, rivals, bench)
    total, chips, values = every(0), load(showdowns.chips, 0), bench.values_by_slot
    first = rival = 0
    while first < count:
        strength = mine[first].strength
        while theirs[rival].strength < strength:
            total += _count(theirs, rival, bench)
            rival += 1
        last = first
        while mine[last].strength == strength:
            store(values, last, _met(mine, last, total, bench))
            last += 1
        while theirs[rival].strength == strength:
            total += _count(theirs, rival, bench)
            rival += 1
        for slot in range(first, last):
            store(values, slot, load(values, slot) + _met(mine, slot, total, bench))
        first = last
    for slot in range(rival, rivals):
        total += _count(theirs, slot, bench)
    for slot in range(count):
        store(values, slot, (load(values, slot) - _met(mine, slot, total, bench)) * chips)
    _add_to_rows(showdowns.rows, count, bench)


@inner
def _count(theirs: Array, slot: int, bench: Bench) -> Lanes:
    """Add a rival's hand to the sums of its two cards, and return its reach."""
    reach, low, high = load(bench.reach_by_slot, slot), theirs[slot].low, theirs[slot].high
    store(bench.by_card, low, load(bench.by_card, low) + reach)
    store(bench.by_card, high, load(bench.by_card, high) + reach)
    return reach


@inner
def _met(mine: Array, slot: int, total: Lanes, bench: Bench) -> Lanes:
    """The reach of the hands counted so far that this one can meet."""
    return total - load(bench.by_card, mine[slot].low) - load(bench.by_card, mine[slot].high)


@inner
def _into_lanes(rows: Array, rivals: int, bench: Bench) -> None:
    for card in range(52):
        store(bench.by_card, card, every(0))
    for slot in range(0, rivals, LANES):
        for lane in range(LANES):
            reach = load(bench.reach, rows[lane] * bench.stride + slot // LANES)
            store(bench.reach_by_slot, slot + lane, reach)
        transpose(bench.reach_by_slot, slot)
    store(bench.reach_by_slot, len(bench.reach_by_slot) - 1, every(0))


@inner
def _add_to_rows(rows: Array, count: int, bench: Bench) -> None:
    for slot in range(0, count, LANES):
        transpose(bench.values_by_slot, slot)
        for lane in range(LANES):
            at = rows[lane] * bench.stride + slot // LANES
            store(bench.values, at, load(bench.values, at) + load(bench.values_by_slot, slot + lane))
