"""What passes between a bot's machine and the gateway, inside one SSH subsystem. All of it is internal.

The bot sends its invite code, and then requests. Each is answered under its own number, unless the dealer
is silent. Once the bot follows a table, that table's snapshots come between the replies.
"""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from table.errors import Refused

SERVER_NAME = "holecard"
SUBSYSTEM = "holecard-bot-1"

# The kind, the number, and the length of the body.
_HEADER = struct.Struct("!BII")


class Kind(IntEnum):
    """What a frame's body is."""

    # From the bot: the code, which may be empty; a request as on the bus; a table's name.
    INVITE = 1
    REQUEST = 2
    FOLLOW = 3
    # From the gateway, both as on the bus.
    REPLY = 4
    SNAPSHOT = 5


class Frame(NamedTuple):
    """One message. A reply has the number of what it answers, or 0 if it is a reason for hanging up."""

    kind: Kind
    number: int
    body: bytes

    def __bytes__(self) -> bytes:
        return _HEADER.pack(self.kind, self.number, len(self.body)) + self.body


class FrameReader:
    """Cuts a stream into frames. It refuses one that is too long without waiting for its body."""

    def __init__(self, longest: int) -> None:
        self._longest, self._unread = longest, bytearray()

    def read(self, data: bytes) -> Iterator[Frame]:
        self._unread += data
        while len(self._unread) >= _HEADER.size:
            kind, number, length = _HEADER.unpack_from(self._unread)
            if kind not in list(Kind):
                raise Refused("malformed", "This is not what holecard sends.")
            if length > self._longest:
                raise Refused("too_large", f"A message may take at most {self._longest:,} bytes.")
            if len(self._unread) < (end := _HEADER.size + length):
                return
            body = bytes(self._unread[_HEADER.size : end])
            del self._unread[:end]
            yield Frame(Kind(kind), number, body)
