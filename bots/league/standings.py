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
    mostly_forfeited: bool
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
        self._places: list[dict[str, _Place]] = [{} for _ in names]
        for pairing in pairings:
            tally = pairing.tally()
            self.hands += tally.hands
            for seat, entry in enumerate(pairing.entries if tally.blocks else ()):
                self._places[entry][pairing.name] = _Place(tally, seat)
        self._rates = [_average(places.values()) for places in self._places]
        self._forfeits = [self._count(entry, "deaths") for entry in range(len(names))]
        sittings = [self._count(entry, "sittings") for entry in range(len(names))]
        # Giving up every hand loses less than playing badly does, and must not earn a better place.
        self._is_last = [2 * lost > all_told for lost, all_told in zip(self._forfeits, sittings, strict=True)]
        self.order = sorted(range(len(names)), key=self._merit, reverse=True)

    def _count(self, entry: int, what: str) -> int:
        return int(sum(tally.counts[seat][what] for tally, seat in self._places[entry].values()))

    def _merit(self, entry: int) -> tuple[bool, float]:
        return not self._is_last[entry], self._score(entry)

    def _score(self, entry: int) -> float:
        """Equal for entries that differ only by the order in which their figures were added."""
        return round(self._rates[entry]["per_100"], 8)

    def lines(self) -> list[Standing]:
        """Best first."""
        is_clear = {above: self._is_clear(above, below) for above, below in pairwise(self.order)}
        return [self._line(entry, is_clear.get(entry, True)) for entry in self.order]

    def _line(self, entry: int, is_clear: bool) -> Standing:
        places = self._places[entry]
        faults = (
            f"{name}: {first}"
            for name, (tally, seat) in places.items()
            if (first := tally.first_faults[seat])
        )
        return {
            "rank": 1 + sum(self._merit(other) > self._merit(entry) for other in self.order),
            "name": self.names[entry],
            **self._rates[entry],
            "faults": self._count(entry, "faults"),
            "forfeits": self._forfeits[entry],
            "mostly_forfeited": self._is_last[entry],
            "first_fault": next(faults, None),
            "clear_of_next": is_clear,
        }

    def _is_clear(self, above: int, below: int) -> bool:
        """Where they shared a table, one's luck was partly the other's, so the lead is measured there."""
        high, low = self._places[above], self._places[below]
        if self._is_last[above] != self._is_last[below]:
            return True
        if not high or not low:
            return False
        margins = [
            high[name].tally.per_100(high[name].seat, low[name].seat if name in low else None)[1]
            for name in high
        ]
        margins += [tally.per_100(seat)[1] for name, (tally, seat) in low.items() if name not in high]
        return self._score(above) - self._score(below) > hypot(*margins) / min(len(high), len(low))

    def against(self, entry: int, rival: int) -> WinRate | None:
        """Its rate at the tables where they both sat."""
        shared = [place for name, place in self._places[entry].items() if name in self._places[rival]]
        return _average(shared) if shared and entry != rival else None

    def course(self, entry: int, steps: int) -> list[float]:
        """Its winnings from the start, as if all its tables had been played side by side."""
        totals = [0.0] * (steps + 1)
        for tally, seat in self._places[entry].values():
            points = tally.points
            for step in range(steps + 1):
                totals[step] += points[round(step * (len(points) - 1) / steps)][seat + 1]
        return totals


def _average(places: Iterable[_Place]) -> WinRate:
    if not (rates := [tally.per_100(seat) for tally, seat in places]):
        return {"per_100": 0, "ci95": None}
    margin = hypot(*(margin for _, margin in rates)) / len(rates)
    return {"per_100": sum(rate for rate, _ in rates) / len(rates), "ci95": None if margin == inf else margin}
