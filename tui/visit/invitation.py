"""The codes that let people in, and the line and link that the host passes round."""

import json
from contextlib import suppress
from typing import Literal, NamedTuple, Self

from table.errors import Refused
from table.private_files import write_whole
from table.protocol.identity import new_code
from table.storage.folder import RoomFolder

# What someone is invited to do. Whoever may play may watch too.
Purpose = Literal["play", "watch"]
_CODE_FILES: dict[Purpose, str] = {"play": "invite.code", "watch": "watch.code"}


def invite_code(folder: RoomFolder, purpose: Purpose = "play", *, renew: bool = False) -> str:
    path = folder.file(_CODE_FILES[purpose])
    if renew or not path.exists():
        with suppress(FileExistsError):
            write_whole(path, new_code(), replace=renew)
    return path.read_text().strip()


class SshAddress(NamedTuple):
    """How friends reach the SSH door."""

    name: str
    port: int
    needs_code: bool

    def command(self) -> str:
        return f"ssh -t -p {self.port} {self.name}"


class Doors(NamedTuple):
    """The ways in that are open, kept in the room's folder for `holecard invite`."""

    ssh: SshAddress | None = None
    # The page's address, which ends with a slash.
    web: str | None = None

    def save(self, folder: RoomFolder) -> None:
        write_whole(folder.file("doors.json"), json.dumps(self), replace=True)

    @classmethod
    def of(cls, folder: RoomFolder) -> Self:
        with suppress(FileNotFoundError):
            ssh, web = json.loads((folder.path / "doors.json").read_text())
            return cls(ssh and SshAddress(*ssh), web)
        return cls()

    @staticmethod
    def forget(folder: RoomFolder) -> None:
        (folder.path / "doors.json").unlink(missing_ok=True)


class Invitation(NamedTuple):
    """The line to run and the link to open. Each is None if its door is shut."""

    ssh: str | None
    web: str | None


def invitation(folder: RoomFolder, purpose: Purpose = "play", *, renew: bool = False) -> Invitation:
    ssh, web = Doors.of(folder)
    if not (ssh or web):
        how = "reopen" if folder.last_opening.exists() else "serve --ssh 0.0.0.0:2222 --web 0.0.0.0:8080"
        raise Refused("no_ssh", f"This room is not open over SSH or the web. Start it with: holecard {how}")
    is_in_line = purpose == "watch" or bool(ssh and ssh.needs_code)
    if renew and not (web or is_in_line):
        raise Refused("no_ssh", "This room does not use an invite code.")
    code = invite_code(folder, purpose, renew=renew)
    # A browser sends what follows the # to nobody, so the code is in no log and no referrer.
    link = f"{web}{'watch' if purpose == 'watch' else ''}#{code}" if web else None
    if not ssh:
        return Invitation(None, link)
    return Invitation(f"{ssh.command()} {code}" if is_in_line else ssh.command(), link)
