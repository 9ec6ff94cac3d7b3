"""A bot during one sitting, wherever it runs: its decisions, notes and faults are counted."""

from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import NamedTuple

from bots.bot import Bot
from bots.faults import BotFault
from bots.guard import GuardedBot
from bots.scoring.contest import Notes
from bots.spots.way_back import FaultRecord
from table import HoldemView
from table.games.actions import Action, note_on

MOST_TIMEOUTS = 2
FAULTS_KEPT = 3


class SittingReport(NamedTuple):
    """How one bot behaved in one sitting, whose hands count from 0."""

    # What is added up over a match.
    counts: dict[str, float]
    # The first few that differ, and any that ended it.
    faults: list[FaultRecord]
    notes: Notes
    # What it printed, where that is kept.
    output: str = ""


class Contestant(GuardedBot):
    """A new instance of a match's bot, for one sitting, whose hands count from `first_hand`."""

    def __init__(self, bot: Bot, names: Sequence[str], first_hand: int = 0) -> None:
        super().__init__(bot)
        super().meet(dict(enumerate(names, start=1)))
        self._first_hand = first_hand
        self._decisions = self._fault_count = 0
        self._seconds = 0.0
        self._faults: list[FaultRecord] = []
        self.notes: Notes = {}

    @property
    def has_died(self) -> bool:
        """Whether it stopped running while it had hands to play."""
        return False

    def meet(self, names: Mapping[int, str]) -> None:
        """A match's dealer knows the bots only by their seats."""

    def choose(self, number: int, view: object) -> Action:
        self._decisions += 1
        started = perf_counter()
        try:
            action = super().choose(number, view)
        finally:
            self._seconds += perf_counter() - started
        if note := note_on(action):
            self._note(number, view, note)
        return action

    def _note(self, number: int, view: object, note: str) -> None:
        if isinstance(view, HoldemView) and view.legal:
            self.notes.setdefault(number - self._first_hand, {})[len(view.actions)] = note

    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        self._fault_count += 1
        self._note(number, fault.view, f"Fault: {fault}")
        is_new = all(each.cause != str(fault) for each in self._faults)
        if is_new and (len(self._faults) < FAULTS_KEPT or self.has_died):
            self._faults.append(FaultRecord.of(number - self._first_hand, fault))

    def finish(self) -> SittingReport:
        counts = {
            "decisions": self._decisions,
            "seconds": self._seconds,
            "faults": self._fault_count,
            "sittings": 1,
            "deaths": int(self.has_died),
        }
        return SittingReport(counts, self._faults, self.notes)


def too_slow(limit: float, trace: str) -> BotFault:
    return BotFault(f"It took longer than {limit:g} seconds.", trace)
