"""Asking the dealer."""

import secrets
from contextlib import suppress
from typing import TypeAlias

import zmq

from table.client.base import BaseClient
from table.client.feed import Feed
from table.client.sockets import request_socket
from table.errors import NoDealer, Refused
from table.protocol.addresses import Endpoint, Role, presence_topic
from table.protocol.codec import read_reply, write_request
from table.protocol.identity import Identity
from table.protocol.requests import ReplyT, Request, Sender

# A reply, a refusal, or the news that nobody answered.
Answer: TypeAlias = ReplyT | Refused | NoDealer


class Client(BaseClient):
    """A line for requests over the bus, for one thread at a time. They carry the tokens of `who`."""

    def __init__(
        self, endpoint: Endpoint, who: Identity | None = None, wait_ms: int = 1000, tries: int = 3
    ) -> None:
        self.endpoint = endpoint
        self.who = who
        self._tries = tries
        self._socket: zmq.Socket[bytes] = request_socket(zmq.Context.instance(), endpoint, wait_ms)

    def close(self) -> None:
        self._socket.close()

    def can_reach_dealer(self) -> bool:
        return self.endpoint.is_open()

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

    def follow_table(self, table: str, topic: str, role: Role | None) -> Feed:
        presence = [presence_topic(role, table, self.who.token if self.who else "")] if role else []
        return Feed(self.endpoint, [topic, *presence])

    def say_last(self, request: Request) -> None:
        # A fresh socket, since this one may be in the middle of a request.
        with Client(self.endpoint, self.who, tries=1) as fresh, suppress(NoDealer, Refused):
            fresh.ask(request)
