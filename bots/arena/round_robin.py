"""A field of bots, in which every pair plays a match of its own."""

from dataclasses import replace
from itertools import combinations
from math import sqrt
from pathlib import Path

from bots.arena.match import Match
from bots.arena.terms import Terms, names_for
from bots.scoring.results import BotResult, FieldBot, FieldResult


class RoundRobin:
    """A match for every pair of the bots in `terms`."""

    def __init__(self, terms: Terms) -> None:
        first = Match(replace(terms, bots=terms.bots[:2]))
        self._names, self._seed = names_for(terms.bots), first.plan.seed
        self.matches = {(0, 1): first}
        for number, pair in enumerate(list(combinations(range(len(terms.bots)), 2))[1:], start=1):
            checkpoint = Path(f"{terms.checkpoint}.{number}") if terms.checkpoint else None
            # Each pair has its own cards, so that their errors are independent.
            own = replace(
                terms,
                bots=[terms.bots[each] for each in pair],
                seed=self._seed + number,
                checkpoint=checkpoint,
            )
            self.matches[pair] = Match(own)

    def log_faults(self) -> None:
        """One traceback is enough to be going on with."""
        if faulty := [match for match in self.matches.values() if any(match.tally.first_faults)]:
            faulty[0].log_faults()

    def dead(self) -> list[str]:
        return sorted({name for match in self.matches.values() for name in match.dead()})

    def result(self) -> FieldResult:
        results = {pair: match.result() for pair, match in self.matches.items() if match.tally.blocks}
        rows: list[list[BotResult | None]] = [[None] * len(self._names) for _ in self._names]
        for (first, second), result in results.items():
            rows[first][second], rows[second][first] = result["bots"]
        return {
            "hands": sum(each["hands"] for each in results.values()),
            "decisions": sum(each["decisions"] for each in results.values()),
            "seconds": sum(each["seconds"] for each in results.values()),
            "seed": self._seed,
            "bots": list(map(_summary, self._names, rows)),
        }


def _summary(name: str, row: list[BotResult | None]) -> FieldBot:
    played = [cell for cell in row if cell]
    margins = [cell["ci95"] for cell in played if cell["ci95"] is not None]
    is_known = played and len(margins) == len(played)
    return {
        "name": name,
        "per_100": sum(cell["per_100"] for cell in played) / max(1, len(played)),
        "ci95": sqrt(sum(each**2 for each in margins)) / len(played) if is_known else None,
        "faults": sum(cell["faults"] for cell in played),
        "first_fault": next((cell["first_fault"] for cell in played if cell["faults"]), None),
        "against": [{"per_100": cell["per_100"], "ci95": cell["ci95"]} if cell else None for cell in row],
    }
