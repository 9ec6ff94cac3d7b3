"""The bus as the gateway uses it for a bot: awaited, so that no other guest waits meanwhile."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

import zmq
import zmq.asyncio

from table.client.feed import SILENCE_MS
from table.client.sockets import request_socket, update_socket
from table.clock import now_ms
from table.errors import NoDealer, Refused
from table.protocol.addresses import HEARTBEAT_MS, Endpoint, presence_topic
from table.protocol.codec import read_reply, write_request
from table.protocol.requests import EnterRequest, ReplyT, Request, Sender

DEALERS_WAIT_MS = 3000


class AsyncClient:
    """One bot's line to the dealer. It has no way to send the host's token."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint, self._context = endpoint, zmq.asyncio.Context.instance()
        self._socket = request_socket(self._context, endpoint, DEALERS_WAIT_MS)
        self._one_at_a_time = asyncio.Lock()

    def close(self) -> None:
        self._socket.close()

    async def ask(self, request: Request[ReplyT], token: str | None, id: str | None = None) -> ReplyT:
        async with self._one_at_a_time:
            with suppress(zmq.Again):
                await self._socket.send(write_request(request, Sender(token, id=id)))
                return read_reply(await self._socket.recv(), request)
        raise NoDealer

    async def snapshots(self, table: str, token: str) -> AsyncGenerator[bytes, None]:
        """As they were published, whenever that player may see them. The player counts as connected."""
        topic: str | None = None
        presence = presence_topic("playing", table, token)
        with update_socket(self._context, self._endpoint, [presence]) as updates:
            while True:
                # Asked again and again, since a ban ends the right to it and moves a private table's topic.
                with suppress(NoDealer):
                    topic = _switch(updates, topic, await self._topic_of(table, token))
                ask_again_at = now_ms() + SILENCE_MS
                while now_ms() < ask_again_at:
                    if await updates.poll(HEARTBEAT_MS):
                        yield (await updates.recv_multipart())[1]
                    # A quick table always has another ready, and would keep the loop to itself.
                    await asyncio.sleep(0)

    async def _topic_of(self, table: str, token: str) -> str | None:
        try:
            return (await self.ask(EnterRequest(table), token))["topic"]
        except Refused:
            return None


def _switch(updates: zmq.asyncio.Socket, old: str | None, new: str | None) -> str | None:
    if old and old != new:
        updates.unsubscribe(old)
    if new and old != new:
        updates.subscribe(new)
    return new
