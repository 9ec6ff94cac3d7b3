"""Where a dealer can be reached, and the topics that it publishes on."""

import socket
from typing import NamedTuple

USUAL_TABLE = "main"
# A table is published at least this often.
HEARTBEAT_MS = 1000
# How topics begin. Each ends with a slash too, which keeps `t1` from matching `t10`.
PUBLIC, PRIVATE, WATCHING, PLAYING = "table/", "private/", "watching/", "playing/"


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
