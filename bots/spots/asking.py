"""Asking a bot about a saved hand, in this process, where a debugger can stop it."""

import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bots.bot import Bot
from bots.faults import BotFault, illegal
from bots.guard import GuardedBot, Hook
from bots.spots.saved import Decision, PlayedHand
from table import Action
from table.errors import Refused
from table.games.actions import check_action, note_on


class Opinion(NamedTuple):
    """What a bot says of a decision, whose number is from 1."""

    number: int
    decision: Decision
    # None after a fault.
    action: Action | None


def end_if_debugger_quit(failure: Exception) -> None:
    """pdb quits by raising something inside the bot, which is no fault of the bot's."""
    frames = traceback.extract_tb(failure.__context__.__traceback__) if failure.__context__ else []
    if frames and Path(frames[-1].filename).name in ("bdb.py", "pdb.py"):
        raise SystemExit(0)


class Interview(GuardedBot):
    """A new instance is led through the hand as it was played, whatever it would have done."""

    def __init__(self, bot: Bot, hand: PlayedHand) -> None:
        super().__init__(bot)
        self.meet(hand.dealt.names)
        self._hand = hand
        self.faults: list[BotFault] = []

    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        end_if_debugger_quit(fault)
        self.faults.append(fault)

    def opinions(self, only: int | None = None) -> Iterator[Opinion]:
        """For `only` one, it still sees those before, since it may remember them."""
        decisions = list(enumerate(self._hand.decisions, start=1))
        with self._unheard() if only else nullcontext():
            self._tell("hand_started", self._hand.dealt)
            for _, decision in decisions[: only - 1] if only else ():
                self._ask(decision)
        for number, decision in [decisions[only - 1]] if only else decisions:
            yield Opinion(number, decision, self._ask(decision))
        if self._hand.finished and not only:
            self._tell("hand_finished", self._hand.finished)

    def _tell(self, hook: Hook, view: object) -> None:
        if hook in self.hooks:
            self.tell(0, hook, view)

    def _ask(self, decision: Decision) -> Action | None:
        legal = dict(decision.view.legal)
        try:
            action = self.choose(0, replace(decision.view, legal=dict(legal)))
            return Action(action.kind, check_action(action, legal)).with_note(note_on(action))
        except Refused as refused:
            self.report(0, illegal(action, refused))
        except BotFault as fault:
            self.report(0, fault)
        return None

    @contextmanager
    def _unheard(self) -> Iterator[None]:
        """Its breakpoints, its faults and what it prints are of no interest yet."""
        hook, sys.breakpointhook = sys.breakpointhook, lambda *args, **more: None
        try:
            with redirect_stdout(io.StringIO()):
                yield
        finally:
            sys.breakpointhook = hook
            self.faults.clear()
