"""What a bot can get wrong, said plainly."""

import operator
import traceback
from pathlib import Path

from table.errors import Refused
from table.games.actions import Action, note_on
from table.text import plain, plain_lines, quoted

LONGEST_TRACE = 8000


class BotFault(Exception):
    """Something that a bot did wrong. The message names the cause."""

    def __init__(self, cause: str, trace: str = "") -> None:
        super().__init__(cause)
        # Python's traceback, if the bot raised something.
        self.trace = trace
        # What the bot was being shown.
        self.view: object = None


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
        return Action(choice.kind, operator.index(choice.amount)).with_note(note_on(choice))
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


def trace_of(error: BaseException) -> str:
    """Its traceback, from where it enters the bot's own code."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").startswith(("bots.", "importlib.")):
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames or error.__traceback__)
    return plain_lines("".join(lines)[-LONGEST_TRACE:]).rstrip()
