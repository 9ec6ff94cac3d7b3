"""Where blocks are played. Each venue gives back their results in order."""

import tempfile
import threading
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from bots.arena.plan import Plan
from bots.arena.runners.block import Block, Played, play_here
from bots.arena.runners.contestant import unpack
from bots.arena.runners.worker import Helper, MatchFailed
from table.errors import Refused

Results = Generator[Played, None, None]
# Blocks handed out ahead for each worker, so that none waits while another finishes.
AHEAD = 4

_worker = threading.local()


def here(plan: Plan, blocks: Iterable[Block]) -> Results:
    for block in blocks:
        yield play_here(plan, block)


def _timed(plan: Plan, block: Block) -> Played:
    return play_here(plan, block, timed=True)


def in_helpers(plan: Plan, blocks: Iterable[Block], jobs: int) -> Results:
    plan = replace(plan, sources={})
    with ExitStack() as stack:
        helpers: list[Helper] = []
        sent: deque[Helper] = deque()
        for turn, block in enumerate(blocks):
            if turn < jobs:
                helpers.append(stack.enter_context(closing(Helper(plan))))
            sent.append(helpers[turn % jobs])
            sent[-1].send(_timed, plan, block)
            if len(sent) >= AHEAD * jobs:
                yield sent.popleft().receive()
        while sent:
            yield sent.popleft().receive()


def on_dask(plan: Plan, blocks: Iterable[Block], address: str) -> Results:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Refused(
            "no_dask", "Dask is an optional extra. In a clone, run: pip install '.[dask]'"
        ) from None
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError):
        raise MatchFailed(f"No Dask scheduler answers at {address}.") from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise MatchFailed(f"The Dask scheduler at {address} has no workers.")
        sent: deque[Any] = deque()
        try:
            for block in blocks:
                # The scheduler plays a lost worker's blocks again elsewhere.
                sent.append(client.submit(_on_worker, plan, block, pure=False))
                if len(sent) >= AHEAD * threads:
                    yield sent.popleft().result()
            while sent:
                yield sent.popleft().result()
        except KilledWorker:
            raise MatchFailed("Dask's workers keep dying on the same block.") from None


def _on_worker(plan: Plan, block: Block) -> Played:
    """Dask runs tasks in threads, which cannot be timed out, so each thread keeps a helper."""
    if getattr(_worker, "plan", None) != plan:
        if hasattr(_worker, "held"):
            _worker.held.close()
        _worker.held = ExitStack()
        folder = Path(_worker.held.enter_context(tempfile.TemporaryDirectory()))
        _worker.helper = _worker.held.enter_context(closing(Helper(plan)))
        _worker.plan, _worker.unpacked = plan, replace(plan, bots=unpack(plan, folder), sources={})
    _worker.helper.send(_timed, _worker.unpacked, block)
    try:
        played: Played = _worker.helper.receive()
    except MatchFailed:
        _worker.plan = None
        raise
    return played
