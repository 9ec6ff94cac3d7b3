"""What a bot from another machine may ask, and how much of each answer it is given."""

from collections.abc import AsyncGenerator, Callable
from typing import TypedDict

from table.errors import Refused
from table.protocol.addresses import topic_of
from table.protocol.replies import EnterReply, HelloReply, JoinReply, Reply, TableSummary
from table.protocol.requests import (
    EnterRequest,
    HelloRequest,
    JoinRequest,
    Request,
    StatusRequest,
    TableRequest,
)
from tui.guests.ssh.relay.author import Author
from tui.guests.ssh.relay.bus import AsyncClient


class GuestsStatus(TypedDict):
    """`status`, without the dealer's process and its sockets."""

    v: int
    tables: list[TableSummary]


class RelayedPlayer:
    """One bot, with one name, at one table or in one tournament. `named` is called with its token."""

    def __init__(self, author: Author, dealer: AsyncClient, named: Callable[[str], None]) -> None:
        self._author, self._dealer, self._named = author, dealer, named
        self._token: str | None = None
        # The one that it entered first, and those that the dealer has since seated it at.
        self._tables: set[str] = set()

    async def answer(self, request: Request, id: str | None) -> Reply:
        match request:
            case StatusRequest():
                status = await self._dealer.ask(request, None)
                return GuestsStatus(v=status["v"], tables=status["tables"])
            case HelloRequest():
                return await self._hello(request.name)
            case EnterRequest():
                return await self._enter(request)
            case JoinRequest():
                return await self._join(request, id)
        token = self._token_at(request.table) if isinstance(request, TableRequest) else None
        return await self._dealer.ask(request, token, id)

    def snapshots(self, table: str) -> AsyncGenerator[bytes, None]:
        return self._dealer.snapshots(table, self._token_at(table))

    async def _hello(self, name: str | None) -> HelloReply:
        if not self._token and name is not None:
            self._token = await self._author.token_for(name)
            self._named(self._token)
        return await self._dealer.ask(HelloRequest(name, bot=True), self._own_token())

    async def _enter(self, request: EnterRequest) -> EnterReply:
        if self._tables:
            token = self._token_at(request.table)
        else:
            token = self._own_token()
            await self._author.check_welcome_at(request.table)
        reply = await self._dealer.ask(request, token)
        self._tables |= {request.table, reply.get("seated_at") or request.table}
        # A private table's topic is a secret of the bus.
        reply["topic"] = topic_of(request.table)
        return reply

    async def _join(self, request: JoinRequest, id: str | None) -> JoinReply:
        reply = await self._dealer.ask(request, self._token_at(request.table), id)
        self._tables.add(reply.get("table", request.table))
        return reply

    def _own_token(self) -> str:
        if not self._token:
            raise Refused("bad_token", "Send 'hello' first, with a name.")
        return self._token

    def _token_at(self, table: str) -> str:
        token = self._own_token()
        if table not in self._tables:
            raise Refused("no_table", "A connection plays only at the first table that it enters.")
        return token
