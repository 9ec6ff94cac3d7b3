"""Starting a dealer for someone who comes to their own room and finds none running."""

import os
import subprocess
import time

from table.children import Child, python_running
from table.errors import NoDealer
from table.private_files import open_private
from table.storage.folder import RoomFolder

STARTS_WITHIN_S = 20


class OwnDealer:
    """A dealer on demand. It stops by itself once nobody is left in the room."""

    def __init__(self, folder: RoomFolder) -> None:
        self._folder = folder
        self._child: Child | None = None
        self._log_start = 0

    @property
    def was_started(self) -> bool:
        return self._child is not None

    def start(self) -> None:
        """Unless the room has one already. It does not wait."""
        if self._folder.has_dealer() or (self._child and not self._child.has_ended()):
            return
        with open(self._folder.log, "ab", opener=open_private) as log:
            self._log_start = log.tell()
            command = python_running("tui", "serve", "--on-demand", "--room", os.fspath(self._folder.path))
            self._child = Child(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=log)

    def wait_for_any(self) -> None:
        """Until the room has a dealer, whoever started it."""
        give_up = time.monotonic() + STARTS_WITHIN_S
        while not self._folder.has_dealer():
            if self._child and self._child.has_ended() and not self._folder.expects_dealer():
                # If it lost a race with another terminal's dealer, that one is about to answer.
                give_up = min(give_up, time.monotonic() + 1)
            if time.monotonic() > give_up:
                said = self._folder.log.read_bytes()[self._log_start :].decode(errors="replace").strip()
                raise NoDealer(said.splitlines()[-1] if said else "The dealer did not start.")
            time.sleep(0.01)

    def stop(self) -> None:
        if self._child:
            self._child.stop()

    def let_go(self) -> None:
        """Give it a moment to stop by itself, which it does unless others are still here."""
        if self._child:
            self._child.has_ended(within_s=0.5)
