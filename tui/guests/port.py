"""Taking a port to listen on."""

import ipaddress
import os
import re
import socket

from table.errors import Refused


class Port:
    """A listening socket, from `[HOST:]PORT` as the host wrote it. With no host, it is on loopback."""

    def __init__(self, written: str, door: str, example: int) -> None:
        found = re.fullmatch(r"(?:\[?([\w.:%-]+?)\]?:)?(\d{1,5})", written.strip(), re.ASCII)
        if not found or int(found[2]) > 65535:
            advice = f"Give {door} a port, or an address and a port, such as 0.0.0.0:{example}."
            raise Refused("bad_option", advice)
        self.host: str = found[1] or "127.0.0.1"
        try:
            family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
            self.socket = socket.create_server((self.host, int(found[2])), family=family, backlog=128)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise Refused("cannot_listen", f"Cannot listen on {self.host}:{found[2]}: {reason}.") from None
        bound, self.number = self.socket.getsockname()[:2]
        self.ip = ipaddress.ip_address(bound)

    def __str__(self) -> str:
        """With the number that it was given, if it asked for any."""
        return f"[{self.host}]:{self.number}" if ":" in self.host else f"{self.host}:{self.number}"

    def close(self) -> None:
        self.socket.close()
