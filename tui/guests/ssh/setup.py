"""From the host's options to the door's orders. It runs in the dealer, so that a mistake stops `serve`."""

import re
import socket
from pathlib import Path

from table.errors import Refused
from table.server.config import SshOptions
from tui.guests.orders import SshOrders
from tui.guests.port import Port
from tui.visit.invitation import SshAddress


def ssh_orders(options: SshOptions, port: Port) -> SshOrders:
    if options.open and options.authorized_keys:
        raise Refused("bad_option", "A room cannot be both open to all and limited to authorized keys.")
    if options.name and not re.fullmatch(r"\w[\w.:-]*", options.name):
        raise Refused("bad_option", "The SSH name must be a host name or an address.")
    for path in filter(None, (options.authorized_keys, options.host_keys)):
        from tui.guests.ssh.keys import fingerprints_in

        fingerprints_in(Path(path))
    name = options.name or (socket.gethostname() if port.ip.is_unspecified else port.host)
    # A name means that friends come from elsewhere, as they would through a tunnel to loopback.
    local = port.ip.is_loopback and not options.name
    return SshOrders(
        fd=port.socket.fileno(),
        address=SshAddress(
            name, port.number, needs_code=not (local or options.open or options.authorized_keys)
        ),
        local=local,
        authorized_keys=options.authorized_keys,
        host_keys=options.host_keys,
    )
