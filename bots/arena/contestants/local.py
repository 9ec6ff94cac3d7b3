"""A contestant whose bot runs in this process, and the clock that interrupts it."""

import faulthandler
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import perf_counter
from types import FrameType
from typing import NamedTuple

from bots.analysis.equity import usual_random
from bots.arena.contestants.acpc import AcpcBot
from bots.arena.contestants.contestant import MOST_TIMEOUTS, Contestant, SittingReport, too_slow
from bots.bot import Bot
from bots.faults import BotFault, trace_of
from bots.guard import Method
from bots.loader.find import find_bot, make_bot
from bots.loader.games import check_plays
from bots.loader.neighbours import neighbours_of
from bots.scoring.plan import Maker, Plan
from table.bot_names import is_acpc, is_file
from table.games.interface import AnyGame

# A bot that ignores the time-out for this long takes its whole process down.
INTERRUPTED_WITHIN_S = 3
# The variables of any process that a match starts.
# One thread each, or processes would fight over the cores. Sets keep one order, so that seeds repeat.
STEADY = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}

_loaded: dict[tuple[str, str], type[Bot]] = {}


class TimeIsUp(BaseException):
    """A decision has taken too long. A bot's own `except Exception` cannot catch this."""


class Briefing(NamedTuple):
    """All that it takes to seat one bot for one sitting. It leaves out the seed, which is the deck."""

    bot: str
    maker: Maker | None
    name: str
    names: Sequence[str]
    game: AnyGame
    time_limit: float
    own_random: Random
    # What `equity` draws from while the bot's file loads, and afterwards.
    loading_random: Random
    equity_random: Random

    @property
    def start_limit(self) -> float:
        """The seconds that an isolated bot has to be loaded and made."""
        return max(10, 10 * self.time_limit)

    @classmethod
    def of(cls, plan: Plan, index: int, block: int, sitting: int) -> "Briefing":
        return cls(
            plan.bots[index], plan.makers.get(index), plan.names[index], plan.names, plan.game,
            plan.time_limit, plan.random("bot", index, block, sitting), plan.random("loading"),
            plan.random("equity", index, block, sitting),
        )  # fmt: skip


class LocalContestant(Contestant):
    """It is timed only inside `clock_on`."""

    def __init__(self, briefing: Briefing, first_hand: int = 0) -> None:
        self._briefing = briefing
        self._neighbours = neighbours_of(Path(briefing.bot)) if is_file(briefing.bot) else None
        self._timeouts = 0
        self._asked_at: float | None = None
        super().__init__(self._new_bot(briefing), briefing.names, first_hand)

    def _new_bot(self, briefing: Briefing) -> Bot:
        if is_acpc(briefing.bot):
            return AcpcBot(briefing.bot)
        maker = briefing.maker or _load_once(briefing)
        self._enter()
        bot = make_bot(maker, briefing.own_random)
        check_plays(type(bot), briefing.name, briefing.game)
        return bot

    def _enter(self) -> None:
        """Bots share a process, so before one runs it gets its own modules and chances back."""
        if self._neighbours:
            self._neighbours.enter()
        usual_random.set(self._briefing.equity_random)

    @property
    def has_died(self) -> bool:
        return isinstance(self.bot, AcpcBot) and self.bot.died

    def call(self, method: Method, view: object) -> object:
        if self._timeouts >= MOST_TIMEOUTS:
            if method == "act":
                raise BotFault("It ran out of time too often, and is asked no more.")
            return None
        self._enter()
        try:
            try:
                self._asked_at = perf_counter()
                return super().call(method, view)
            finally:
                self._asked_at = None
        # The timer's signal can raise this at any line above, the last included.
        except TimeIsUp as late:
            self._asked_at, self._timeouts = None, self._timeouts + 1
            raise too_slow(self._briefing.time_limit, trace_of(late)) from None

    def check_clock(self) -> None:
        if self._asked_at and perf_counter() - self._asked_at > self._briefing.time_limit:
            raise TimeIsUp("It was here when its time ran out.")

    def finish(self) -> SittingReport:
        if isinstance(self.bot, AcpcBot):
            self.bot.close()
        return super().finish()


def _load_once(briefing: Briefing) -> type[Bot]:
    if (key := (briefing.bot, briefing.game.name)) not in _loaded:
        usual_random.set(briefing.loading_random)
        _loaded[key] = find_bot(*key)
    return _loaded[key]


@contextmanager
def clock_on(contestants: Sequence[LocalContestant], limit: float) -> Iterator[None]:
    """One repeating timer, not one for each decision. Only for the main thread of a process of our own."""

    def look(number: int, frame: FrameType | None) -> None:
        for contestant in contestants:
            contestant.check_clock()
        faulthandler.dump_traceback_later(limit + INTERRUPTED_WITHIN_S, exit=True)

    look(0, None)
    before = signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, *[min(0.25, limit / 4)] * 2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
        faulthandler.cancel_dump_traceback_later()
