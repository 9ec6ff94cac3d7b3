"""The SSH door: who may connect, and the one session that each connection gets. It offers nothing else."""

import asyncio
from functools import partial
from typing import Any

import asyncssh

from table.errors import Refused
from tui.guests.admission import Admission
from tui.guests.orders import SshOrders
from tui.guests.request import GuestRequest
from tui.guests.sessions import Sessions
from tui.guests.ssh.credentials import Credentials
from tui.guests.ssh.keys import room_key
from tui.guests.ssh.relay.frames import SERVER_NAME
from tui.guests.ssh.session import SshSession

# Long enough to type a passphrase, and to be asked about a new host key.
LOGIN_S = 60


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

    def session_requested(self) -> SshSession | bool:
        first, self._has_session = not self._has_session, True
        return first and SshSession(self)

    async def admit_bot(self, invite: str) -> str:
        """The token that its author has as a person."""
        self.deadline.cancel()
        if not self.fingerprint:
            raise Refused("bad_token", "A bot needs an SSH key.")
        who, _ = await self.credentials.admit(GuestRequest(invite), self.fingerprint, self.caller)
        if not who:
            raise Refused(
                "bad_code", "That code is only for watching. Ask the host for the one to play with."
            )
        return who.token


async def listen(
    admission: Admission, sessions: Sessions, orders: SshOrders, **where: Any
) -> asyncssh.SSHAcceptor:
    # asyncssh hangs up on a user name with anything newer than Unicode 3.2, such as an emoji, and has no
    # option for it. Here a user name proves nothing, and the room has its own rules for names.
    asyncssh.connection.saslprep = str  # type: ignore[attr-defined, assignment]
    return await asyncssh.listen(
        server_factory=partial(SshConnection, Credentials(admission, orders), sessions),
        server_host_keys=[room_key(admission.folder)],
        server_version=SERVER_NAME,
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
