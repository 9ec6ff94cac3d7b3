"""A bot during one sitting: asked under a time limit, with its faults counted."""

import faulthandler
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import NamedTuple

from bots.analysis.equity import usual_random
from bots.arena.runners.acpc import AcpcBot
from bots.bot import Bot
from bots.faults import BotFault
from bots.guard import GuardedBot, Method
from bots.loader.find import find_bot, make_bot
from bots.loader.neighbours import Neighbours, neighbours_of
from bots.scoring.plan import Plan
from table.bot_names import is_acpc, is_file
from table.games.actions import Action

TIMEOUTS_TO_BENCH = 2
# A bot that ignores the time-out for this long takes its whole process down.
GRACE_S = 3

_loaded: dict[tuple[str, str], type[Bot]] = {}


class TimeIsUp(BaseException):
    """A decision has taken too long. A bot's own `except Exception` cannot catch this."""


class SittingReport(NamedTuple):
    """How one bot behaved in one sitting."""

    # Its decisions, seconds, faults and deaths.
    counts: dict[str, float]
    # The hand within the sitting, from 0, and the cause.
    first_fault: tuple[int, str] | None


def _load_once(spec: str, plan: Plan) -> type[Bot]:
    if (key := (spec, plan.game.name)) not in _loaded:
        if is_file(spec):
            usual_random.set(plan.random("loading"))
        _loaded[key] = find_bot(*key)
    return _loaded[key]


class Contestant(GuardedBot):
    """A new instance of a match's bot, for one sitting, whose hands count from `first_hand`."""

    def __init__(self, plan: Plan, index: int, block: int, sitting: int, first_hand: int = 0) -> None:
        spec = plan.bots[index]
        self._neighbours = neighbours_of(Path(spec)) if is_file(spec) else None
        self._equity_random = plan.random("equity", index, block, sitting)
        if is_acpc(spec):
            super().__init__(AcpcBot(spec))
        else:
            kind = _load_once(spec, plan)
            if self._neighbours:
                self._enter(self._neighbours)
            super().__init__(make_bot(kind, plan.random("bot", index, block, sitting)))
        self._limit, self._first_hand = plan.time_limit, first_hand
        self._decisions = self._faults = self._timeouts = 0
        self._seconds = 0.0
        self._first_fault: tuple[int, str] | None = None
        self._asked_at: float | None = None

    def _enter(self, neighbours: Neighbours) -> None:
        """Bots from files share a process, so before one runs it gets its own modules and chances back."""
        neighbours.enter()
        usual_random.set(self._equity_random)

    def call(self, method: Method, view: object) -> object:
        is_decision = method == "act"
        self._decisions += is_decision
        if self._timeouts >= TIMEOUTS_TO_BENCH:
            if is_decision:
                raise BotFault("It ran out of time too often, and is asked no more.")
            return None
        if self._neighbours:
            self._enter(self._neighbours)
        started = perf_counter()
        try:
            try:
                self._asked_at = started
                return super().call(method, view)
            finally:
                self._asked_at = None
        # The timer's signal can raise this at any line above, the last included.
        except TimeIsUp:
            self._asked_at, self._timeouts = None, self._timeouts + 1
            raise BotFault(f"It took longer than {self._limit:g} seconds.") from None
        finally:
            if is_decision:
                self._seconds += perf_counter() - started

    def check_clock(self) -> None:
        if self._asked_at and perf_counter() - self._asked_at > self._limit:
            raise TimeIsUp

    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        self._faults += 1
        self._first_fault = self._first_fault or (number - self._first_hand, str(fault))

    def finish(self) -> SittingReport:
        died = False
        if isinstance(self.bot, AcpcBot):
            self.bot.close()
            died = self.bot.died
        counts = {
            "decisions": self._decisions,
            "seconds": self._seconds,
            "faults": self._faults,
            "deaths": int(died),
        }
        return SittingReport(counts, self._first_fault)


@contextmanager
def clock_on(contestants: list[Contestant], limit: float) -> Iterator[None]:
    """One repeating timer, not one for each decision. Only for the main thread of a process of our own."""

    def look(number: int, frame: FrameType | None) -> None:
        for contestant in contestants:
            contestant.check_clock()
        faulthandler.dump_traceback_later(limit + GRACE_S, exit=True)

    look(0, None)
    before = signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, *[min(0.25, limit / 4)] * 2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
        faulthandler.cancel_dump_traceback_later()
