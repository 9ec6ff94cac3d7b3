"""Asking a bot for something, and saying plainly what went wrong when it fails."""

import operator
import traceback
from pathlib import Path
from typing import Any

from bots.bot import Bot
from table.game import Action, Legal, check_action
from table.refused import Refused
from table.text import plain, quoted


class BotFault(Exception):
    """The message names the cause."""


def ask(bot: Bot, view: Any) -> Action:
    """The bot's choice, which may yet be illegal."""
    try:
        choice: object = bot.act(view)
    except (Exception, SystemExit) as error:
        raise BotFault(f"act raised {describe(error)}") from None
    if type(choice) is Action and type(choice.amount) is int and type(choice.kind) is str:
        return choice
    if isinstance(choice, str):
        return Action(choice)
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
    action = ask(bot, view)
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
        raise BotFault(f"hand_finished raised {describe(error)}") from None


def describe(error: BaseException) -> str:
    """The exception, and the last line that it passed through in the bot's own file."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if frame.filename[0] != "<"]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {plain(str(error)[:300])}{where}."
