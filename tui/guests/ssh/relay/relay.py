"""One bot's connection: its frames are taken one at a time, within the guests' limits."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, closing, suppress
from functools import partial
from typing import Protocol

from table.clock import now_ms
from table.errors import COME_BACK, TURNED_AWAY, NoDealer, Refused
from table.protocol.codec import LONGEST_REQUEST, read_guests_request, write_reply
from table.protocol.identity import code_in
from table.protocol.replies import EmptyReply, Reply
from table.protocol.requests import ActRequest
from table.room.rate_limit import count_request, request_limit
from tui.guests.admission import Admission
from tui.guests.sessions import Session, Sessions
from tui.guests.ssh.relay.author import Author
from tui.guests.ssh.relay.bus import AsyncClient
from tui.guests.ssh.relay.frames import Frame, FrameReader, Kind
from tui.guests.ssh.relay.player import RelayedPlayer

# A bot waits for each answer, so only a flood gets this far ahead.
MOST_UNANSWERED = 16
LONGEST_INVITE = 64


class Channel(Session, Protocol):
    """The way back to the bot."""

    def write(self, data: bytes) -> None: ...

    async def drain(self) -> None: ...


class Relay:
    """What stands between a bot's machine and the bus. It hangs up on junk, and on a flood."""

    def __init__(self, channel: Channel, admission: Admission, sessions: Sessions) -> None:
        self._channel, self._admission, self._sessions = channel, admission, sessions
        self._reader = FrameReader(LONGEST_REQUEST)
        self._unanswered: asyncio.Queue[Frame] = asyncio.Queue(MOST_UNANSWERED)
        self._requests = request_limit()
        self._following: asyncio.Task[None] | None = None

    def hear(self, data: bytes) -> None:
        try:
            for frame in self._reader.read(data):
                count_request(self._requests, now_ms())
                if self._unanswered.full():
                    raise Refused("too_fast", "Wait for each answer before you ask again.")
                self._unanswered.put_nowait(frame)
        except Refused as refused:
            self._turn_away(refused)

    async def run(self, admit: Callable[[str], Awaitable[str]]) -> None:
        """Until it is cancelled. `admit` checks an invite code, and returns the author's own token."""
        try:
            invite = await self._unanswered.get()
            if invite.kind != Kind.INVITE:
                raise Refused("malformed", "The invite code comes first.")
            own_token = await admit(code_in(invite.body[:LONGEST_INVITE].decode(errors="replace")) or "")
            await self._reply(invite, EmptyReply())
            await self._serve(own_token)
        except Refused as refused:
            self._turn_away(refused)
        except Exception:
            # The bot connects again, rather than wait on a relay that has failed.
            self._channel.end("", COME_BACK)
            raise
        finally:
            self._stop_following()

    async def _serve(self, own_token: str) -> None:
        with closing(AsyncClient(self._admission.folder.endpoint())) as dealer:
            author = Author(own_token, dealer, self._admission)
            player = RelayedPlayer(author, dealer, named=partial(self._sessions.add_player, self._channel))
            while True:
                frame = await self._unanswered.get()
                # The bot takes silence for a lost dealer, as it would on the bus.
                with suppress(NoDealer):
                    await self._reply(frame, await self._answer(player, frame))

    async def _answer(self, player: RelayedPlayer, frame: Frame) -> Reply | Refused:
        try:
            if frame.kind == Kind.FOLLOW:
                self._follow(player.snapshots(frame.body.decode(errors="replace")))
                return EmptyReply()
            if frame.kind != Kind.REQUEST:
                raise Refused("malformed", "This is not what a bot sends.")
            request, sender = read_guests_request(frame.body)
            reply = await player.answer(request, sender.id)
        except Refused as refused:
            if refused.code == "malformed":
                raise
            return refused
        if isinstance(request, ActRequest):
            # However quick the table, playing it is never flooding.
            self._requests.refill()
        return reply

    def _follow(self, snapshots: AsyncGenerator[bytes, None]) -> None:
        async def pass_on() -> None:
            async with aclosing(snapshots):
                async for snapshot in snapshots:
                    await self._send(Frame(Kind.SNAPSHOT, 0, snapshot))

        self._stop_following()
        self._following = asyncio.create_task(pass_on())

    def _stop_following(self) -> None:
        if self._following:
            self._following.cancel()

    async def _reply(self, to: Frame, reply: Reply | Refused) -> None:
        await self._send(Frame(Kind.REPLY, to.number, write_reply(reply)))

    async def _send(self, frame: Frame) -> None:
        await self._channel.drain()
        self._channel.write(bytes(frame))

    def _turn_away(self, refused: Refused) -> None:
        self._channel.write(bytes(Frame(Kind.REPLY, 0, write_reply(refused))))
        self._channel.end("", TURNED_AWAY)
