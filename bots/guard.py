"""Asking a bot. Every bot is asked through here, at a live table or in a match."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Literal, Protocol, get_args

from bots.bot import Bot
from bots.faults import BotFault, as_action, describe, illegal, trace_of
from table import BlackjackView, HoldemView
from table.errors import Refused
from table.games.actions import RUN_ONCE, RUN_TWICE, Action
from table.games.interface import OptIn
from table.games.log import BlindKind

Hook = Literal["hand_started", "hand_finished"]
Method = Literal["act", Hook]
_FORCED_BETS = ("ante", *get_args(BlindKind))


class Playable(Protocol):
    """As much of a hand as a turn needs: the rules' own `Hand`, or a stand-in for one at a dealer."""

    @property
    def question(self) -> OptIn | None: ...

    def view(self, seat: int) -> object: ...

    def default(self, seat: int) -> Action: ...

    def apply(self, seat: int, action: Action) -> None: ...


class GuardedBot(ABC):
    """A bot whose faults are reported, and cost it no more than the default action."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        # Most bots have none, and no view need be made for them.
        self.hooks = hooks_of(bot)
        self._names: Mapping[int, str] = {}

    @abstractmethod
    def report(self, number: int, fault: BotFault, instead: Action | None = None) -> None:
        """`number` is the hand's. `instead` is what is played for it, where the fault was in a decision."""

    def meet(self, names: Mapping[int, str]) -> None:
        """Who is dealt in, by seat. The rules know nobody's name."""
        self._names = names

    def take_turn(self, number: int, hand: Playable, seat: int) -> None:
        if hand.question:
            # It changes nobody's share, so there is nothing for `act` to weigh.
            hand.apply(seat, RUN_TWICE if self.bot.runs_it_twice is True else RUN_ONCE)
            return
        view = hand.view(seat)
        try:
            action = self.choose(number, view)
            try:
                hand.apply(seat, action)
            except Refused as refused:
                if refused.code in ("illegal_action", "bad_amount"):
                    raise illegal(action, refused) from None
                raise
        except BotFault as fault:
            fault.view = view
            self.report(number, fault, hand.default(seat))
            hand.apply(seat, hand.default(seat))

    def choose(self, number: int, view: object) -> Action:
        return as_action(self.call("act", view))

    def tell(self, number: int, hook: Hook, view: object) -> None:
        """For `hand_started`, any view of the hand will do."""
        view = _at_the_deal(view) if hook == "hand_started" else view
        try:
            self.call(hook, view)
        except BotFault as fault:
            fault.view = view
            self.report(number, fault)

    def call(self, method: Method, view: object) -> object:
        if type(view) is HoldemView:
            view.names = dict(self._names)
        try:
            return getattr(self.bot, method)(view)
        except BotFault:
            raise
        except (Exception, SystemExit) as error:
            raise BotFault(f"{method} raised {describe(error)}", trace_of(error)) from None


def hooks_of(bot: Bot) -> set[Hook]:
    hooks: set[Hook] = set()
    if getattr(bot.hand_finished, "__func__", None) is not Bot.hand_finished:
        hooks.add("hand_finished")
    # An older bot may use this name for something else, such as a flag.
    if inspect.ismethod(getattr(bot, "hand_started", None)):
        with suppress(TypeError):
            inspect.signature(bot.hand_started).bind("view")
            hooks.add("hand_started")
    return hooks


def _at_the_deal(view: object) -> object:
    """Over the bus, a bot may first hear of a hand when others have acted."""
    if isinstance(view, BlackjackView):
        return view._replace(legal={})
    assert isinstance(view, HoldemView)
    posted = tuple(takewhile(lambda event: event.kind in _FORCED_BETS, view.actions))
    return replace(view, board=(), street="preflop", legal={}, actions=posted)
