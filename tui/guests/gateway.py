"""The gateway's process. Its doors share one set of limits, and it ends when the dealer does."""

import asyncio
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from table.errors import COME_BACK
from table.storage.folder import RoomFolder
from tui.guests.admission import Admission
from tui.guests.orders import GatewayOrders, SshOrders, WebOrders
from tui.guests.sessions import Sessions
from tui.guests.terminal import warm_up
from tui.visit.invitation import invitation
from tui.words.qr import qr_code, qr_code_for_terminal


async def serve(folder: RoomFolder, orders: GatewayOrders) -> None:
    admission, sessions, dealer_gone = Admission(folder), Sessions(), asyncio.Event()
    ssh, web = orders["ssh"], orders["web"]
    for door in filter(None, (ssh, web)):
        os.set_inheritable(door["fd"], False)
    warm_up()
    closers = []
    if ssh:
        closers.append(await _open_ssh(admission, sessions, ssh))
    if web:
        closers.append(await _open_web(admission, sessions, web))
    asyncio.get_running_loop().add_reader(sys.stdin, dealer_gone.set)
    await dealer_gone.wait()
    asyncio.get_running_loop().remove_reader(sys.stdin)
    for close in closers:
        close()
    sessions.end_all("The room has stopped. Any seat that you have is kept for when it is back.", COME_BACK)
    await asyncio.sleep(0.2)


# Each of these loads its own library, tells the host how to get in, and returns what shuts the door.


async def _open_ssh(admission: Admission, sessions: Sessions, orders: SshOrders) -> Callable[[], None]:
    from tui.guests.ssh.door import listen
    from tui.guests.ssh.keys import room_key

    server = await listen(admission, sessions, orders, sock=socket.socket(fileno=orders["fd"]))
    only_here = f"Only this machine can connect. To open it up: --ssh 0.0.0.0:{orders['address'][1]}"
    _announce(
        f"Friends play with:  {invitation(admission.folder).ssh}",
        f"The room's key is   {room_key(admission.folder).get_fingerprint()}",
        "For the line that a friend's bot plays with: holecard invite --bot",
        only_here if orders["local"] else "",
    )
    return server.close


async def _open_web(admission: Admission, sessions: Sessions, orders: WebOrders) -> Callable[[], None]:
    from tui.guests.web.door import WebDoor

    server = await WebDoor(admission, sessions, orders).listen(socket.socket(fileno=orders["fd"]))
    link = str(invitation(admission.folder).web)
    _announce(
        qr_code_for_terminal(link) if os.isatty(1) else qr_code(link),
        f"Friends open:  {link}",
        "For a link that can only watch: holecard invite --watch",
        orders["warning"],
    )
    return server.close


def _announce(*lines: str) -> None:
    # The host's terminal may have gone. What `print` left in its buffer would then fail every later flush.
    with suppress(OSError):
        os.write(1, "\n".join(("", *filter(None, lines), "")).encode())
