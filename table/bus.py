"""The dealer's two sockets, and the single loop that serves them."""

import os
import time

import zmq

from table.dealer import Dealer
from table.folder import RoomFolder
from table.protocol import HEARTBEAT_MS, LONGEST_FRAME, WATCHING, encode, topic_of
from table.publish import snapshot_of
from table.table import Table

# Messages queued for one peer. Past that, a subscriber loses updates and a requester waits.
QUEUED_UPDATES = 500
QUEUED_REQUESTS = 16
# However many subscribe at once, a table is sent again no more often than this.
RESEND_GAP_MS = 25


def now_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class Bus:
    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._context = zmq.Context()
        self._requests = self._socket(zmq.REP, QUEUED_REQUESTS, LONGEST_FRAME)
        self._updates = self._socket(zmq.XPUB, QUEUED_UPDATES, 1024)
        # Hear of every subscriber, not only the first to each topic.
        self._updates.set(zmq.XPUB_VERBOSE, 1)
        self._poller = zmq.Poller()
        self._sent_at: dict[str, int] = {}
        self._send_at: dict[str, int] = {}
        self._due = 0
        self._bound = False
        requests, updates = folder.addresses()
        self.about = {"pid": os.getpid(), "requests": requests, "updates": updates}

    def _socket(self, kind: int, queued: int, longest: int) -> zmq.Socket[bytes]:
        socket: zmq.Socket[bytes] = self._context.socket(kind)
        for option, value in ((zmq.SNDHWM, queued), (zmq.RCVHWM, queued), (zmq.MAXMSGSIZE, longest)):
            socket.set(option, value)
        socket.set(zmq.BACKLOG, 1024)
        return socket

    def bind(self) -> None:
        """Only for the holder of the dealer's lock."""
        self._bound = True
        # Requests last: clients take that socket as the sign that the room is open.
        for socket, key in ((self._updates, "updates"), (self._requests, "requests")):
            socket.bind(str(self.about[key]))
            self._poller.register(socket, zmq.POLLIN)

    def close(self) -> None:
        self._context.destroy(linger=100)
        if self._bound:
            for path in self._folder.sockets:
                path.unlink(missing_ok=True)

    def serve_once(self, dealer: Dealer) -> None:
        """Wait for a request, a subscriber or a timer, and deal with it."""
        ready = dict(self._poller.poll(max(0, self._due - now_ms())))
        if self._requests in ready:
            self._answer(dealer)
        if self._updates in ready:
            self._hear_subscribers(dealer)
        now = now_ms()
        if now >= self._due:
            self._keep_time(dealer, now)

    def _answer(self, dealer: Dealer) -> None:
        try:
            frames = self._requests.recv_multipart(zmq.NOBLOCK)
        except zmq.Again:
            return  # A malformed envelope polls as readable, and is no request.
        self._requests.send(dealer.answer(frames, now_ms()))
        self._publish_news(dealer)

    def _hear_subscribers(self, dealer: Dealer) -> None:
        now = now_ms()
        for _ in range(100):
            try:
                frame = self._updates.recv(zmq.NOBLOCK)
            except zmq.Again:
                break
            subscribed, topic = frame[:1] == b"\1", frame[1:].decode(errors="replace")
            if topic.startswith(WATCHING):
                # ZeroMQ ends a dead watcher's subscription, which keeps the count true without polling.
                table, _, watcher = topic.removeprefix(WATCHING).partition("/")
                dealer.room.watch(table, watcher, subscribed, now)
            elif subscribed:
                for name, sent_at in self._sent_at.items():
                    if topic_of(name).startswith(topic):
                        self._send_at[name] = sent_at + RESEND_GAP_MS
                self._due = now
        dealer.commit()
        self._publish_news(dealer)

    def _keep_time(self, dealer: Dealer, now: int) -> None:
        room = dealer.room
        room.tick(now)
        dealer.commit()
        self._publish_news(dealer)
        for name in [name for name, send_at in self._send_at.items() if send_at <= now]:
            self._publish(room.tables[name], now)
        due = room.due()
        self._due = min(
            now + HEARTBEAT_MS if due is None else due, now + HEARTBEAT_MS, *self._send_at.values()
        )

    def _publish_news(self, dealer: Dealer) -> None:
        now = now_ms()
        for table in dealer.take_news():
            self._publish(table, now)
            if (due := table.due()) is not None:
                self._due = min(self._due, due)

    def _publish(self, table: Table, now: int) -> None:
        self._updates.send(topic_of(table.name).encode(), zmq.SNDMORE)
        self._updates.send(encode(snapshot_of(table, now)))
        self._sent_at[table.name], self._send_at[table.name] = now, now + HEARTBEAT_MS
        if table.closed:
            del self._sent_at[table.name], self._send_at[table.name]
