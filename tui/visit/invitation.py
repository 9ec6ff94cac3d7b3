"""The code that lets people in, and the line that the host passes round."""

import json
from contextlib import suppress
from typing import NamedTuple

from table.errors import Refused
from table.private_files import write_whole
from table.protocol.identity import new_code
from table.storage.folder import RoomFolder


def invite_code(folder: RoomFolder, *, renew: bool = False) -> str:
    path = folder.file("invite.code")
    if renew or not path.exists():
        with suppress(FileExistsError):
            write_whole(path, new_code(), replace=renew)
    return path.read_text().strip()


class GatewayAddress(NamedTuple):
    """Where the gateway can be reached, kept in the room's folder for `holecard invite`."""

    name: str
    port: int
    needs_code: bool

    def save(self, folder: RoomFolder) -> None:
        write_whole(folder.file("ssh.json"), json.dumps(self), replace=True)

    @staticmethod
    def forget(folder: RoomFolder) -> None:
        (folder.path / "ssh.json").unlink(missing_ok=True)

    def command(self) -> str:
        return f"ssh -t -p {self.port} {self.name}"


def invitation(folder: RoomFolder, *, renew: bool = False) -> str:
    if not folder.file("ssh.json").exists():
        how = "reopen" if folder.last_opening.exists() else "serve --ssh 0.0.0.0:2222"
        raise Refused("no_ssh", f"This room is not open over SSH. Start it with: holecard {how}")
    address = GatewayAddress(*json.loads(folder.file("ssh.json").read_text()))
    if renew and not address.needs_code:
        raise Refused("no_ssh", "This room does not use an invite code.")
    return address.command() + (f" {invite_code(folder, renew=renew)}" if address.needs_code else "")
