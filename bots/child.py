"""A child process of the dealer. It takes orders on its standard input, and ends when that closes.

So it never outlives the dealer, however the dealer ends.
"""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from table.folder import RoomFolder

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
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, start_new_session=True, **self._more
        )

    def keep(self, orders: object) -> None:
        """Start it again if it has died, and pass on the orders if they are new to it."""
        if self._process.poll() is not None and time.monotonic() - self._started > RESTART_AFTER_S:
            self.close()
            self._start()
        assert self._process.stdin
        if orders != self._orders:
            self._orders = orders
            with suppress(BrokenPipeError):
                self._process.stdin.write(json.dumps(orders).encode() + b"\n")
                self._process.stdin.flush()

    def close(self) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        self._process.kill()
        self._process.wait()
