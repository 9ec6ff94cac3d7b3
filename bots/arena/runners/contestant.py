"""A bot during one sitting: asked under a time limit, with its faults counted."""

import faulthandler
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

from bots.analysis.equity import usual_random
from bots.arena.plan import Plan
from bots.arena.runners.acpc import AcpcBot
from bots.bot import Bot
from bots.faults import BotFault, as_action, raised, tell_result
from bots.loader.find import find_bot, is_file, make_bot
from bots.loader.neighbours import neighbours_of
from table.bot_names import is_acpc
from table.games.interface import Action

TIMEOUTS_TO_BENCH = 2
# A bot that ignores the time-out for this long takes its whole process down.
GRACE_S = 3

_loaded: dict[tuple[str, str], type[Bot]] = {}


class TimeIsUp(BaseException):
    """Not an Exception, so that a bot's own `except Exception` cannot swallow it."""


def _benched(view: object) -> None:
    raise TimeIsUp


def _load_once(spec: str, plan: Plan) -> type[Bot]:
    if (key := (spec, plan.game.name)) not in _loaded:
        if is_file(spec):
            usual_random.set(plan.random("loading"))
        _loaded[key] = find_bot(*key)
    return _loaded[key]


class Contestant:
    def __init__(self, plan: Plan, index: int, block: int, sitting: int) -> None:
        spec = plan.bots[index]
        self._neighbours = neighbours_of(Path(spec)) if is_file(spec) else None
        self._equity_random = plan.random("equity", index, block, sitting)
        if is_acpc(spec):
            self.bot: Bot = AcpcBot(spec)
        else:
            kind = _load_once(spec, plan)
            self._prepare()
            self.bot = make_bot(kind, plan.random("bot", index, block, sitting))
        self.wants_results = type(self.bot).hand_finished is not Bot.hand_finished
        self.decisions = self.faults = self.timeouts = 0
        self.seconds = 0.0
        # The hand within the sitting, and the cause.
        self.first_fault: tuple[int, str] | None = None
        self.asked_at = 0.0
        self._limit = plan.time_limit
        self._act: Callable[[Any], Any] = self.bot.act

    def _prepare(self) -> None:
        """Bots from files share a process, so before one runs it gets its own modules and chances back."""
        if self._neighbours:
            self._neighbours.enter()
            usual_random.set(self._equity_random)

    def decide(self, view: Any, hand: int) -> Action | None:
        """None after a fault. `hand` counts from 0 within the sitting."""
        self.decisions += 1
        self._prepare()
        try:
            started = self.asked_at = perf_counter()
            choice = self._act(view)
            self.asked_at = 0
        except (Exception, SystemExit, TimeIsUp) as error:
            self.asked_at = 0
            self.fault(error if isinstance(error, TimeIsUp) else raised("act", error), hand)
            return None
        finally:
            self.seconds += perf_counter() - started
        # The usual answer, without the cost of a call.
        if type(choice) is Action and type(choice.amount) is int and type(choice.kind) is str:
            return choice
        try:
            return as_action(choice)
        except BotFault as fault:
            self.fault(fault, hand)
            return None

    def tell(self, view: Any, hand: int) -> None:
        self._prepare()
        try:
            self.asked_at = perf_counter()
            if self.timeouts < TIMEOUTS_TO_BENCH:
                tell_result(self.bot, view)
            self.asked_at = 0
        except (BotFault, TimeIsUp) as fault:
            self.asked_at = 0
            self.fault(fault, hand)

    def fault(self, fault: BaseException, hand: int) -> None:
        self.faults += 1
        self.timeouts += isinstance(fault, TimeIsUp)
        self.first_fault = self.first_fault or (hand, str(fault))
        if self.timeouts >= TIMEOUTS_TO_BENCH:
            self._act = _benched

    def check_clock(self) -> None:
        if self.asked_at and perf_counter() - self.asked_at > self._limit:
            raise TimeIsUp(f"It took longer than {self._limit:g} seconds.")

    def report(self) -> dict[str, Any]:
        if isinstance(self.bot, AcpcBot):
            self.bot.close()
        return {
            "decisions": self.decisions,
            "seconds": self.seconds,
            "faults": self.faults,
            "deaths": int(isinstance(self.bot, AcpcBot) and self.bot.died),
            "first": self.first_fault,
        }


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


def unpack(plan: Plan, folder: Path) -> tuple[str, ...]:
    """On another machine: write the bots' files here, and say where they now are."""
    bots = []
    for number, bot in enumerate(plan.bots):
        for name, source in plan.sources.get(bot, {}).items():
            file = folder / str(number) / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        bots.append(str(folder / str(number) / Path(bot).name) if bot in plan.sources else bot)
    return tuple(bots)
