"""A friend's room, from its address, invite code and fingerprint as they are typed or pasted."""

import ipaddress
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_data_path

from table.errors import Refused
from table.protocol.identity import code_in
from table.text import quoted

SSH_PORT = 22


def own_folder() -> Path:
    """What this machine keeps for playing at other rooms."""
    path = user_data_path("holecard") / "ssh"
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


class RoomAddress(NamedTuple):
    """Where a room's SSH door is. The user name proves nothing there."""

    host: str
    port: int
    user: str = "bot"

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def file(self, name: str) -> Path:
        """One of those that this machine keeps about that room."""
        folder = own_folder() / f"{self.host}_{self.port}"
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder / name


def read_address(typed: str) -> RoomAddress:
    user, _, place = re.sub(r"(?i)^ssh://", "", typed.strip()).rstrip("/").rpartition("@")
    with suppress(ValueError):
        place = f"[{ipaddress.IPv6Address(place)}]"
    with suppress(ValueError):
        parts = urlsplit(f"//{place}")
        host = (parts.hostname or "").encode("idna").decode()
        # A number alone is a port without its host, though a resolver would take it for an address.
        is_host = re.fullmatch(r"[\w:][\w.:%-]{0,239}", host) and not host.isdigit()
        is_user = user.isprintable() and re.fullmatch(r"[^\s/]*", user)
        if is_host and is_user and parts.netloc == place and parts.port != 0:
            return RoomAddress(host, parts.port or SSH_PORT, user or "bot")
    raise Refused("bad_usage", f"{quoted(typed)} is not an address. Give HOST:PORT, such as myhost:2222.")


def read_invite(typed: str) -> str:
    """The room's link ends with the same code."""
    if not (code := code_in(typed.rpartition("#")[2])):
        raise Refused("bad_usage", "An invite code is eight letters and digits, such as ab2c.de3f.")
    return code


def read_fingerprint(typed: str) -> str:
    if not (found := re.fullmatch(r"(?i:SHA256:)?([A-Za-z0-9+/]{43})=?", "".join(typed.split()))):
        raise Refused("bad_usage", "A fingerprint is SHA256: and 43 more characters, as the host sees it.")
    return f"SHA256:{found[1]}"
