"""A field of bots, in which every pair plays a match of its own."""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import sqrt
from typing import Any

from bots.arena.match import Match, names_for


class RoundRobin:
    """`prepare` makes the match for two bots and a seed."""

    def __init__(
        self, bots: Sequence[str], seed: int | None, prepare: Callable[[list[str], int | None], Match]
    ) -> None:
        self._names = names_for(bots)
        self._seed = prepare(list(bots[:2]), seed).plan.seed
        # Each pair has its own cards, so that their errors are independent.
        self.matches = {
            (first, second): prepare([bots[first], bots[second]], self._seed + number)
            for number, (first, second) in enumerate(combinations(range(len(bots)), 2))
        }

    def result(self) -> dict[str, Any]:
        results = {pair: match.result() for pair, match in self.matches.items() if match.tally.blocks}
        rows: list[list[Any]] = [[None] * len(self._names) for _ in self._names]
        for (first, second), result in results.items():
            rows[first][second], rows[second][first] = result["bots"]
        totals = {
            key: sum(each[key] for each in results.values()) for key in ("hands", "decisions", "seconds")
        }
        return {**totals, "seed": self._seed, "bots": list(map(_summary, self._names, rows))}


def _summary(name: str, row: list[Any]) -> dict[str, Any]:
    played = [cell for cell in row if cell]
    margins = [cell["ci95"] for cell in played]
    known = played and None not in margins
    return {
        "name": name,
        "per_100": sum(cell["per_100"] for cell in played) / max(1, len(played)),
        "ci95": sqrt(sum(each**2 for each in margins)) / len(played) if known else None,
        "faults": sum(cell["faults"] for cell in played),
        "first_fault": next((cell["first_fault"] for cell in played if cell["faults"]), None),
        "against": [cell and {"per_100": cell["per_100"], "ci95": cell["ci95"]} for cell in row],
    }
