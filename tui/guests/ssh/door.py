"""The SSH door: it gives each guest a terminal, or their hands. It offers nothing else."""

import asyncio
import re
from contextlib import aclosing
from functools import partial
from typing import Any

import asyncssh

from table.errors import TURNED_AWAY, NoDealer, Refused
from table.histories.export import USUAL_FORMAT
from tui.guests.admission import Admission
from tui.guests.download import hands_of, name_of_guest
from tui.guests.orders import SshOrders
from tui.guests.request import read_guest_request
from tui.guests.screen import Arrival
from tui.guests.sessions import BUFFERED_OUTPUT, STALLED_S, Sessions, end_with_screen
from tui.guests.ssh.credentials import Credentials
from tui.guests.ssh.keys import room_key
from tui.guests.terminal import RESTORE, GuestTerminal

# Long enough to type a passphrase, and to be asked about a new host key.
LOGIN_S = 60
_UNKNOWN = "This room does not know you. Use the key you played with, or add: rejoin CODE"
_GUESTS_VARIABLES = ("COLORTERM", "NO_COLOR")
# By the end of their `TERM`. Any that says `256color` is asked by its screen.
_TRUE_COLOUR_TERMINALS = ("-direct", "alacritty", "contour", "foot", "ghostty", "kitty", "wezterm")


class SshConnection(asyncssh.SSHServer):
    """One guest's connection. Forwarding of every kind is refused, as `SSHServer` does by default."""

    def __init__(self, credentials: Credentials, sessions: Sessions) -> None:
        self.credentials, self.admission, self.sessions = credentials, credentials.admission, sessions
        self.fingerprint: str | None = None
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.ssh = conn
        self.caller = self.admission.arrive(str(conn.get_extra_info("peername")[0]))
        # It runs until a session starts, so that an idle login cannot hold a place either.
        self.deadline = asyncio.get_running_loop().call_later(LOGIN_S, conn.abort)
        try:
            self.admission.check_room(self.caller)
        except Refused:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.deadline.cancel()
        self.admission.depart(self.caller)

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        # Only a claim so far: the signature is checked afterwards.
        self.fingerprint = key.get_fingerprint()
        return self.credentials.accepts_key(self.fingerprint)

    def kbdint_auth_supported(self) -> bool:
        return not self.credentials.keys_only

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        # This lets a guest in with no key, so any key that they only claimed must be forgotten.
        self.fingerprint = None
        return not self.credentials.keys_only

    def session_requested(self) -> "SshSession | bool":
        first, self._has_session = not self._has_session, True
        return first and SshSession(self)


class SshSession(asyncssh.SSHServerSession[bytes]):
    """The one session of a connection: a screen, or a download."""

    def __init__(self, connection: SshConnection) -> None:
        self._connection = connection
        self._terminal: GuestTerminal | None = None
        self._starting: asyncio.Task[None] | None = None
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

    def session_started(self) -> None:
        self._channel.pause_reading()
        self._starting = asyncio.create_task(self._start())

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
                name = await asyncio.to_thread(name_of_guest, admission.folder, who.token, _UNKNOWN)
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
        self._terminal = GuestTerminal(arrival, size, self._write, ended, keyboard=channel)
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
                await self._writable.wait()
                if self._closed:
                    return
                self._write(chunk.replace(b"\n", line_end))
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

    def _write(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._channel.write(data)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal:
            self._terminal.type(data)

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
            self._write(RESTORE + b"\r\n")
        if reason and not self._channel.is_closing():
            # With no terminal the output may be going to a file, where an error would be missed.
            write = self._write if self._channel.get_terminal_type() else self._channel.write_stderr
            write(f"{reason}\r\n".encode())
        self._channel.exit(code)
        self._release()

    def connection_lost(self, exc: Exception | None) -> None:
        # Someone who has hung up must not keep their place in the queue.
        if self._starting:
            self._starting.cancel()
        self._release()

    def _release(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._writable.set()
        if self._terminal:
            self._terminal.close()
        self._terminal = None
        self._connection.sessions.discard(self)
        # The client hangs up by itself. This is for one that does not.
        asyncio.get_running_loop().call_later(self._linger_s, self._connection.ssh.abort)


async def listen(
    admission: Admission, sessions: Sessions, orders: SshOrders, **where: Any
) -> asyncssh.SSHAcceptor:
    # asyncssh hangs up on a user name with anything newer than Unicode 3.2, such as an emoji, and has no
    # option for it. Here a user name proves nothing, and the room has its own rules for names.
    asyncssh.connection.saslprep = str  # type: ignore[attr-defined, assignment]
    return await asyncssh.listen(
        server_factory=partial(SshConnection, Credentials(admission, orders), sessions),
        server_host_keys=[room_key(admission.folder)],
        server_version="holecard",
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        keepalive_interval=15,
        keepalive_count_max=3,
        # `Admission` counts connections. asyncssh's own limit drops friends at random from ten at once.
        max_startups=None,
        **where,
    )
