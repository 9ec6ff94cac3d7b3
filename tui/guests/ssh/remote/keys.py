"""The keys on a bot's machine: the one that it expects a room to have, and its own."""

import logging
import shlex
from contextlib import suppress
from pathlib import Path

import asyncssh

from table.errors import Failed
from table.private_files import write_whole
from tui.guests.ssh.keys import kept_key
from tui.guests.ssh.remote.address import SSH_PORT, RoomAddress, own_folder

_USUAL_KEYS = ("id_ed25519", "id_ecdsa", "id_rsa")

log = logging.getLogger(__name__)


def own_key_file() -> Path:
    return own_folder() / "bot_key"


def keys_to_offer() -> list[asyncssh.SSHKey]:
    """The user's that need no passphrase, and then holecard's own. asyncssh puts an agent's before them."""
    keys = []
    for name in _USUAL_KEYS:
        with suppress(OSError, ValueError):
            keys.append(asyncssh.read_private_key(Path.home() / ".ssh" / name))
    return [*keys, kept_key(own_key_file())]


class ExpectedKey:
    """The key that a room must show: the one pinned, or else the user's known one, or else the last seen."""

    def __init__(self, address: RoomAddress, pinned: str | None) -> None:
        self._address, self._pinned, self._file = address, pinned, address.file("fingerprint")
        # As OpenSSH files it. An entry with no port is for that machine's own sshd, which has another key.
        self._entry = address.host if address.port == SSH_PORT else f"[{address.host}]:{address.port}"
        known, _, revoked, *_ = _users_known_hosts().match(self._entry, "", None)
        self._known, self._revoked = ({key.get_fingerprint() for key in keys} for keys in (known, revoked))

    def check(self, shown: str) -> None:
        room = f"The room at {self._address}"
        if shown in self._revoked:
            raise Failed(f"{room} has a key that ~/.ssh/known_hosts marks as revoked. Tell its host.")
        if self._pinned:
            if shown != self._pinned:
                raise Failed(
                    f"{room} has the key {shown}, not the one that you gave. Check it with the host."
                )
        elif self._known:
            if shown not in self._known:
                raise self._changed(shown, f"run: ssh-keygen -R {shlex.quote(self._entry)}")
        elif self._remembered() not in (None, shown):
            raise self._changed(shown, "add --fingerprint with the one that they see.")

    def keep(self, proved: str) -> None:
        """Once the room has proved that the key is its own."""
        if not (self._pinned or self._known or self._remembered()):
            log.warning("The room's key is %s. It is new to this machine, and is now remembered.", proved)
        if self._remembered() != proved:
            write_whole(self._file, proved, replace=True)

    def _remembered(self) -> str | None:
        return self._file.read_text().strip() if self._file.exists() else None

    def _changed(self, shown: str, remedy: str) -> Failed:
        return Failed(
            f"The key of the room at {self._address} has changed to {shown}, so this may be an impostor. "
            f"If the host confirms the new key, {remedy}"
        )


def _users_known_hosts() -> asyncssh.SSHKnownHosts:
    known = asyncssh.SSHKnownHosts()
    with suppress(OSError):
        for line in (Path.home() / ".ssh/known_hosts").read_text(errors="replace").splitlines():
            # OpenSSH skips a bad line. asyncssh would give up on the whole file.
            with suppress(ValueError):
                known.load(line)
    return known
