"""What a bot's process says to the referee: one line of JSON for its briefing, and one for each view."""

import json
from dataclasses import dataclass
from typing import Annotated

from bots.faults import LONGEST_TRACE
from table.errors import Refused
from table.validation import Field, flag, read_shape, text

LONGEST_ANSWER = 200_000
_AMOUNT = Field("a whole number", lambda amount: type(amount) is int)


@dataclass(frozen=True)
class Answer:
    """An action or a fault, and what the bot takes part in. The bot itself could have written any of it."""

    kind: Annotated[str, text(100)] = ""
    amount: Annotated[int, _AMOUNT] = 0
    note: Annotated[str, text(1000)] = ""

    fault: Annotated[str, text(1000)] = ""
    trace: Annotated[str, text(2 * LONGEST_TRACE)] = ""
    # Whether the fault leaves it unable to play on.
    is_fatal: Annotated[bool, flag()] = False

    hand_started: Annotated[bool, flag()] = False
    hand_finished: Annotated[bool, flag()] = False
    runs_it_twice: Annotated[bool, flag()] = False


def write_answer(answer: Answer) -> bytes:
    return json.dumps({key: value for key, value in vars(answer).items() if value}).encode() + b"\n"


def read_answer(line: bytes) -> Answer | None:
    try:
        fields = json.loads(line)
        return read_shape(fields, Answer) if type(fields) is dict else None
    except (ValueError, RecursionError, Refused):
        return None
