"""A process that plays for a match. Users' bots run only in one, where they can be timed out or killed."""

import os
import pickle
import queue
import select
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import IO, Any

import cloudpickle

from bots.arena.contestants.local import STEADY
from bots.faults import refuse_breakpoints
from bots.scoring.plan import Plan
from table.bot_names import is_acpc
from table.children import Child, python_running
from table.errors import Refused
from table.text import either


class MatchFailed(Exception):
    """The match cannot go on. The message says why."""


class Worker:
    """A child process that calls the functions it is sent, for all of a plan's bots or `only` one.

    With a `listener`, each function is given one more argument: a function that passes something to it.
    The terminal is then the listener's, so what bots print is dropped.
    """

    def __init__(
        self, plan: Plan, only: int | None = None, listener: Callable[[Any], object] | None = None
    ) -> None:
        seats = range(len(plan.bots)) if only is None else [only]
        # If it dies, those in other processes and the built-in bots are not to blame.
        inside = [seat for seat in seats if seat not in plan.isolated and not is_acpc(plan.bots[seat])]
        self._suspects = [plan.names[seat] for seat in inside if not plan.is_built_in(seat)] or ["A worker"]
        self._listener, env = listener, {**os.environ, **STEADY}
        if plan.makers:
            # A class is sent as the name of its module, which must be found as the caller found it.
            env["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
        quiet = {"stderr": subprocess.DEVNULL} if listener else {}
        self.child = Child(python_running(__name__), stdout=subprocess.PIPE, env=env, **quiet)

    def send(self, function: Callable[..., object], *args: object) -> None:
        try:
            order = cloudpickle.dumps((function, args, bool(self._listener)))
        except (pickle.PicklingError, TypeError) as error:
            raise Refused(
                "bad_bot", f"A bot cannot be sent to another process: {error}. Use one job."
            ) from None
        with suppress(BrokenPipeError):
            self.child.input.write(order)
            self.child.input.flush()

    def receive(self) -> Any:
        """What the function that was sent earliest returned."""
        try:
            is_aside, result = pickle.load(self.child.output)
            while is_aside and self._listener:
                self._listener(result)
                is_aside, result = pickle.load(self.child.output)
        except (EOFError, pickle.UnpicklingError):
            raise MatchFailed(
                f"{either(self._suspects)} ended its process, or hung where it could not be interrupted."
            ) from None
        if isinstance(result, Refused):
            raise result
        return result

    def fileno(self) -> int:
        """For `select`: it is readable once there is something to receive."""
        return self.child.output.fileno()

    def has_answered(self) -> bool:
        return bool(select.select([self], [], [], 0)[0])

    def close(self) -> None:
        self.child.close()


def _serve() -> None:
    orders, results = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a bot prints goes to standard error, and cannot be taken for a result.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    waiting: queue.SimpleQueue[Any] = queue.SimpleQueue()
    Thread(target=_listen, args=(orders, waiting), daemon=True).start()
    refuse_breakpoints()

    def send(is_aside: bool, result: object) -> None:
        sys.stdout.flush()
        pickle.dump((is_aside, result), results)
        results.flush()

    while True:
        function, args, has_listener = waiting.get()
        try:
            send(False, function(*args, partial(send, True)) if has_listener else function(*args))
        except Refused as refused:
            send(False, refused)


def _listen(orders: IO[bytes], waiting: "queue.SimpleQueue[Any]") -> None:
    try:
        while True:
            waiting.put(pickle.load(orders))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _serve()
