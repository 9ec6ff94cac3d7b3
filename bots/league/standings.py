"""Ranking a league. Each table has its own cards, so their errors add as those of independent samples."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import hypot, inf
from typing import NamedTuple, TypedDict

from bots.league.pairing import Pairing
from bots.scoring.results import BotTotals, WinRate
from bots.scoring.tally import Tally


class Standing(BotTotals):
    """One line of the standings. docs/leagues.md describes each field."""

    rank: int
    forfeits: int
    clear_of_next: bool


class LeagueResult(TypedDict):
    """What `holecard league --json` prints."""

    standings: list[Standing]
    hands: int
    finished: bool
    report: str


class _Place(NamedTuple):
    """An entry at one table, whose seats count from 0."""

    tally: Tally
    seat: int


class Standings:
    """The figures of some entries, which are known by their places in `names`."""

    def __init__(self, names: Sequence[str], pairings: Sequence[Pairing]) -> None:
        self.names, self.hands = names, 0
        # For each entry, by the name of the pairing.
        self._seats: list[dict[str, _Place]] = [{} for _ in names]
        for pairing in pairings:
            tally = pairing.tally()
            self.hands += tally.hands
            for index, entry in enumerate(pairing.entries if tally.blocks else ()):
                self._seats[entry][pairing.name] = _Place(tally, index)
        self._rates = [_average(seats.values()) for seats in self._seats]
        self.order = sorted(range(len(names)), key=lambda entry: -self._score(entry))

    def _score(self, entry: int) -> float:
        """Equal for entries that differ only by the order in which their figures were added."""
        return round(self._rates[entry]["per_100"], 8)

    def lines(self) -> list[Standing]:
        """Best first."""
        is_clear = {above: self._is_clear(above, below) for above, below in pairwise(self.order)}
        return [self._line(entry, is_clear.get(entry, True)) for entry in self.order]

    def _line(self, entry: int, is_clear: bool) -> Standing:
        seats = self._seats[entry]
        counts = [tally.counts[index] for tally, index in seats.values()]
        faults = (
            f"{name}: {first}"
            for name, (tally, index) in seats.items()
            if (first := tally.first_faults[index])
        )
        return {
            "rank": 1 + sum(self._score(other) > self._score(entry) for other in self.order),
            "name": self.names[entry],
            **self._rates[entry],
            "faults": int(sum(each["faults"] for each in counts)),
            "forfeits": int(sum(each["deaths"] for each in counts)),
            "first_fault": next(faults, None),
            "clear_of_next": is_clear,
        }

    def _is_clear(self, above: int, below: int) -> bool:
        """Where they shared a table, one's luck was partly the other's, so the lead is measured there."""
        high, low = self._seats[above], self._seats[below]
        if not high or not low:
            return False
        margins = [
            high[name].tally.per_100(high[name].seat, low[name].seat if name in low else None)[1]
            for name in high
        ]
        margins += [tally.per_100(index)[1] for name, (tally, index) in low.items() if name not in high]
        return self._score(above) - self._score(below) > hypot(*margins) / min(len(high), len(low))

    def against(self, entry: int, rival: int) -> WinRate | None:
        """Its rate at the tables where they both sat."""
        shared = [seat for name, seat in self._seats[entry].items() if name in self._seats[rival]]
        return _average(shared) if shared and entry != rival else None

    def course(self, entry: int, steps: int) -> list[float]:
        """Its winnings from the start, as if all its tables had been played side by side."""
        totals = [0.0] * (steps + 1)
        for tally, index in self._seats[entry].values():
            points = tally.points
            for step in range(steps + 1):
                totals[step] += points[round(step * (len(points) - 1) / steps)][index + 1]
        return totals


def _average(seats: Iterable[_Place]) -> WinRate:
    if not (rates := [tally.per_100(index) for tally, index in seats]):
        return {"per_100": 0, "ci95": None}
    margin = hypot(*(margin for _, margin in rates)) / len(rates)
    return {"per_100": sum(rate for rate, _ in rates) / len(rates), "ci95": None if margin == inf else margin}
