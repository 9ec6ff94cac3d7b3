"""Child processes. Each has a session of its own, and ends together with whatever it has started.

Every program is started through here. Only a guest's screen is not, because it is forked, to start sooner.
"""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, Any

RESTART_AFTER_S = 2


def python_running(module: str, *args: str) -> list[str]:
    """The command that runs one of our modules."""
    # -P keeps a `table.py` or a `bots` folder in the current directory from hiding ours.
    return [sys.executable, "-P", "-m", module, *args]


class Child:
    """A running program. `more` is passed to `subprocess.Popen`."""

    def __init__(self, command: Sequence[str], **more: Any) -> None:
        self._process = subprocess.Popen(
            command, start_new_session=True, **{"stdin": subprocess.PIPE, **more}
        )

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def exit_code(self) -> int:
        """Waits for it to end. A signal's is its number, negated."""
        return self._process.wait()

    @property
    def input(self) -> IO[bytes]:
        assert self._process.stdin
        return self._process.stdin

    @property
    def output(self) -> IO[bytes]:
        assert self._process.stdout
        return self._process.stdout

    def has_ended(self, within_s: float = 0) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(within_s)
        return self._process.returncode is not None

    def has_succeeded(self) -> bool:
        """Waits for it to end."""
        return self.exit_code == 0

    def stop(self) -> None:
        """Ask it to end, and wait while it tidies up."""
        self._process.terminate()
        self.has_ended(within_s=5)

    def close(self, grace_s: float = 0) -> None:
        """Close its pipes, give it so long to end by itself, and kill what is left."""
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(BrokenPipeError):
                pipe.close()
        self.has_ended(within_s=grace_s)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


class Supervisor:
    """Keeps one child running, and sends it orders as lines of JSON. It never waits for the child.

    The child ends when its standard input closes, so it never outlives its parent.
    """

    def __init__(self, start: Callable[[], Child]) -> None:
        self._start = start
        self._begin()

    def _begin(self) -> None:
        self._child, self._started = self._start(), time.monotonic()
        self._orders: object = None
        self._unsent = b""
        # A child that is stopped or stuck reads nothing.
        os.set_blocking(self._child.input.fileno(), False)

    def keep(self, orders: object) -> None:
        """Start it again if it has died, and pass on as much of the latest orders as it has room for."""
        if self._child.has_ended() and time.monotonic() - self._started > RESTART_AFTER_S:
            self._child.close()
            self._begin()
        if orders != self._orders and not self._unsent:
            self._orders, self._unsent = orders, json.dumps(orders).encode() + b"\n"
        if self._unsent:
            with suppress(BlockingIOError, BrokenPipeError):
                self._unsent = self._unsent[os.write(self._child.input.fileno(), self._unsent) :]

    def close(self, grace_s: float = 0) -> None:
        self._child.close(grace_s)
