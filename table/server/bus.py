"""The dealer's two sockets, and the single loop that serves them."""

import os
from contextlib import suppress

import zmq

from table.clock import now_ms
from table.errors import Refused
from table.protocol.addresses import HEARTBEAT_MS, PLAYING, PRIVATE, PUBLIC, WATCHING
from table.protocol.codec import LONGEST_FRAME, encode
from table.protocol.replies import DealerDetails
from table.room.publish import snapshot_of
from table.room.requests.presence import attend_table, watch_table
from table.room.room import Room
from table.room.tables.table import Table
from table.server.dealer import Dealer
from table.storage.folder import RoomFolder

# Messages queued for one peer. Past that, a subscriber loses updates and a requester waits.
QUEUED_UPDATES = 500
QUEUED_REQUESTS = 16
# However many subscribe at once, a table is sent again no more often than this.
RESEND_GAP_MS = 25
# The loop turns at least once a heartbeat. After a longer gap, the dealer was suspended.
SUSPENDED_AFTER_MS = HEARTBEAT_MS + 500


class Bus:
    """A REP socket for requests and an XPUB socket for snapshots."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._context = zmq.Context()
        self._requests = self._socket(zmq.REP, QUEUED_REQUESTS, LONGEST_FRAME)
        self._updates = self._socket(zmq.XPUB, QUEUED_UPDATES, 1024)
        # Hear of every subscription, and choose what it gets. Otherwise an empty one gets private tables too.
        self._updates.set(zmq.XPUB_MANUAL, 1)
        self._poller = zmq.Poller()
        self._sent_at: dict[str, int] = {}
        self._send_at: dict[str, int] = {}
        self._due = 0
        self._looked_at = now_ms()
        self._ways_in: list[RoomFolder] = []
        endpoint = folder.endpoint()
        self.details = DealerDetails(pid=os.getpid(), requests=endpoint.requests, updates=endpoint.updates)

    def _socket(self, kind: int, queued: int, longest: int) -> zmq.Socket[bytes]:
        socket: zmq.Socket[bytes] = self._context.socket(kind)
        for option, value in ((zmq.SNDHWM, queued), (zmq.RCVHWM, queued), (zmq.MAXMSGSIZE, longest)):
            socket.set(option, value)
        socket.set(zmq.BACKLOG, 1024)
        return socket

    def bind(self, shared: RoomFolder | None) -> None:
        """Only for the holder of the dealer's lock. `shared` is a second way in, for other Unix users."""
        for folder in filter(None, (shared, self._folder)):
            self._ways_in.append(folder)
            self._listen(folder)
        for socket in (self._updates, self._requests):
            self._poller.register(socket, zmq.POLLIN)

    def _listen(self, folder: RoomFolder) -> None:
        # Requests last: clients take that socket as the sign that the room is open.
        for socket, path in zip((self._updates, self._requests), reversed(folder.sockets), strict=True):
            socket.bind(f"ipc://{path}")
            # The folder decides who gets in. Left to the umask, a socket would refuse them in silence.
            path.chmod(0o666)

    def keep_sockets(self) -> None:
        """Put back any that were removed, as a cleaner of /tmp would. Those who are connected stay so."""
        for folder in self._ways_in:
            # If that cannot be done yet, play goes on for those who are here.
            with suppress(Refused, OSError, zmq.ZMQError):
                if not all(path.exists() for path in folder.sockets):
                    folder.endpoint()
                    self._listen(folder)

    def close(self) -> None:
        self._context.destroy(linger=100)
        for folder in self._ways_in:
            for path in folder.sockets:
                path.unlink(missing_ok=True)

    def recheck_timers(self) -> None:
        """The room was changed from outside the loop, so its timers need another look."""
        self._due = 0

    def serve_once(self, dealer: Dealer, patience_ms: int = HEARTBEAT_MS) -> None:
        """Wait for a request, a subscriber or a timer, and deal with it."""
        wait_ms = 0 if dealer.is_index_behind else max(0, min(patience_ms, self._due - now_ms()))
        ready = dict(self._poller.poll(wait_ms))
        if self._requests in ready:
            self._answer(dealer)
        if self._updates in ready:
            self._hear_subscribers(dealer)
        now = self._now(dealer)
        if now >= self._due:
            self._keep_time(dealer, now)
        dealer.index()

    def _now(self, dealer: Dealer) -> int:
        """The time to hand to the room. Ctrl-Z can come at any moment, so every reading looks for a gap."""
        before, self._looked_at = self._looked_at, now_ms()
        if self._looked_at - before > SUSPENDED_AFTER_MS:
            dealer.room.resume(self._looked_at)
            self.recheck_timers()
        return self._looked_at

    def _answer(self, dealer: Dealer) -> None:
        try:
            frames = self._requests.recv_multipart(zmq.NOBLOCK)
        except zmq.Again:
            return  # A malformed envelope polls as readable, and is no request.
        reply = dealer.answer(frames, self._now(dealer))
        # The next player is waiting for the snapshot, and the one who asked is not in a hurry.
        self._publish_changes(dealer)
        self._requests.send(reply)
        self._follow_timers(dealer.room)

    def _hear_subscribers(self, dealer: Dealer) -> None:
        now = self._now(dealer)
        dealer.read_calendar()
        for _ in range(100):
            try:
                frame = self._updates.recv(zmq.NOBLOCK)
            except zmq.Again:
                break
            subscribed, topic = frame[:1] == b"\1", frame[1:].decode(errors="replace")
            if topic.startswith((WATCHING, PLAYING)):
                # ZeroMQ ends a dead client's subscriptions, which keeps presence true without polling.
                table, _, who = topic.partition("/")[2].partition("/")
                hear = watch_table if topic.startswith(WATCHING) else attend_table
                hear(dealer.room, table, who, subscribed, now)
            elif granted := _granted(topic):
                # This applies to the subscriber that was just heard from.
                self._updates.set(zmq.SUBSCRIBE if subscribed else zmq.UNSUBSCRIBE, granted.encode())
                if subscribed:
                    self._send_again(dealer.room, granted)
                self._due = now
        dealer.commit()
        self._publish_changes(dealer)
        self._follow_timers(dealer.room)

    def _send_again(self, room: Room, topic: str) -> None:
        """So that a new subscriber need not wait for a heartbeat."""
        for name, sent_at in self._sent_at.items():
            if name in room.tables and room.tables[name].topic.startswith(topic):
                self._send_at[name] = sent_at + RESEND_GAP_MS

    def _keep_time(self, dealer: Dealer, now: int) -> None:
        room = dealer.room
        dealer.tick(now)
        self._publish_changes(dealer)
        for name in [name for name, send_at in self._send_at.items() if send_at <= now]:
            self._publish(room.tables[name], now)
        self._due = min([now + HEARTBEAT_MS, *self._send_at.values()])
        self._follow_timers(room)

    def _follow_timers(self, room: Room) -> None:
        if (due := room.due()) is not None:
            self._due = min(self._due, due)

    def _publish_changes(self, dealer: Dealer) -> None:
        now = now_ms()
        for table in dealer.take_unpublished():
            self._publish(table, now)

    def _publish(self, table: Table, now: int) -> None:
        self._updates.send(table.topic.encode(), zmq.SNDMORE)
        self._updates.send(encode(snapshot_of(table, now)))
        self._sent_at[table.name], self._send_at[table.name] = now, now + HEARTBEAT_MS
        if table.closed:
            del self._sent_at[table.name], self._send_at[table.name]


def _granted(topic: str) -> str:
    """What a subscription receives: any public table that it matches, or one private table named in full."""
    if PUBLIC.startswith(topic):
        return PUBLIC
    whole = topic.startswith(PRIVATE) and topic.endswith("/") and topic != PRIVATE
    return topic if topic.startswith(PUBLIC) or whole else ""
