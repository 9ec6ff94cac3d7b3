"""A bar for work that may or may not be slow."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import typer

_STEPS = 1000
_QUIET_S = 0.5


@contextmanager
def progress() -> Iterator[Callable[[float], None]]:
    """It is told the share that is done. It shows only on a terminal, and not while the wait is short."""
    started, shown = time.monotonic(), False
    bar = typer.progressbar(length=_STEPS, label="Working it out", file=sys.stderr, width=0)

    def show(done: float) -> None:
        nonlocal shown
        if not shown and sys.stderr.isatty() and time.monotonic() - started > _QUIET_S:
            stack.enter_context(bar)
            shown = True
        if shown:
            bar.update(round(done * _STEPS) - bar.pos)

    with ExitStack() as stack:
        yield show
