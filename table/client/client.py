"""Asking the dealer."""

import secrets
from contextlib import suppress
from typing import Protocol, Self, TypeAlias

import zmq

from table.errors import NoDealer, Refused
from table.protocol.addresses import Endpoint
from table.protocol.codec import read_reply, write_request
from table.protocol.identity import Identity
from table.protocol.requests import HelloRequest, ReplyT, Request, Sender
from table.text import names_like, player_name

# A reply, a refusal, or the news that nobody answered.
Answer: TypeAlias = ReplyT | Refused | NoDealer


class Tokens(Protocol):
    """Where someone who signs in gets the tokens for a name."""

    def claim(self, name: str) -> bool:
        """Mark the name as being played. False if another terminal is playing it."""

    def identity(self, name: str, bot: bool) -> Identity: ...


def new_socket(kind: int) -> zmq.Socket[bytes]:
    socket: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
    socket.set(zmq.LINGER, 0)
    return socket


class Client:
    """A line for requests, for one thread at a time. They carry the tokens of `who`."""

    def __init__(
        self, endpoint: Endpoint, who: Identity | None = None, wait_ms: int = 1000, tries: int = 3
    ) -> None:
        self.endpoint = endpoint
        self.who = who
        self._tries = tries
        self._socket = new_socket(zmq.REQ)
        # Survive a lost reply, never take a late one for the next, and queue nothing for a dead dealer.
        for option in (zmq.REQ_RELAXED, zmq.REQ_CORRELATE, zmq.IMMEDIATE):
            self._socket.set(option, 1)
        for option in (zmq.SNDTIMEO, zmq.RCVTIMEO):
            self._socket.set(option, wait_ms)
        self._socket.connect(endpoint.requests)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._socket.close()

    def ask(
        self, request: Request[ReplyT], *, token: str | None = None, host: str | None = None, id: str = ""
    ) -> ReplyT:
        """The reply, or `Refused`, or `NoDealer`. A request that is sent again is still applied once."""
        if self.who:
            token, host = token or self.who.token, host or self.who.host
        frame = write_request(request, Sender(token, host, id or secrets.token_hex(6)))
        for _ in range(self._tries):
            with suppress(zmq.Again):
                self._socket.send(frame)
                return read_reply(self._socket.recv(), request)
        raise NoDealer(f"The dealer of {self.endpoint.room} does not answer.")

    def sign_in(self, name: str, tokens: Tokens, *, bot: bool = False, or_similar: bool = False) -> Identity:
        """Play under a name. With `or_similar`, pass over one that is taken or in use in another terminal."""
        choices = names_like(name) if or_similar else iter([player_name(name)])
        while True:
            choice = next(choices)
            if not tokens.claim(choice) and or_similar:
                continue
            who = tokens.identity(choice, bot)
            try:
                self.who = who._replace(name=self.ask(HelloRequest(choice, bot), token=who.token)["name"])
                return self.who
            except Refused as refused:
                if refused.code != "name_taken" or not or_similar:
                    raise
