"""Where a dealer can be reached, and the topics that it publishes on."""

import secrets
import socket
from typing import Literal, NamedTuple

USUAL_TABLE = "main"
# A table is published at least this often.
HEARTBEAT_MS = 1000
# How topics begin. Each ends with a slash too, which keeps `t1` from matching `t10`.
PUBLIC, PRIVATE, WATCHING, PLAYING = "table/", "private/", "watching/", "playing/"

Role = Literal["playing", "watching"]


class Endpoint(NamedTuple):
    """A dealer's two ZeroMQ addresses, and what to call its room in a message."""

    requests: str
    updates: str
    room: str

    def is_open(self) -> bool:
        """Whether a dealer is listening. ZeroMQ would wait for one in silence."""
        with socket.socket(socket.AF_UNIX) as probe:
            probe.settimeout(1)
            return probe.connect_ex(self.requests.removeprefix("ipc://")) == 0


def topic_of(table: str) -> str:
    return f"{PUBLIC}{table}/"


def presence_topic(role: Role, table: str, token: str) -> str:
    """Subscribing to it says who is there. It goes only to the dealer, and again after a restart."""
    return f"{PLAYING if role == 'playing' else WATCHING}{table}/{secrets.token_hex(8)}/{token}"
