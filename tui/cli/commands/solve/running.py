"""Solving it, with a line of progress."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from threading import Event
from typing import TYPE_CHECKING, TypedDict

import psutil

from bots.analysis.solver.question import Question
from table.errors import Refused

if TYPE_CHECKING:
    from bots.analysis.solver.solver import Solver

MOST_ITERATIONS = 100_000
SHOW_EVERY_S = 0.2


class Solved(TypedDict):
    """What `--json` prints."""

    value: list[float]
    best_response: list[float]
    exploitability_percent: float
    iterations: int
    seconds: float


def run_solver(question: Question, until: float, jobs: int) -> "tuple[Solver, Solved]":
    started = time.perf_counter()
    spot = question.spot(psutil.virtual_memory().available, jobs)
    growing = time.perf_counter() - started
    _show("Loading the solver. The first time, it is compiled.")
    try:
        from bots.analysis.solver.solver import Solver, warm_up
    except ImportError:
        raise Refused("bad_usage", "The solver needs numba: pip install numba") from None
    warm_up()
    started = shown = time.perf_counter()
    try:
        solver = Solver(spot, jobs)
    except MemoryError:
        raise Refused(
            "too_large", "That tree does not fit in memory. Narrow the ranges, or allow fewer sizes."
        ) from None
    with _stopping_gently() as is_stopped:
        for iterations, exploitability in solver.solve(until, MOST_ITERATIONS):
            if is_stopped.is_set():
                exploitability = solver.exploitability()
                break
            if (now := time.perf_counter()) > shown + SHOW_EVERY_S:
                shown, so_far = (
                    now,
                    "" if exploitability == inf else f"{exploitability:.2g}%, to {until:g}%. ",
                )
                _show(f"Iteration {iterations:,}: {so_far}Ctrl-C stops here.")
    values = [solver.value(0), solver.value(1)]
    seconds = growing + time.perf_counter() - started
    _show("")
    return solver, Solved(
        value=values,
        best_response=[solver.best_response(0), solver.best_response(1)],
        exploitability_percent=exploitability,
        iterations=solver.iterations,
        seconds=seconds,
    )


@contextmanager
def _stopping_gently() -> Iterator[Event]:
    """Ctrl-C waits for the iteration to end, so that there is a result to show."""
    is_stopped = Event()
    usual = signal.signal(signal.SIGINT, lambda *_: is_stopped.set())
    try:
        yield is_stopped
    finally:
        signal.signal(signal.SIGINT, usual)


def _show(words: str) -> None:
    """On one line of a terminal, in place of the last."""
    if sys.stderr.isatty():
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        print(f"\r{words[: columns - 1]}\x1b[K", end="", file=sys.stderr, flush=True)
