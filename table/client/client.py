"""The other end of the bus: asking the dealer, and following a table."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, Any, NamedTuple, Self

import zmq

from table.errors import Failed, Refused
from table.games.interface import Action, Plain
from table.protocol.requests import HEARTBEAT_MS, REQUESTS, WATCHING, decode, encode, topic_of
from table.protocol.snapshot import Snapshot, seat_named
from table.storage.folder import RoomFolder
from table.text import names_like, player_name

# After this long without even a heartbeat, the dealer counts as lost.
SILENCE_MS = 2 * HEARTBEAT_MS + 500


class NoDealer(Failed):
    """Nobody answered."""


class Identity(NamedTuple):
    name: str
    token: str
    bot: bool = False
    # The host's token, for someone who may use it.
    host: str | None = None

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
        if self.who and "host" in REQUESTS[op]:
            request.setdefault("host", self.who.host)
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

    def sign_in(
        self, name: str, *, bot: bool = False, or_similar: bool = False, vouched: Identity | None = None
    ) -> Identity:
        """Play under a name. With `or_similar`, pass over one that is taken or in use in another terminal.

        `vouched` holds the tokens of someone who has no files here.
        """
        for choice in names_like(name) if or_similar else [player_name(name)]:
            who = vouched or self._own_identity(choice, bot)
            if or_similar and not (vouched or self._claim):
                continue
            try:
                self.who = who._replace(name=self.ask("hello", name=choice, token=who.token, bot=bot)["name"])
                break
            except Refused as refused:
                if refused.code != "name_taken" or not or_similar:
                    raise
        assert self.who
        return self.who

    def _own_identity(self, name: str, bot: bool) -> Identity:
        if self._claim:
            self._claim.close()
        self._claim = self.folder.claim(name)
        return Identity(
            name, self.folder.token(name), bot, None if self.folder.is_shared else self.folder.host_token()
        )

    def act(self, table: str, turn: int, action: Action) -> None:
        self.ask("act", table=table, turn=turn, action=action.kind, amount=action.amount)

    def sit_down(self, table: str, buy_in: int | None = None, code: str | None = None) -> None:
        """Take a seat, or return to it. It works in a room that has forgotten this player too."""
        assert self.who
        self.ask("hello", name=self.who.name, bot=self.who.bot)
        self.ask("enter", table=table, code=code)
        self.ask("join", table=table, buy_in=buy_in)


class Feed:
    """A table's snapshots, in order. ZeroMQ reconnects it by itself."""

    def __init__(
        self, client: Client, table: str, *, watching: bool = False, topics: Sequence[str] = ()
    ) -> None:
        """Public `topics`, if there are any, are followed in place of the table's own."""
        self._client = client
        self._table = table
        # By table: a hand's number, and the player's own cards in it.
        self._private: dict[str, tuple[int, Plain]] = {}
        self._socket = _socket(zmq.SUB)
        self._wait_ms = -1
        self._topic = topic_of(table)
        for topic in topics or [self._topic]:
            self._socket.subscribe(topic)
        if watching:
            # A subscription goes only to the dealer, and goes again by itself after a restart.
            self._socket.subscribe(
                f"{WATCHING}{table}/{secrets.token_hex(8)}/{client.who.token if client.who else ''}"
            )
        self._socket.connect(client.folder.addresses()[1])
        if not topics:
            with suppress(NoDealer, Refused):
                self.retune()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._socket.close()

    def receive(self, wait_ms: int, most: int = 1000) -> list[Snapshot]:
        """All that has arrived, waiting only for the first."""
        snapshots: list[Snapshot] = []
        if wait_ms != self._wait_ms:
            self._wait_ms = wait_ms
            self._socket.set(zmq.RCVTIMEO, wait_ms)
        with suppress(zmq.Again):
            while len(snapshots) < most:
                self._socket.recv(zmq.NOBLOCK if snapshots else 0)
                snapshots.append(decode(self._socket.recv()))
        return snapshots

    def private(self, snapshot: Snapshot) -> Plain:
        """The player's own cards in the snapshot's hand. The dealer is asked once a hand."""
        who, table, number = self._client.who, snapshot["table"], snapshot["hand_number"]
        if not snapshot["hand"] or self._private.get(table, (0,))[0] != number:
            if not who or not (seat := seat_named(snapshot, who.name)) or not seat["dealt_in"]:
                return {}
            self._private[table] = (
                number,
                self._client.ask("look", table=table, hand=number)["private"] or {},
            )
        return self._private[table][1]

    def retune(self) -> None:
        """After a silence, a private table may have a new topic, and the dealer may even be another."""
        self._private.clear()
        if self._client.who and self._client.folder.has_dealer():
            topic = self._client.ask("enter", table=self._table)["topic"]
            if topic != self._topic:
                self._socket.unsubscribe(self._topic)
                self._socket.subscribe(topic)
                self._topic = topic
