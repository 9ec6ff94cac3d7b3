"""A contestant whose bot is in another process, and the rule by which it forfeits a sitting."""

import time
from pathlib import PurePath
from typing import Any, get_args

from bots.arena.contestants.contestant import MOST_TIMEOUTS, Contestant, SittingReport, too_slow
from bots.arena.contestants.local import INTERRUPTED_WITHIN_S, Briefing
from bots.arena.isolation.answers import Answer
from bots.arena.isolation.dependencies import install
from bots.arena.isolation.process import BotProcess, Forfeit
from bots.bot import Bot
from bots.faults import BotFault
from bots.guard import Hook, Method
from bots.scoring.plan import Isolation, Plan
from bots.spots.way_back import FaultRecord
from table.errors import Refused
from table.games.actions import Action
from table.text import plain, plain_lines

# In either game, the way out of a hand that risks nothing more.
_GIVING_UP = ("fold", "pass", "decline", "stand")


class _StandIn(Bot):
    """Passes each view down the line, and times the answer by the referee's own clock."""

    def __init__(self, briefing: Briefing) -> None:
        self._briefing, self._timeouts = briefing, 0
        self._process: BotProcess | None = None

    def start(self, isolation: Isolation) -> set[Hook]:
        if isolation.unfit:
            raise Forfeit(isolation.unfit)
        limit = self._briefing.start_limit
        try:
            self._process = BotProcess(isolation)
            answer = self._heed(self._process.ask(self._briefing, limit))
        except Refused as refused:
            raise Refused(refused.code, f"{self._briefing.name} cannot be started. {refused}") from None
        except TimeoutError:
            raise Forfeit(f"It took longer than {limit:g} seconds to start.") from None
        return {hook for hook in get_args(Hook) if getattr(answer, hook)}

    def act(self, view: Any) -> Action:
        answer = self._ask("act", view)
        return Action(answer.kind, answer.amount).with_note(answer.note)

    def hand_started(self, view: Any) -> None:
        self._ask("hand_started", view)

    def hand_finished(self, view: Any) -> None:
        self._ask("hand_finished", view)

    def _ask(self, method: Method, view: object) -> Answer:
        assert self._process
        limit, started = self._briefing.time_limit, time.monotonic()
        try:
            # Its own process gives up first, with a traceback, unless the bot has seen to that.
            answer = self._process.ask((method, view), limit + INTERRUPTED_WITHIN_S + 1)
        except TimeoutError:
            raise Forfeit("It hung, and could not be interrupted.") from None
        except Forfeit:
            if time.monotonic() - started > limit + INTERRUPTED_WITHIN_S - 0.5:
                raise Forfeit("It hung, and could not be interrupted.") from None
            raise
        if time.monotonic() - started <= limit:
            return self._heed(answer)
        self._timeouts += 1
        if self._timeouts < MOST_TIMEOUTS:
            raise too_slow(limit, self._tidy(answer.trace))
        raise Forfeit(f"It took longer than {limit:g} seconds again.", self._tidy(answer.trace))

    def _heed(self, answer: Answer) -> Answer:
        self.runs_it_twice = answer.runs_it_twice
        if answer.fault:
            kind = Forfeit if answer.is_fatal else BotFault
            raise kind(plain(self._tidy(answer.fault)), self._tidy(answer.trace))
        return answer

    def _tidy(self, text: str) -> str:
        """With its files named as its author knows them."""
        if self._process and (folder := self._process.folder):
            text = text.replace(f"{folder}/", "").removeprefix(f"{PurePath(folder).name}/")
        return plain_lines(text).rstrip()

    def close(self) -> str:
        """Returns what it printed."""
        output = self._tidy(self._process.close()) if self._process else ""
        self._process = None
        return output and f"{output}\n"


class IsolatedContestant(Contestant):
    """Once it has forfeited, it gives up every hand that is left. A bot could choose that anyway."""

    def __init__(self, briefing: Briefing, isolation: Isolation) -> None:
        self._stand_in = _StandIn(briefing)
        super().__init__(self._stand_in, briefing.names)
        self._has_forfeited, self._output = False, ""
        try:
            self.hooks = self._stand_in.start(isolation)
        except BotFault as fault:
            self.report(0, Forfeit(str(fault), fault.trace))
        except BaseException:
            self._stand_in.close()
            raise

    @property
    def has_died(self) -> bool:
        return self._has_forfeited

    def choose(self, number: int, view: Any) -> Action:
        if not self._has_forfeited:
            try:
                return super().choose(number, view)
            except Forfeit as forfeit:
                forfeit.view = view
                self.report(number, forfeit)
        self._note(number, view, "Forfeited")
        return Action(next(kind for kind in _GIVING_UP if kind in view.legal))

    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        if isinstance(fault, Forfeit):
            self._has_forfeited, self.hooks, self._output = True, set(), self._stand_in.close()
        super().report(number, fault, instead)

    def finish(self) -> SittingReport:
        return super().finish()._replace(output=self._output + self._stand_in.close())


def try_out(plan: Plan, index: int) -> SittingReport:
    """Start a bot, and deal it nothing. It has a fault only if it could not start."""
    isolation = plan.isolated[index]
    try:
        install(isolation.requirements, wheels_only=isolation.sandbox)
    except Refused as refused:
        # If they fail later on, that is the machine's fault, and no forfeit.
        return SittingReport({}, [FaultRecord(0, refused.advice)], {})
    return IsolatedContestant(Briefing.of(plan, index, 0, 0), isolation).finish()
