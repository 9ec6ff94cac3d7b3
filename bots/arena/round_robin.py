"""A field of bots, in which every pair plays a match of its own."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import sqrt
from pathlib import Path
from typing import Any

from bots.arena.match import Match, names_for


class RoundRobin:
    """`first` is the match between the first two bots, and the others are played on its terms."""

    def __init__(self, bots: Sequence[str], first: Match) -> None:
        self._names, self._seed = names_for(bots), first.plan.seed
        self.matches = {(0, 1): first}
        for number, pair in enumerate(list(combinations(range(len(bots)), 2))[1:], start=1):
            self.matches[pair] = replace(
                first,
                bots=[bots[each] for each in pair],
                # Each pair has its own cards, so that their errors are independent.
                seed=self._seed + number,
                checkpoint=first.checkpoint and Path(f"{first.checkpoint}.{number}"),
            )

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
