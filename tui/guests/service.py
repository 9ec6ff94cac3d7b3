"""The dealer's end of the gateway: it holds the ports, and keeps the gateway's process running."""

import os
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial

from table.children import Child, Supervisor, python_running
from table.server.config import SshOptions, WebOptions
from table.storage.folder import RoomFolder
from tui.guests.orders import GatewayOrders
from tui.guests.port import Port
from tui.guests.ssh.setup import ssh_orders
from tui.visit.invitation import Doors, SshAddress

# Guests' screens are forked from the gateway, so nothing else of the host's environment may reach it.
_PASSED_ON = ("PATH", "HOME", "PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE", "LD_LIBRARY_PATH", "TZ")


class GatewayService:
    """The ports are taken at once, so that a problem with one stops `serve`."""

    def __init__(self, folder: RoomFolder, ssh: SshOptions, web: WebOptions) -> None:
        self._folder, self.ssh, self.web = folder, ssh, web
        self._orders, doors = GatewayOrders(ssh=None, web=None), Doors()
        self._gateway: Supervisor | None = None
        with ExitStack() as ports:
            if ssh.listen:
                port = ports.enter_context(closing(Port(ssh.listen, "SSH", example=2222)))
                self.ssh = replace(ssh, listen=str(port))
                self._orders["ssh"] = told = ssh_orders(ssh, port)
                doors = Doors(SshAddress(*told["address"]))
            if web.listen:
                # Not at the top, where every command would wait for it to load.
                from tui.guests.web.setup import web_orders

                port = ports.enter_context(closing(Port(web.listen, "the web", example=8080)))
                self.web = replace(web, listen=str(port))
                self._orders["web"] = site = web_orders(web, port)
                doors = doors._replace(web=site["url"])
            self._ports = ports.pop_all()
        doors.save(folder)

    def keep(self) -> None:
        if not self._gateway:
            env = {key: os.environ[key] for key in _PASSED_ON if key in os.environ} | {"PYTHONUTF8": "1"}
            command = python_running("tui.guests", str(self._folder.path))
            sockets = [door["fd"] for door in (self._orders["ssh"], self._orders["web"]) if door]
            self._gateway = Supervisor(partial(Child, command, pass_fds=sockets, env=env, cwd="/"))
        self._gateway.keep(self._orders)

    def close(self) -> None:
        if self._gateway:
            # Time for it to tell the guests.
            self._gateway.close(grace_s=1)
        Doors.forget(self._folder)
        self._ports.close()
