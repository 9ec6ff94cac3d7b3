"""SSH keys: the room's own, and lists of other people's."""

from contextlib import suppress
from pathlib import Path

import asyncssh

from table.errors import Refused
from table.files import read_short_file
from table.private_files import write_whole
from table.storage.folder import RoomFolder

LONGEST_KEY_FILE = 1_000_000


def room_key(folder: RoomFolder) -> asyncssh.SSHKey:
    """Made once and kept, so that returning guests are not warned of an impostor."""
    return kept_key(folder.file("ssh_host_key"))


def kept_key(path: Path) -> asyncssh.SSHKey:
    """The private key in that file, which is made if there is none."""
    if not path.exists():
        with suppress(FileExistsError):
            write_whole(
                path,
                asyncssh.generate_private_key("ssh-ed25519").export_private_key().decode(),
                replace=False,
            )
    return asyncssh.read_private_key(path)


def fingerprints_in(path: Path) -> set[str]:
    """Of the public keys in a file, one to a line."""
    lines = [line.strip() for line in read_short_file(path, LONGEST_KEY_FILE).split("\n")]
    found = set()
    for number, line in enumerate(lines, start=1):
        if line and not line.startswith("#"):
            try:
                found.add(asyncssh.import_public_key(line.encode()).get_fingerprint())
            except ValueError:
                # Ignoring a restriction such as from="…" would be worse than refusing it.
                raise Refused(
                    "bad_file", f"{path.name}, line {number}: expected a public key, with no options."
                ) from None
    return found
