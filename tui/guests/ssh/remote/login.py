"""Logging in at a room's SSH door, and saying in a sentence why that failed."""

import logging
import os
import shlex
import socket

import asyncssh

from table.errors import Failed, NoDealer
from tui.guests.ssh.relay.frames import SERVER_NAME
from tui.guests.ssh.remote.address import RoomAddress
from tui.guests.ssh.remote.keys import ExpectedKey, keys_to_offer, own_key_file

CONNECT_S = 20
KEEPALIVE_S = 5

# It would otherwise narrate every connection among the bot's own messages.
asyncssh.set_log_level(logging.WARNING)


class _RoomCheck(asyncssh.SSHClient):
    """The checks that a room must pass before it is offered a key or sent a code."""

    def __init__(self, address: RoomAddress, expected: ExpectedKey) -> None:
        self._address, self._expected = address, expected
        self.fingerprint = ""
        self.failure: Failed | None = None

    def connection_made(self, conn: asyncssh.SSHClientConnection) -> None:
        self._ssh = conn

    def validate_host_public_key(self, host: str, addr: str, port: int, key: asyncssh.SSHKey) -> bool:
        self.fingerprint = key.get_fingerprint()
        try:
            if self._ssh.get_extra_info("server_version") != f"SSH-2.0-{SERVER_NAME}":
                raise Failed(f"{self._address} is an SSH server, but not a holecard room. Check the port.")
            self._expected.check(self.fingerprint)
        except Failed as failure:
            self.failure = failure
        return not self.failure


async def log_in(address: RoomAddress, expected: ExpectedKey) -> asyncssh.SSHClientConnection:
    """Raises `NoDealer` where it may be worth trying again, and otherwise `Failed`."""
    check, keys = _RoomCheck(address, expected), keys_to_offer()
    try:
        ssh = await asyncssh.connect(
            address.host,
            address.port,
            username=address.user,
            client_factory=lambda: check,
            # With no key trusted beforehand, every key is put to the check.
            known_hosts=([], [], []),
            client_keys=keys,
            preferred_auth="publickey",
            # The user's config could forward their agent to the room.
            config=None,
            connect_timeout=CONNECT_S,
            keepalive_interval=KEEPALIVE_S,
        )
    except (OSError, ValueError, asyncssh.Error) as error:
        raise check.failure or _in_words(error, address) from None
    expected.keep(check.fingerprint)
    return ssh


def _in_words(error: Exception, address: RoomAddress) -> Failed:
    match error:
        case asyncssh.PermissionDenied():
            return Failed(
                f"The room at {address} lets in only the keys that it lists. Load yours with ssh-add, "
                f"or send the host what this prints: ssh-keygen -y -f {shlex.quote(str(own_key_file()))}"
            )
        case socket.gaierror():
            return NoDealer(f"No machine called {address.host} can be found. Check the address.")
        case TimeoutError():
            return NoDealer(f"No holecard room answers at {address}. Check the address and the port.")
        case OSError() if not isinstance(error, ConnectionResetError):
            reason = os.strerror(error.errno) if error.errno else "Connection failed"
            return NoDealer(f"Cannot reach {address}: {reason}. Check the port, and that the room is open.")
    return NoDealer(f"{address} hung up: it is not a holecard room's SSH port, or the room is full.")
