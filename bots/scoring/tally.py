"""Running sums for a match, and the statistics that come from them.

A unit is a stretch of play that is independent of the others: a duplicate set, or a shoe. Units
can differ in length, so a win rate is a ratio of sums, and its error follows by the delta method.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf, log, sqrt
from operator import add, mul
from typing import Self

from bots.scoring.leaks import worst_of
from bots.scoring.results import LostHand

MOST_PLOT_POINTS = 400
_Z = 1.959964
# The sequential test is tightest near this many units, and valid at any number.
_TUNED_FOR = 10_000


@dataclass
class Tally:
    """The sums over some blocks of a match."""

    blocks: int = 0
    units: int = 0
    # Over units: each bot's winnings and, last, the hands; then the products of every two of those.
    sums: list[float] = field(default_factory=list)
    products: list[list[float]] = field(default_factory=list)
    # For each bot: decisions, seconds, faults, and whatever its game counts.
    counts: list[dict[str, float]] = field(default_factory=list)
    # For each bot, what went wrong the first time.
    first_faults: list[str | None] = field(default_factory=list)
    # Values of `sums` along the way.
    plot: list[list[float]] = field(default_factory=list)
    # For each bot, in poker.
    worst: list[list[LostHand]] = field(default_factory=list)

    @classmethod
    def of_block(
        cls, units: Sequence[Sequence[float]], counts: list[dict[str, float]], faults: list[str | None]
    ) -> Self:
        columns = list(zip(*units, strict=True))
        ends = sorted({len(units) * step // 20 for step in range(1, 21)} - {0})
        return cls(
            blocks=1,
            units=len(units),
            sums=[sum(column) for column in columns],
            products=[[sum(map(mul, one, other)) for other in columns] for one in columns],
            counts=counts,
            first_faults=faults,
            plot=[[sum(column[:end]) for column in columns] for end in ends],
        )

    def add(self, block: "Tally") -> None:
        """In block order always, so that the sums are the same to the last digit."""
        if not self.blocks:
            vars(self).update(vars(block))
            return
        gap = (self.hands + block.hands) / MOST_PLOT_POINTS
        self.plot += [list(map(add, self.sums, point)) for point in block.plot]
        self.plot = list({point[-1] // gap: point for point in self.plot}.values())
        self._add_worst(block.worst)
        self.blocks += block.blocks
        self.units += block.units
        self.sums = list(map(add, self.sums, block.sums))
        self.products = [list(map(add, *rows)) for rows in zip(self.products, block.products, strict=True)]
        for counts, more in zip(self.counts, block.counts, strict=True):
            counts.update({key: counts.get(key, 0) + value for key, value in more.items()})
        self.first_faults = [
            old or new for old, new in zip(self.first_faults, block.first_faults, strict=True)
        ]

    def _add_worst(self, in_block: list[list[LostHand]]) -> None:
        """A block numbers its own hands from 1. A checkpoint from an earlier release has none."""
        self.worst = self.worst or [[] for _ in in_block]
        for bot, hands in enumerate(in_block):
            renumbered: list[LostHand] = [{**each, "hand": self.hands + each["hand"]} for each in hands]
            self.worst[bot] = worst_of(self.worst[bot] + renumbered)

    @property
    def hands(self) -> int:
        return int(self.sums[-1]) if self.sums else 0

    @property
    def points(self) -> list[list[float]]:
        """For a graph, from the start: the hands so far, and then each bot's winnings."""
        return [[hands, *winnings] for *winnings, hands in ([0.0] * (len(self.counts) + 1), *self.plot)]

    def per_100(self, bot: int, over: int | None = None, *, sequential: bool = False) -> tuple[float, float]:
        """A bot's win rate, or its lead over another, and the half-width of its 95% interval.

        A `sequential` interval holds however often it is looked at, and whenever play stops.
        """
        weights: dict[int, float] = {bot: 1} if over is None else {bot: 1, over: -1}
        rate = sum(weight * self.sums[each] for each, weight in weights.items()) / self.hands
        if self.units < 2:
            return 100 * rate, inf
        weights[-1] = -rate
        spread = sum(a * b * self.products[i][j] for i, a in weights.items() for j, b in weights.items())
        error = sqrt(max(0, spread) * self.units / (self.units - 1)) / self.hands
        return 100 * rate, 100 * error * (_any_time(self.units) if sequential else _student(self.units - 1))


def _student(freedom: int) -> float:
    """Student's t at 97.5%, by the Cornish-Fisher series."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def _any_time(units: int) -> float:
    """Robbins's normal-mixture boundary, in standard errors."""
    grown = 1 + 8 * units / _TUNED_FOR
    return sqrt(2 * grown / (grown - 1) * log(sqrt(grown) / 0.05))
