"""Asking a bot for something, and saying plainly what went wrong when it fails."""

import operator
import traceback
from pathlib import Path
from typing import Any

from bots.bot import Bot
from table.errors import Refused
from table.games.interface import Action, Legal, check_action, new_action
from table.text import plain, quoted


class BotFault(Exception):
    """The message names the cause."""


def raised(method: str, error: BaseException) -> BotFault:
    return BotFault(f"{method} raised {describe(error)}")


def as_action(choice: object) -> Action:
    """What a bot's answer stands for, which may yet be illegal."""
    if isinstance(choice, str):
        return new_action((choice, 0))
    if not isinstance(choice, Action) or not isinstance(choice.kind, str):
        raise BotFault(f"act returned {type(choice).__name__}, not an Action or the name of one.")
    try:
        return Action(choice.kind, operator.index(choice.amount))
    except TypeError:
        raise BotFault(
            f"act gave a {type(choice.amount).__name__} amount. Chips are whole numbers."
        ) from None


def decide(bot: Bot, view: Any, legal: Legal) -> Action:
    """The bot's choice, known to be legal."""
    try:
        choice = bot.act(view)
    except (Exception, SystemExit) as error:
        raise raised("act", error) from None
    action = as_action(choice)
    try:
        return Action(action.kind, check_action(action, legal))
    except Refused as refused:
        raise illegal(action, refused) from None


def illegal(action: Action, refused: Refused) -> BotFault:
    amount = f" {action.amount}" if 0 < abs(action.amount) < 10**20 else ""
    return BotFault(f"act chose {quoted(action.kind)}{amount}. {refused}")


def tell_result(bot: Bot, view: Any) -> None:
    try:
        bot.hand_finished(view)
    except (Exception, SystemExit) as error:
        raise raised("hand_finished", error) from None


def describe(error: BaseException) -> str:
    """The exception, and the last line that it passed through in the bot's own file."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if frame.filename[0] != "<"]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {plain(str(error)[:300])}{where}."
