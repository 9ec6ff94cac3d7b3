"""The wire format: msgpack maps, and the fields that each request may carry."""

import threading
from collections.abc import Callable, Mapping
from typing import Any

import msgpack

from table.errors import Refused
from table.games.interface import Plain
from table.text import either
from table.validation import MOST_CHIPS, Field, flag, matching, one_of, read_fields, text, whole

VERSION = 1
LONGEST_REQUEST = 16_384
# ZeroMQ drops a longer frame unread, so it is the one request that gets no answer.
LONGEST_FRAME = 65_536
LONGEST_REMARK = 200
HEARTBEAT_MS = 1000
# How topics begin. Each ends with a slash too, which keeps `t1` from matching `t10`.
PUBLIC, PRIVATE, WATCHING = "table/", "private/", "watching/"

Request = Mapping[str, Any]

TABLE_NAME = matching(r"[a-z0-9][a-z0-9_-]{0,23}", "1 to 24 lower-case letters, digits, - or _")
_SECRET = matching(r"[!-~]{16,128}", "16 to 128 ASCII characters, without spaces")
_COUNT = whole(0, 2**53)
_CHIPS = whole(0, MOST_CHIPS, default=None)
_OPTIONS = Field("a map of options", lambda value: type(value) is dict and all(type(k) is str for k in value))
_AT_TABLE = {"token": _SECRET, "table": TABLE_NAME}
_CHANGE = {**_AT_TABLE, "id": text(64, default=None)}
_PERHAPS_SECRET = _SECRET._replace(default=None)
_RUNNING = {**_CHANGE, "token": _PERHAPS_SECRET, "host": _PERHAPS_SECRET}

# About finished hands. All but `want` narrow which.
QUESTION: Mapping[str, Field] = {
    "want": one_of("hands", "count", "stats", "winnings"),
    **dict.fromkeys(("game", "format", "table", "player"), text(200, default=None)),
    # Seconds since 1970, chips, and places in the room's order of hands.
    **dict.fromkeys(("since", "until", "least_pot", "after", "before"), _COUNT._replace(default=None)),
    "newest_first": flag(default=False),
}

REQUESTS: Mapping[str, Mapping[str, Field]] = {
    "status": {},
    "ledger": {},
    "hello": {"token": _SECRET, "name": text(200, default=None), "bot": flag(default=None)},
    "look": {**_AT_TABLE, "hand": _COUNT._replace(default=None)},
    "join": {**_CHANGE, "seat": whole(1, 99, default=None), "buy_in": _CHIPS},
    "act": {**_AT_TABLE, "turn": _COUNT, "action": text(32), "amount": _CHIPS},
    "time_bank": {**_CHANGE, "turn": _COUNT},
    "show": {**_CHANGE, "hand": _COUNT},
    "buy": {**_CHANGE, "amount": _CHIPS},
    "sit_out": _CHANGE,
    "sit_in": _CHANGE,
    "leave": _CHANGE,
    "chat": {**_CHANGE, "text": text(LONGEST_REMARK)},
    "enter": {**_AT_TABLE, "code": text(64, default=None), "host": _PERHAPS_SECRET},
    # Internal: these serve holecard's own screens and commands.
    "whispers": _AT_TABLE,
    "history": {"token": _PERHAPS_SECRET, **QUESTION},
    "open": {**_RUNNING, "options": _OPTIONS, "temporary": flag(default=False)},
    "manage": {**_RUNNING, "command": text(1100)},
}


def topic_of(table: str) -> str:
    return f"{PUBLIC}{table}/"


class _Packing(threading.local):
    """A packer for each thread. Making one costs more than using it."""

    def __init__(self) -> None:
        self.pack: Callable[[object], bytes] = msgpack.Packer(buf_size=4096).pack


_packing = _Packing()


def encode(message: Mapping[str, Any]) -> bytes:
    return _packing.pack(message)


def decode(frame: bytes) -> Any:
    """For what the dealer sends. What the dealer receives goes through `read_request`."""
    return msgpack.unpackb(frame)


def read_request(frames: list[bytes]) -> Request:
    if len(frames) != 1:
        raise Refused("malformed", "Send each request as one frame.")
    if len(frames[0]) > LONGEST_REQUEST:
        raise Refused("too_large", f"A request may take at most {LONGEST_REQUEST:,} bytes.")
    try:
        message = msgpack.unpackb(frames[0])
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        message = None
    if type(message) is not dict:
        raise Refused("malformed", "A request is one msgpack map with string keys.")
    version = message.get("v", VERSION)
    if type(version) is not int or version != VERSION:
        raise Refused("bad_version", f"This dealer speaks version {VERSION} of the protocol.")
    op = message.get("op")
    if type(op) is not str or op not in REQUESTS:
        raise Refused("unknown_op", f"'op' must be {either(REQUESTS)}.")
    return {"op": op, **read_fields(message, REQUESTS[op], "bad_field")}


def refusal_of(refused: Refused) -> Plain:
    return {"ok": False, "code": refused.code, "error": refused.advice}
