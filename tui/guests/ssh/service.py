"""The dealer's end of the gateway: it holds the port, and keeps the gateway's process running."""

import ipaddress
import os
import re
import socket
from functools import partial
from pathlib import Path

from table.children import Child, Supervisor, python_running
from table.errors import Refused
from table.server.config import SshOptions
from table.storage.folder import RoomFolder
from tui.guests.orders import GatewayOrders
from tui.visit.invitation import GatewayAddress

# Guests' screens are forked from the gateway, so nothing else of the host's environment may reach it.
_PASSED_ON = ("PATH", "HOME", "PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH", "TZ")


class SshService:
    """The SSH port and its gateway. The port is taken at once, so that a problem with it stops `serve`."""

    def __init__(self, folder: RoomFolder, options: SshOptions) -> None:
        found = re.fullmatch(r"(?:\[?([\w.:%-]+?)\]?:)?(\d{1,5})", (options.listen or "").strip(), re.ASCII)
        if not found or int(found[2]) > 65535:
            raise Refused("bad_option", "Give SSH a port, or an address and a port, such as 0.0.0.0:2222.")
        if options.open and options.authorized_keys:
            raise Refused("bad_option", "A room cannot be both open to all and limited to authorized keys.")
        if options.name and not re.fullmatch(r"\w[\w.:-]*", options.name):
            raise Refused("bad_option", "The SSH name must be a host name or an address.")
        for path in filter(None, (options.authorized_keys, options.host_keys)):
            from tui.guests.keys import fingerprints_in

            fingerprints_in(Path(path))
        host = found[1] or "127.0.0.1"
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, int(found[2])), family=family, backlog=128)
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise Refused("cannot_listen", f"Cannot listen on {host}:{found[2]}: {reason}.") from None
        bound, port = self._socket.getsockname()[:2]
        self.listen = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        ip = ipaddress.ip_address(bound)
        name = options.name or (socket.gethostname() if ip.is_unspecified else host)
        # A name means that friends come from elsewhere, as they would through a tunnel to loopback.
        local = ip.is_loopback and not options.name
        self._address = GatewayAddress(
            name, port, needs_code=not (local or options.open or options.authorized_keys)
        )
        self._orders = GatewayOrders(
            fd=self._socket.fileno(),
            address=self._address,
            local=local,
            authorized_keys=options.authorized_keys,
            host_keys=options.host_keys,
        )
        self._folder = folder
        self._gateway: Supervisor | None = None

    def keep(self) -> None:
        if not self._gateway:
            self._address.save(self._folder)
            env = {key: os.environ[key] for key in _PASSED_ON if key in os.environ} | {"PYTHONUTF8": "1"}
            command = python_running("tui.guests.ssh", str(self._folder.path))
            self._gateway = Supervisor(
                partial(Child, command, pass_fds=[self._socket.fileno()], env=env, cwd="/")
            )
        self._gateway.keep(self._orders)

    def close(self) -> None:
        if self._gateway:
            # Time for it to tell the guests.
            self._gateway.close(grace_s=1)
            GatewayAddress.forget(self._folder)
        self._socket.close()
