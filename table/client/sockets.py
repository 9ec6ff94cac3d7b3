"""A client's ZeroMQ sockets, set up the same way whether it blocks on them or awaits them."""

from collections.abc import Iterable
from typing import Any, TypeVar

import zmq

from table.protocol.addresses import Endpoint

SocketT = TypeVar("SocketT", bound=zmq.Socket[Any])


def request_socket(context: zmq.Context[SocketT], endpoint: Endpoint, wait_ms: int) -> SocketT:
    socket = context.socket(zmq.REQ)
    socket.set(zmq.LINGER, 0)
    # Survive a lost reply, never take a late one for the next, and queue nothing for a dead dealer.
    for option in (zmq.REQ_RELAXED, zmq.REQ_CORRELATE, zmq.IMMEDIATE):
        socket.set(option, 1)
    for option in (zmq.SNDTIMEO, zmq.RCVTIMEO):
        socket.set(option, wait_ms)
    socket.connect(endpoint.requests)
    return socket


def update_socket(context: zmq.Context[SocketT], endpoint: Endpoint, topics: Iterable[str]) -> SocketT:
    socket = context.socket(zmq.SUB)
    socket.set(zmq.LINGER, 0)
    for topic in topics:
        socket.subscribe(topic)
    socket.connect(endpoint.updates)
    return socket
