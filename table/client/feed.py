"""Hearing what the dealer publishes."""

from collections.abc import Iterable
from contextlib import suppress

import zmq

from table.client.base import BaseFeed
from table.client.sockets import update_socket
from table.protocol.addresses import HEARTBEAT_MS, Endpoint
from table.protocol.codec import decode
from table.protocol.snapshot import Snapshot

# After this long without even a heartbeat, the dealer counts as lost.
SILENCE_MS = 2 * HEARTBEAT_MS + 500


class Feed(BaseFeed):
    """The snapshots on some topics, in order. ZeroMQ reconnects it by itself."""

    def __init__(self, endpoint: Endpoint, topics: Iterable[str]) -> None:
        self._socket: zmq.Socket[bytes] = update_socket(zmq.Context.instance(), endpoint, topics)

    def close(self) -> None:
        self._socket.close()

    def switch(self, old_topic: str, new_topic: str) -> None:
        self._socket.unsubscribe(old_topic)
        self._socket.subscribe(new_topic)

    def receive(self, wait_ms: int, most: int = 1000) -> list[Snapshot]:
        snapshots: list[Snapshot] = []
        self._socket.set(zmq.RCVTIMEO, wait_ms)
        with suppress(zmq.Again):
            while len(snapshots) < most:
                _topic = self._socket.recv(zmq.NOBLOCK if snapshots else 0)
                snapshots.append(decode(self._socket.recv()))
        return snapshots
