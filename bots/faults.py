"""What a bot can get wrong, said plainly."""

import operator
import sys
import traceback
from pathlib import Path

from table.errors import Refused
from table.games.actions import Action, note_on
from table.text import plain, plain_lines, quoted

LONGEST_TRACE = 8000
_PLUMBING = (
    "<frozen importlib",
    *(str(Path(__file__).with_name(name)) for name in ("guard.py", "faults.py", "loader", "arena")),
)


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


def refuse_breakpoints() -> None:
    """For a process with no keyboard. The fault that follows leads to one that has."""

    def refuse(*args: object, **more: object) -> None:
        raise RuntimeError("breakpoint() stops only in holecard ask")

    sys.breakpointhook = refuse


def describe(error: BaseException) -> str:
    """The exception, and the last line that it passed through in the bot's own file."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)[1:] if frame.filename[0] != "<"]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    where = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {plain(str(error)[:300])}{where}."


def trace_of(error: BaseException) -> str:
    """Its traceback, without the code that loads, asks and times a bot."""
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [frame for frame in told.stack if not frame.filename.startswith(_PLUMBING)]
    return plain_lines("".join(told.format())[-LONGEST_TRACE:]).rstrip()
