"""What a screen tells the web page around it. `tui/guests/web/static/page.js` is the other end.

Each signal travels with the screen's output, as an escape sequence that holds JSON.
"""

import json
from collections.abc import Callable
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


class Located:
    """A screen that a page can be brought back to."""

    @property
    def whereabouts(self) -> Whereabouts:
        raise NotImplementedError


class Signal(TypedDict, total=False):
    """Any of these. The first two are None when there is no such thing."""

    typing: Typing | None
    whereabouts: Whereabouts | None
    # The format in which to fetch the person's hands.
    download: str
    # Last words, as the screen ends.
    farewell: str


class WebPage:
    """The page around a guest's screen. It is told only what has changed."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._told = Signal()

    def follow(self, typing: Typing | None, whereabouts: Whereabouts | None) -> None:
        if (now := Signal(typing=typing, whereabouts=whereabouts)) != self._told:
            self._told = now
            self._write(sequence_for(now))

    def download(self, format: str) -> None:
        self._write(sequence_for({"download": format}))


def sequence_for(signal: Signal) -> str:
    # JSON escapes every control character, so no text can end the sequence early.
    return f"\x1b]{_SIGNAL};{json.dumps(signal)}\x1b\\"
