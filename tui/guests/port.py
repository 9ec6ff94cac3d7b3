"""Taking a port to listen on."""

import ipaddress
import os
import re
import socket

from table.errors import Refused


def read_listen(written: str, door: str, example: int) -> tuple[str, int]:
    """From `[HOST:]PORT`. With no host, it is loopback."""
    found = re.fullmatch(r"(?:\[?([\w.:%-]+?)\]?:)?(\d{1,5})", written.strip(), re.ASCII)
    if not found or int(found[2]) > 65535:
        advice = f"Give {door} a port, or an address and a port, such as 0.0.0.0:{example}."
        raise Refused("bad_option", advice)
    return found[1] or "127.0.0.1", int(found[2])


class Port:
    """A listening socket, where the host asked for one."""

    def __init__(self, written: str, door: str, example: int) -> None:
        self.host, number = read_listen(written, door, example)
        try:
            family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
            self.socket = socket.create_server((self.host, number), family=family, backlog=128)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise Refused("cannot_listen", f"Cannot listen on {self.host}:{number}: {reason}.") from None
        bound, self.number = self.socket.getsockname()[:2]
        self.ip = ipaddress.ip_address(bound)

    def __str__(self) -> str:
        """With the number that it was given, if it asked for any."""
        return f"[{self.host}]:{self.number}" if ":" in self.host else f"{self.host}:{self.number}"

    def close(self) -> None:
        self.socket.close()
