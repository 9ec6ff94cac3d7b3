"""What the page sends. On the socket, it speaks as textual-serve's terminal does."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from table.errors import Refused
from table.validation import matching, one_of, read_shape, text, whole
from tui.guests.request import GuestRequest
from tui.visit.invitation import Purpose

LONGEST_MESSAGE = 32 * 1024
_PURPOSE = one_of("play", "watch", default="play")
_CELLS = matching(r"[0-9]{1,4}", "a number of cells", default="0")


class Entering(TypedDict):
    """The form that is posted before each connection. The code is empty once it has been accepted."""

    purpose: Annotated[Purpose, _PURPOSE]
    code: Annotated[str, text(200, default="")]


class Connecting(TypedDict):
    """The socket's query. With `doing`, the page has been at that table, and wants to be there again."""

    purpose: Annotated[Purpose, _PURPOSE]
    width: Annotated[str, _CELLS]
    height: Annotated[str, _CELLS]
    table: Annotated[str, text(200, default="")]
    doing: Annotated[
        Literal["playing", "watching", "cards", ""], one_of("playing", "watching", "cards", default="")
    ]


def request_in(query: Connecting) -> GuestRequest:
    doing = query["doing"] if query["table"] else ""
    return GuestRequest(
        table=query["table"] if doing or query["purpose"] == "watch" else "",
        watching=doing in ("watching", "cards"),
        cards=doing == "cards",
        resuming=bool(doing),
    )


@dataclass
class Typed:
    """`["stdin", text]`"""

    keys: bytes


@dataclass
class Resized:
    """`["resize", {"width": columns, "height": rows}]`"""

    width: Annotated[int, whole(0, 9999)]
    height: Annotated[int, whole(0, 9999)]


@dataclass
class Pinged:
    """`["ping", text]`, which is answered with `["pong", text]`."""

    text: str


def read_message(sent: str) -> Typed | Resized | Pinged | None:
    """None for anything else."""
    with suppress(ValueError, RecursionError, Refused):
        match json.loads(sent):
            case ["stdin", str(keys)]:
                return Typed(keys.encode(errors="ignore"))
            case ["resize", dict(size)]:
                return read_shape(size, Resized)
            case ["ping", str(token)]:
                return Pinged(token[:40])
    return None


class Ending(TypedDict):
    """The last thing that the page is sent, as `["end", …]`. The code is the one that ssh would exit with."""

    reason: str
    code: int
