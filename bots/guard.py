"""Asking a bot. Every bot is asked through here, at a live table or in a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal

from bots.bot import Bot
from bots.faults import BotFault, as_action, describe, illegal
from table.errors import Refused
from table.games.actions import Action, Legal, check_action


class GuardedBot(ABC):
    """A bot whose faults are reported, and cost it no more than the default action."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        # Most bots do not, and no view need be made for them.
        self.wants_results = getattr(bot.hand_finished, "__func__", None) is not Bot.hand_finished

    @abstractmethod
    def report(self, hand: int, fault: BotFault, instead: Action | None = None) -> None:
        """`instead` is what is played for it, where the fault was in a decision."""

    def take_turn(
        self, hand: int, view: object, legal: Legal, default: Action, play: Callable[[Action], None]
    ) -> None:
        try:
            _play_legally(as_action(self.call("act", view)), legal, play)
        except BotFault as fault:
            self.report(hand, fault, default)
            play(default)

    def see_result(self, hand: int, view: object) -> None:
        try:
            self.call("hand_finished", view)
        except BotFault as fault:
            self.report(hand, fault)

    def call(self, method: Literal["act", "hand_finished"], view: object) -> object:
        try:
            return getattr(self.bot, method)(view)
        except (Exception, SystemExit) as error:
            raise BotFault(f"{method} raised {describe(error)}") from None


def _play_legally(action: Action, legal: Legal, play: Callable[[Action], None]) -> None:
    try:
        play(Action(action.kind, check_action(action, legal)))
    except Refused as refused:
        # A game can refuse an amount that is in range, such as a bet that is not a multiple of its step.
        if refused.code in ("illegal_action", "bad_amount"):
            raise illegal(action, refused) from None
        raise
