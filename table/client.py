"""The other end of the bus: asking the dealer, and following a table."""

import secrets
from typing import IO, Any, NamedTuple, Self

import zmq

from table.folder import RoomFolder
from table.game import Plain
from table.protocol import HEARTBEAT_MS, REQUESTS, WATCHING, decode, encode, topic_of
from table.refused import Refused
from table.snapshot import Snapshot, seat_named
from table.text import names_like, player_name

# After this long without even a heartbeat, the dealer counts as lost.
SILENCE_MS = 2 * HEARTBEAT_MS + 500


class NoDealer(Exception):
    """Nobody answered."""


class Identity(NamedTuple):
    name: str
    token: str
    bot: bool = False

    def __repr__(self) -> str:
        return f"Identity({self.name!r})"


def _socket(kind: int) -> zmq.Socket[bytes]:
    socket: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
    socket.set(zmq.LINGER, 0)
    return socket


class Client:
    """Requests, for one thread at a time."""

    def __init__(
        self, folder: RoomFolder, who: Identity | None = None, wait_ms: int = 1000, tries: int = 3
    ) -> None:
        self.folder = folder
        self.who = who
        self._tries = tries
        # Held while this process plays under the name.
        self._claim: IO[bytes] | None = None
        self._socket = _socket(zmq.REQ)
        # Survive a lost reply, never take a late one for the next, and queue nothing for a dead dealer.
        for option in (zmq.REQ_RELAXED, zmq.REQ_CORRELATE, zmq.IMMEDIATE):
            self._socket.set(option, 1)
        for option in (zmq.SNDTIMEO, zmq.RCVTIMEO):
            self._socket.set(option, wait_ms)
        self._socket.connect(folder.addresses()[0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._socket.close()
        if self._claim:
            self._claim.close()

    def ask(self, op: str, **fields: Any) -> dict[str, Any]:
        """The reply, or `Refused`, or `NoDealer`. A request that is sent again is still applied once."""
        request = {"op": op, **fields}
        if self.who and "token" in REQUESTS[op]:
            request.setdefault("token", self.who.token)
        if "id" in REQUESTS[op]:
            request.setdefault("id", secrets.token_hex(6))
        for _ in range(self._tries):
            try:
                self._socket.send(encode(request))
                reply: dict[str, Any] = decode(self._socket.recv())
            except zmq.Again:
                continue
            if not reply.pop("ok"):
                raise Refused(reply["code"], reply["error"])
            return reply
        raise NoDealer(f"The dealer of {self.folder.path} does not answer.")

    def sign_in(self, name: str, *, bot: bool = False, or_similar: bool = False) -> Identity:
        """Play under a name. With `or_similar`, pass over one that is taken or in use in another terminal."""
        for choice in names_like(name) if or_similar else [player_name(name)]:
            if self._claim:
                self._claim.close()
            self._claim = self.folder.claim(choice)
            if or_similar and not self._claim:
                continue
            token = self.folder.token(choice)
            try:
                self.who = Identity(self.ask("hello", name=choice, token=token, bot=bot)["name"], token, bot)
                break
            except Refused as refused:
                if refused.code != "name_taken" or not or_similar:
                    raise
        assert self.who
        return self.who

    def sit_down(self, table: str, buy_in: int | None = None) -> None:
        """Take a seat, or return to it. It works in a room that has forgotten this player too."""
        assert self.who
        self.ask("hello", name=self.who.name, bot=self.who.bot)
        self.ask("join", table=table, buy_in=buy_in)


class Feed:
    """A table's snapshots, in order. ZeroMQ reconnects it by itself."""

    def __init__(self, client: Client, table: str, *, watching: bool = False) -> None:
        self._client = client
        self._table = table
        self._private: tuple[int, Plain] = (0, {})
        self._socket = _socket(zmq.SUB)
        self._socket.subscribe(topic_of(table))
        if watching:
            self._socket.subscribe(f"{WATCHING}{table}/{secrets.token_hex(8)}")
        self._socket.connect(client.folder.addresses()[1])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.close()

    def receive(self, wait_ms: int) -> list[Snapshot]:
        """All that has arrived, waiting only for the first."""
        snapshots: list[Snapshot] = []
        while len(snapshots) < 1000 and self._socket.poll(0 if snapshots else wait_ms):
            self._socket.recv()
            snapshots.append(decode(self._socket.recv()))
        return snapshots

    def private(self, snapshot: Snapshot) -> Plain:
        """The player's own cards in the snapshot's hand. The dealer is asked once a hand."""
        who, number = self._client.who, snapshot["hand_number"]
        seat = seat_named(snapshot, who.name) if who else None
        if not seat or not seat["dealt_in"]:
            return {}
        if self._private[0] != number:
            self._private = (
                number,
                self._client.ask("look", table=self._table, hand=number)["private"] or {},
            )
        return self._private[1]

    def forget(self) -> None:
        """After a silence the dealer may be another, with other cards under the same hand number."""
        self._private = (0, {})
