"""The codes that let people in, and the line that the host passes round."""

import json
import re
import secrets
from contextlib import suppress
from typing import NamedTuple

from table.errors import Refused
from table.histories.export import FORMATS
from table.protocol.requests import TABLE_NAME
from table.storage.folder import RoomFolder, write_whole
from table.text import either

# Nothing that could be misread for something else. Eight of them make 39 bits.
_LETTERS = "23456789abcdefghjkmnpqrstvwxyz"
# The dot keeps a code from being any table's name.
_CODE = re.compile(r"\w{4}\.\w{4}", re.ASCII)
USAGE = "After the address, you can add: TABLE, watch TABLE, history FORMAT, or rejoin CODE."


def new_code() -> str:
    return ".".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(2))


def invite_code(folder: RoomFolder, *, renew: bool = False) -> str:
    path = folder.file("invite.code")
    if renew or not path.exists():
        with suppress(FileExistsError):
            write_whole(path, new_code(), replace=renew)
    return path.read_text().strip()


class Address(NamedTuple):
    """Where the gateway can be reached, kept in the room's folder for `holecard invite`."""

    name: str
    port: int
    needs_code: bool

    def save(self, folder: RoomFolder) -> None:
        write_whole(folder.file("ssh.json"), json.dumps(self), replace=True)

    def command(self) -> str:
        return f"ssh -t -p {self.port} {self.name}"


def invitation(folder: RoomFolder, *, renew: bool = False) -> str:
    if not folder.file("ssh.json").exists():
        raise Refused(
            "no_ssh", "This room is not open over SSH. Start it with: holecard serve --ssh 0.0.0.0:2222"
        )
    address = Address(*json.loads(folder.file("ssh.json").read_text()))
    if renew and not address.needs_code:
        raise Refused("no_ssh", "This room does not use an invite code.")
    return address.command() + (f" {invite_code(folder, renew=renew)}" if address.needs_code else "")


class Wish(NamedTuple):
    """What a guest typed after the address. The words are only ever parsed."""

    invite: str = ""
    rejoin: str = ""
    watching: bool = False
    table: str = ""
    history: bool = False
    format: str = ""


def read_wish(command: str) -> Wish:
    words, wish = command[:200].lower().replace("--format=", "").split(), Wish()
    while words:
        word = words.pop(0)
        if _CODE.fullmatch(word) and not wish.invite:
            wish = wish._replace(invite=word)
        elif word == "rejoin" and words and _CODE.fullmatch(words[0]):
            wish = wish._replace(rejoin=words.pop(0))
        elif word == "watch" and not wish.watching:
            wish = wish._replace(watching=True)
        elif word == "history" and not (wish.history or wish.watching or wish.table):
            wish = wish._replace(history=True)
        elif wish.history and word in (*FORMATS, "--format"):
            wish = wish._replace(format=word if word in FORMATS else wish.format)
        elif wish.history:
            raise Refused("bad_usage", f"After history, you can add {either(FORMATS)}.")
        elif TABLE_NAME.accepts(word) and not wish.table and word != "rejoin":
            wish = wish._replace(table=word)
        else:
            raise Refused("bad_usage", f"This is a card room, and runs no commands. {USAGE}")
    return wish
