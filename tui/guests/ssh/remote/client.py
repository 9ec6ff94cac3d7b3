"""A client of a room on another machine. It trusts nothing that the room sends."""

import asyncio
import fcntl
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import IO, Any, cast

from table.client.base import BaseClient, BaseFeed
from table.errors import Failed, NoDealer, Refused
from table.protocol.addresses import Role
from table.protocol.codec import accepted, decode, write_request
from table.protocol.identity import Identity, hash_of
from table.protocol.requests import EnterRequest, HelloRequest, ReplyT, Request, Sender
from table.protocol.snapshot import Snapshot
from table.storage.folder import lock_file
from table.text import name_key, plain
from tui.guests.ssh.relay.frames import Kind
from tui.guests.ssh.remote.address import RoomAddress
from tui.guests.ssh.remote.keys import ExpectedKey
from tui.guests.ssh.remote.tunnel import Tunnel, unreadable

REPLY_S = 10
# The queue for codes may be long.
ADMISSION_S = 120


class RemoteClient(BaseClient):
    """The relay forgets a bot when its connection ends, so this one remembers how to get back."""

    def __init__(self, address: RoomAddress, invite: str, fingerprint: str | None) -> None:
        self._address, self._invite, self._expected = address, invite, ExpectedKey(address, fingerprint)
        self._entered: str | None = None
        self._followed: str | None = None
        self._loop = asyncio.new_event_loop()
        Thread(target=self._loop.run_forever, daemon=True).start()
        with distrusting(address):
            self._connect()

    def close(self) -> None:
        self._tunnel.close()

    def can_reach_dealer(self) -> bool:
        """It connects again if it must. A refusal that will last raises `Failed`."""
        if self._tunnel.failure:
            raise self._tunnel.failure
        if not self._tunnel.is_open:
            try:
                self._connect()
                self._go_back()
            except (NoDealer, Refused) as failure:
                self._tunnel.close()
                if isinstance(failure, Refused) and failure.code not in ("room_full", "too_fast"):
                    raise Failed(failure.advice) from None
        return self._tunnel.is_open

    def ask(self, request: Request[ReplyT], *, token: str | None = None, id: str = "") -> ReplyT:
        """No token is sent. The gateway supplies one."""
        reply = self._exchange(Kind.REQUEST, write_request(request, Sender(id=id or secrets.token_hex(6))))
        if isinstance(request, EnterRequest):
            self._entered = self._entered or request.table
        return cast(ReplyT, reply)

    def follow_table(self, table: str, topic: str, role: Role | None) -> BaseFeed:
        self._followed = table
        # If this fails, the silence that follows sends the bot to look for its seat.
        with suppress(NoDealer, Refused):
            self._exchange(Kind.FOLLOW, table.encode())
        return _RemoteFeed(self)

    def snapshots(self, wait_ms: int) -> list[Snapshot]:
        """Any that were still on their way from an earlier table are passed over."""
        for first in self._tunnel.snapshots(wait_ms / 1000):
            arrived = map(_read, (first, *self._tunnel.unread_snapshots()))
            if snapshots := [each for each in arrived if each["table"] == self._followed]:
                return snapshots
        return []

    def _connect(self) -> None:
        tunnel = Tunnel(self._address, self._loop)
        asyncio.run_coroutine_threadsafe(tunnel.open(self._expected), self._loop).result()
        self._tunnel = tunnel
        try:
            self._exchange(Kind.INVITE, self._invite.encode(), ADMISSION_S)
        except Refused as refused:
            if refused.code == "bad_code" and not self._invite:
                raise Refused("bad_code", "This room needs its invite code. Add --invite CODE.") from None
            raise

    def _go_back(self) -> None:
        assert self.who and self._entered and self._followed
        self.ask(HelloRequest(self.who.name, bot=True))
        # The table may have gone, or the bot been moved. It finds that out as it would on the bus.
        with suppress(Refused):
            self.ask(EnterRequest(self._entered))
            self._exchange(Kind.FOLLOW, self._followed.encode())

    def _exchange(self, kind: Kind, body: bytes, wait_s: float = REPLY_S) -> dict[str, Any]:
        return accepted(_read(self._tunnel.exchange(kind, body, wait_s)))


class _RemoteFeed(BaseFeed):
    """The snapshots of whichever table a client follows. The gateway holds the subscription."""

    def __init__(self, client: RemoteClient) -> None:
        self._client = client

    def receive(self, wait_ms: int) -> list[Snapshot]:
        return self._client.snapshots(wait_ms)

    def switch(self, old_topic: str, new_topic: str) -> None:
        """The gateway finds a new topic by itself."""

    def close(self) -> None:
        """It ends when the client follows another table, or is closed."""


class NamesInUse:
    """Keeps two bots on this machine from choosing one name at a room. The gateway has their tokens."""

    def __init__(self, address: RoomAddress) -> None:
        self._address = address
        self._held: IO[bytes] | None = None

    def close(self) -> None:
        if self._held:
            self._held.close()

    def claim(self, name: str) -> bool:
        self.close()
        path = self._address.file(f"{hash_of(name_key(name))[:24]}.lock")
        self._held = lock_file(path, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return self._held is not None

    def identity(self, name: str, bot: bool) -> Identity:
        return Identity(name, token="", bot=bot)


@contextmanager
def distrusting(address: RoomAddress) -> Iterator[None]:
    """What a room sends is used as if it had its declared shape. If it has not, this says so in words."""
    try:
        yield
    except (Refused, Failed, OSError, UnicodeEncodeError):
        raise
    except Exception as error:
        raise unreadable(address) from error


def _read(body: bytes) -> Any:
    return _harmless(decode(body))


def _harmless(value: object) -> object:
    """The same, with nothing in its text that a terminal would obey."""
    match value:
        case str():
            return value if value.isprintable() else plain(value)
        case list():
            return list(map(_harmless, value))
        case dict():
            return {_harmless(key): _harmless(each) for key, each in value.items()}
    return value
