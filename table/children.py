"""A child process of the dealer. It takes orders on its standard input, and ends when that closes.

So it never outlives the dealer, however the dealer ends.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from table.storage.folder import RoomFolder

RESTART_AFTER_S = 2


class Child:
    """`more` is passed to `subprocess.Popen`."""

    def __init__(self, module: str, folder: RoomFolder, **more: Any) -> None:
        # -P keeps a `bots` folder in the current directory from hiding this one.
        self._command: Sequence[str] = [sys.executable, "-P", "-m", module, str(folder.path)]
        self._more = more
        self._start()

    def _start(self) -> None:
        self._started = time.monotonic()
        self._orders: object = None
        self._unsent = b""
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, start_new_session=True, **self._more
        )
        assert self._process.stdin
        self._pipe = self._process.stdin
        # A child that is stopped or stuck reads nothing, and the dealer must not wait for it.
        os.set_blocking(self._pipe.fileno(), False)

    def keep(self, orders: object) -> None:
        """Start it again if it has died, and pass on as much of the latest orders as it has room for."""
        if self._process.poll() is not None and time.monotonic() - self._started > RESTART_AFTER_S:
            self.close()
            self._start()
        if orders != self._orders and not self._unsent:
            self._orders, self._unsent = orders, json.dumps(orders).encode() + b"\n"
        if self._unsent:
            with suppress(BlockingIOError, BrokenPipeError):
                self._unsent = self._unsent[os.write(self._pipe.fileno(), self._unsent) :]

    def close(self, grace_s: float = 0) -> None:
        self._pipe.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(grace_s)
        self._process.kill()
        self._process.wait()
