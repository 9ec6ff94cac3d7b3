"""A process that plays for a match. Users' bots run only in one, where they can be timed out or killed."""

import os
import pickle
import queue
import select
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import IO, Any

from bots.arena.plan import Plan
from bots.loader.find import is_file
from table.errors import Refused
from table.text import either


class MatchFailed(Exception):
    """The match cannot go on. The message says why."""


class Helper:
    """It calls functions that it is sent. Like the dealer's children, it ends when its input closes."""

    def __init__(self, plan: Plan, only: int | None = None) -> None:
        """It plays all the plan's bots, or `only` one."""
        seats = range(len(plan.bots)) if only is None else [only]
        # If it dies, the built-in bots are not to blame.
        self._suspects = [plan.names[seat] for seat in seats if is_file(plan.bots[seat])] or ["A bot"]
        command = [sys.executable, "-P", "-c", "from bots.arena.runners.worker import serve; serve()"]
        # One thread each for NumPy, or two helpers would fight over the cores.
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env, start_new_session=True
        )

    def send(self, function: Callable[..., object], *args: object) -> None:
        assert self.process.stdin
        with suppress(BrokenPipeError):
            pickle.dump((function, args), self.process.stdin)
            self.process.stdin.flush()

    def receive(self) -> Any:
        assert self.process.stdout
        try:
            result = pickle.load(self.process.stdout)
        except (EOFError, pickle.UnpicklingError):
            raise MatchFailed(
                f"{either(self._suspects)} ended its process, or hung where it could not be interrupted."
            ) from None
        if isinstance(result, Refused):
            raise result
        return result

    def has_answered(self) -> bool:
        assert self.process.stdout
        return bool(select.select([self.process.stdout], [], [], 0)[0])

    def close(self) -> None:
        for pipe in (self.process.stdin, self.process.stdout):
            with suppress(BrokenPipeError):
                assert pipe
                pipe.close()
        self.process.kill()
        self.process.wait()


def serve() -> None:
    orders, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints goes to standard error, and cannot be taken for a result.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
    Thread(target=_listen, args=(orders, waiting), daemon=True).start()
    while True:
        function, args = waiting.get()
        try:
            result = function(*args)
        except Refused as refused:
            result = refused
        sys.stdout.flush()
        pickle.dump(result, results)
        results.flush()


def _listen(orders: IO[bytes], waiting: "queue.SimpleQueue[Any]") -> None:
    try:
        while True:
            waiting.put(pickle.load(orders))
    finally:
        os._exit(0)
