"""What a bot can get wrong, said plainly."""

import operator
import traceback
from pathlib import Path

from table.errors import Refused
from table.games.actions import Action
from table.text import plain, quoted


class BotFault(Exception):
    """Something that a bot did wrong. The message names the cause."""


def as_action(choice: object) -> Action:
    """What a bot's answer stands for, which may yet be illegal."""
    if isinstance(choice, str):
        return Action(choice)
    if not isinstance(choice, Action) or not isinstance(choice.kind, str):
        raise BotFault(f"act returned {type(choice).__name__}, not an Action or the name of one.")
    if type(choice.amount) is int:
        return choice
    try:
        # numpy's integers will do too.
        return Action(choice.kind, operator.index(choice.amount))
    except TypeError:
        raise BotFault(
            f"act gave a {type(choice.amount).__name__} amount. Chips are whole numbers."
        ) from None


def illegal(action: Action, refused: Refused) -> BotFault:
    amount = f" {action.amount}" if 0 < abs(action.amount) < 10**20 else ""
    return BotFault(f"act chose {quoted(action.kind)}{amount}. {refused}")


def describe(error: BaseException) -> str:
    """The exception, and the last line that it passed through in the bot's own file."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if frame.filename[0] != "<"]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {plain(str(error)[:300])}{where}."
