"""One connection to a room's relay. SSH runs in another thread, so it stays alive while a bot thinks."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from queue import Empty, Full, Queue
from typing import TypeVar

import asyncssh

from table.errors import Failed, NoDealer, Refused
from tui.guests.ssh.relay.frames import SUBSYSTEM, Frame, FrameReader, Kind
from tui.guests.ssh.remote.address import RoomAddress
from tui.guests.ssh.remote.keys import ExpectedKey
from tui.guests.ssh.remote.login import CONNECT_S, log_in

LONGEST_FRAME = 2**20
# Past this, frames are dropped. The next heartbeat repairs that, as on the bus.
MOST_UNREAD = 500

T = TypeVar("T")


class Tunnel(asyncssh.SSHClientSession[bytes]):
    """Frames to and from the gateway. `open` and asyncssh's calls run in the loop, and the rest outside."""

    def __init__(self, address: RoomAddress, loop: asyncio.AbstractEventLoop) -> None:
        self.is_open = False
        # Why it ended, if there is no use in connecting again.
        self.failure: Failed | None = None
        self._address, self._loop = address, loop
        self._reader, self._numbers = FrameReader(LONGEST_FRAME), count(1)
        # None is the end of the connection.
        self._replies: Queue[Frame | None] = Queue(MOST_UNREAD)
        self._snapshots: Queue[bytes] = Queue(MOST_UNREAD)

    async def open(self, expected: ExpectedKey) -> None:
        self._ssh = await log_in(self._address, expected)
        try:
            async with asyncio.timeout(CONNECT_S):
                await self._ssh.create_session(lambda: self, subsystem=SUBSYSTEM, encoding=None)
        except (OSError, asyncssh.Error):
            was_refused = not self._ssh.is_closed()
            self._ssh.abort()
            if was_refused:
                raise Failed(f"The room at {self._address} takes no bots. Ask its host to upgrade.") from None
            raise NoDealer(f"The room at {self._address} hung up. Try again soon.") from None

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self._channel, self.is_open = chan, True

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if datatype == asyncssh.EXTENDED_DATA_STDERR:
            return
        try:
            for frame in self._reader.read(data):
                with suppress(Full):
                    if frame.kind == Kind.SNAPSHOT:
                        self._snapshots.put_nowait(frame.body)
                    else:
                        self._replies.put_nowait(frame)
        except Refused:
            self.failure = unreadable(self._address)
            self._ssh.abort()

    def exit_status_received(self, status: int) -> None:
        if status == 0:
            self.failure = Failed("This bot has connected from somewhere else, which takes over.")

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        self._ssh.close()
        with suppress(Full):
            self._replies.put_nowait(None)

    def close(self) -> None:
        self.is_open = False
        self._loop.call_soon_threadsafe(self._ssh.abort)

    def exchange(self, kind: Kind, body: bytes, wait_s: float) -> bytes:
        """The body of the reply. A late one to an earlier frame is passed over."""
        sent = Frame(kind, next(self._numbers), body)
        replies = _arrivals(self._replies, wait_s if self.is_open else 0)
        self._loop.call_soon_threadsafe(self._write, sent)
        for reply in replies:
            if not reply:
                break
            if reply.number in (sent.number, 0):
                return reply.body
        raise self.failure or NoDealer(f"The room at {self._address} does not answer.")

    def snapshots(self, wait_s: float) -> Iterator[bytes]:
        return _arrivals(self._snapshots, wait_s)

    def unread_snapshots(self) -> list[bytes]:
        return [self._snapshots.get_nowait() for _ in range(self._snapshots.qsize())]

    def _write(self, frame: Frame) -> None:
        if not self._channel.is_closing():
            self._channel.write(bytes(frame))


def unreadable(address: RoomAddress) -> Failed:
    return Failed(f"The room at {address} sent something that this release of holecard cannot read.")


def _arrivals(queue: Queue[T], wait_s: float) -> Iterator[T]:
    give_up = time.monotonic() + wait_s
    with suppress(Empty):
        while (left_s := give_up - time.monotonic()) > 0:
            yield queue.get(timeout=left_s)
