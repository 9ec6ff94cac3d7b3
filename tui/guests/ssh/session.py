"""What a guest gets over SSH: a terminal, their hands, or a relay for their bot."""

import asyncio
import re
from contextlib import aclosing
from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from table.errors import TURNED_AWAY, NoDealer, Refused
from table.histories.export import USUAL_FORMAT
from tui.guests.download import hands_of
from tui.guests.request import read_guest_request
from tui.guests.screen import Arrival
from tui.guests.sessions import BUFFERED_OUTPUT, STALLED_S, end_with_screen
from tui.guests.ssh.relay.frames import SUBSYSTEM
from tui.guests.ssh.relay.relay import Relay
from tui.guests.terminal import RESTORE, GuestTerminal

if TYPE_CHECKING:
    from tui.guests.ssh.door import SshConnection

_UNKNOWN = "This room does not know you. Use the key you played with, or add: rejoin CODE"
_GUESTS_VARIABLES = ("COLORTERM", "NO_COLOR")
# By the end of their `TERM`. Any that says `256color` is asked by its screen.
_TRUE_COLOUR_TERMINALS = ("-direct", "alacritty", "contour", "foot", "ghostty", "kitty", "wezterm")


class SshSession(asyncssh.SSHServerSession[bytes]):
    """The one session of a connection: a screen, a download or a relay."""

    def __init__(self, connection: "SshConnection") -> None:
        self._connection = connection
        self._terminal: GuestTerminal | None = None
        self._relay: Relay | None = None
        self._task: asyncio.Task[None] | None = None
        self._stall: asyncio.TimerHandle | None = None
        self._closed = False
        self._linger_s = 5
        self._writable = asyncio.Event()
        self._writable.set()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(high=BUFFERED_OUTPUT)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        return subsystem == SUBSYSTEM

    def session_started(self) -> None:
        if self._channel.get_subsystem():
            self._relay = Relay(self, self._connection.admission, self._connection.sessions)
            self._task = asyncio.create_task(self._relay.run(self._connection.admit_bot))
        else:
            self._channel.pause_reading()
            self._task = asyncio.create_task(self._start())

    async def _start(self) -> None:
        connection, channel, admission = self._connection, self._channel, self._connection.admission
        try:
            asked = read_guest_request(channel.get_command() or "")
            if not channel.get_terminal_type() and asked.history:
                asked = asked._replace(format=asked.format or USUAL_FORMAT)
            elif not channel.get_terminal_type():
                line = connection.credentials.address.command()
                raise Refused(
                    "no_terminal", f"holecard needs a terminal. Run the same line with -t: {line} …"
                )
            # From here the guest waits for us, and may be some way down the queue.
            connection.deadline.cancel()
            who, code = await connection.credentials.admit(asked, connection.fingerprint, connection.caller)
            if who and asked.format:
                if not (name := await asyncio.to_thread(admission.name_of, who.token)):
                    raise Refused("bad_token", _UNKNOWN)
                await self._download(name, asked.format)
        except (Refused, NoDealer) as failure:
            self.end(
                str(failure) if isinstance(failure, Refused) else "The dealer does not answer.", TURNED_AWAY
            )
            return
        if self._closed:
            return
        arrival = Arrival(
            admission.folder.path,
            channel.get_extra_info("username")[:100],
            who,
            asked,
            code,
            self._environment(),
        )
        connection.sessions.add(self, arrival)
        size, ended = channel.get_terminal_size()[:2], partial(end_with_screen, self)
        self._terminal = GuestTerminal(arrival, size, self.write, ended, keyboard=channel)
        channel.resume_reading()

    async def _download(self, name: str, format: str) -> None:
        # Megabytes may still be on their way down a slow link when the last is handed over.
        self._linger_s = 300
        line_end = b"\r\n" if self._channel.get_terminal_type() else b"\n"
        sent = 0
        async with (
            self._connection.admission.downloading,
            aclosing(hands_of(self._connection.admission.folder, name, format)) as chunks,
        ):
            async for chunk in chunks:
                await self.drain()
                if self._closed:
                    return
                self.write(chunk.replace(b"\n", line_end))
                sent += len(chunk)
        self.end("" if sent else "There are no such hands. Blackjack is only in: history json", 0)

    def _environment(self) -> dict[str, str]:
        sent = {
            key: value.decode(errors="replace")
            for key in _GUESTS_VARIABLES
            if (value := self._channel.get_environment_bytes().get(key.encode()))
        }
        sent["TERM"] = self._channel.get_terminal_type() or ""
        if sent["TERM"].endswith(_TRUE_COLOUR_TERMINALS):
            sent.setdefault("COLORTERM", "truecolor")
        return {key: value for key, value in sent.items() if re.fullmatch(r"[\w.+-]{1,40}", value)}

    def write(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    async def drain(self) -> None:
        """Wait until the guest has read enough to be sent more."""
        await self._writable.wait()

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal:
            self._terminal.type(data)
        elif self._relay and not self._closed:
            self._relay.hear(data)

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal:
            self._terminal.resize(width, height)

    def pause_writing(self) -> None:
        self._writable.clear()
        self._stall = asyncio.get_running_loop().call_later(STALLED_S, self._connection.ssh.abort)
        if self._terminal:
            self._terminal.pause()

    def resume_writing(self) -> None:
        self._writable.set()
        if self._stall:
            self._stall.cancel()
        if self._terminal:
            self._terminal.resume()

    def end(self, reason: str, code: int) -> None:
        if reason and self._terminal:
            self.write(RESTORE + b"\r\n")
        if reason and not self._channel.is_closing():
            # With no terminal the output may be going to a file, where an error would be missed.
            write = self.write if self._channel.get_terminal_type() else self._channel.write_stderr
            write(f"{reason}\r\n".encode())
        self._channel.exit(code)
        self._release()

    def connection_lost(self, exc: Exception | None) -> None:
        # Someone who has hung up must not keep their place in the queue.
        if self._task:
            self._task.cancel()
        self._release()

    def _release(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._writable.set()
        if self._relay and self._task:
            self._task.cancel()
        if self._terminal:
            self._terminal.close()
        self._terminal = None
        self._connection.sessions.discard(self)
        # The client hangs up by itself. This is for one that does not.
        asyncio.get_running_loop().call_later(self._linger_s, self._connection.ssh.abort)
