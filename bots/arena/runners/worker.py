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

from bots.scoring.plan import Plan
from table.bot_names import is_file
from table.children import Child, python_running
from table.errors import Refused
from table.text import either


class MatchFailed(Exception):
    """The match cannot go on. The message says why."""


class Worker:
    """A child process that calls the functions it is sent, for all of a plan's bots or `only` one."""

    def __init__(self, plan: Plan, only: int | None = None) -> None:
        seats = range(len(plan.bots)) if only is None else [only]
        # If it dies, the built-in bots are not to blame.
        self._suspects = [plan.names[seat] for seat in seats if is_file(plan.bots[seat])] or ["A bot"]
        # One thread each for NumPy, or two workers would fight over the cores.
        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
        self.child = Child(python_running(__name__), stdout=subprocess.PIPE, env=env)

    def send(self, function: Callable[..., object], *args: object) -> None:
        with suppress(BrokenPipeError):
            pickle.dump((function, args), self.child.input)
            self.child.input.flush()

    def receive(self) -> Any:
        """What the function that was sent earliest returned."""
        try:
            result = pickle.load(self.child.output)
        except (EOFError, pickle.UnpicklingError):
            raise MatchFailed(
                f"{either(self._suspects)} ended its process, or hung where it could not be interrupted."
            ) from None
        if isinstance(result, Refused):
            raise result
        return result

    def has_answered(self) -> bool:
        return bool(select.select([self.child.output], [], [], 0)[0])

    def close(self) -> None:
        self.child.close()


def _serve() -> None:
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


if __name__ == "__main__":
    _serve()
