"""What a screen tells the web page around it. `tui/guests/web/static/terminal.js` is the other end.

Each signal travels with the screen's output, as an escape sequence that holds JSON.
"""

import json
from typing import Literal, TypedDict

_SIGNAL = 7770


class Typing(TypedDict):
    """The field that has the keyboard: its column, row, width and height."""

    cells: tuple[int, int, int, int]
    is_empty: bool


class Whereabouts(TypedDict):
    """Where the person is, so that the page can bring them back there."""

    table: str
    doing: Literal["playing", "watching", "cards"]


class Signal(TypedDict, total=False):
    """Any of these. The first two are None when there is no such thing."""

    typing: Typing | None
    whereabouts: Whereabouts | None
    # The format in which to fetch the person's hands.
    download: str
    # Last words, as the screen ends.
    farewell: str


def sequence_for(signal: Signal) -> str:
    # JSON escapes every control character, so no text can end the sequence early.
    return f"\x1b]{_SIGNAL};{json.dumps(signal)}\x1b\\"
