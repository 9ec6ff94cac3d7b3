"""One page's socket, joined to its guest's screen."""

import asyncio
from contextlib import closing, suppress
from functools import partial

from aiohttp import WSMsgType, web

from tui.guests.screen import Arrival
from tui.guests.sessions import BUFFERED_OUTPUT, STALLED_S, end_with_screen
from tui.guests.terminal import GuestTerminal
from tui.guests.web.messages import Ending, Pinged, Resized, Typed, read_message


class WebSession:
    """Neither side can run ahead of the other by more than a buffer."""

    def __init__(self, socket: web.WebSocketResponse, arrival: Arrival, size: tuple[int, int]) -> None:
        self._socket = socket
        self._unsent = b""
        self._ending: Ending | None = None
        self._has_news, self._may_type = asyncio.Event(), asyncio.Event()
        self._may_type.set()
        self._terminal = GuestTerminal(arrival, size, self._write, partial(end_with_screen, self), self)

    async def run(self) -> None:
        """Until the screen ends, or the page goes or stops reading."""
        with closing(self._terminal), suppress(ConnectionError, TimeoutError):
            halves = [asyncio.create_task(self._send()), asyncio.create_task(self._receive())]
            try:
                await next(asyncio.as_completed(halves))
            finally:
                for half in halves:
                    half.cancel()

    def end(self, reason: str, code: int) -> None:
        self._ending = self._ending or Ending(reason=reason, code=code)
        self._terminal.close()
        self._has_news.set()

    # To the page

    def _write(self, data: bytes) -> None:
        self._unsent += data
        self._has_news.set()
        if len(self._unsent) > BUFFERED_OUTPUT:
            self._terminal.pause()

    async def _send(self) -> None:
        while True:
            await self._has_news.wait()
            self._has_news.clear()
            data, self._unsent, ending = self._unsent, b"", self._ending
            if len(data) > BUFFERED_OUTPUT:
                self._terminal.resume()
            async with asyncio.timeout(STALLED_S):
                await self._socket.send_bytes(data)
                if ending:
                    await self._socket.send_json(["end", ending])
                    return

    # From the page

    async def _receive(self) -> None:
        async for message in self._socket:
            match read_message(message.data) if message.type == WSMsgType.TEXT else None:
                case Typed(keys):
                    self._terminal.type(keys)
                case Resized(width, height):
                    self._terminal.resize(width, height)
                case Pinged(text):
                    await self._socket.send_json(["pong", text])
            await self._may_type.wait()

    def pause_reading(self) -> None:
        self._may_type.clear()

    def resume_reading(self) -> None:
        self._may_type.set()
