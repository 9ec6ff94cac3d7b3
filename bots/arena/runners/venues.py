"""Where blocks are played. Each venue gives back their results in order."""

import tempfile
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from bots.arena.runners.block import Block, BlockResult, Watcher, play_here
from bots.arena.runners.worker import MatchFailed, Worker
from bots.scoring.plan import Plan
from table.errors import Refused

Results = Generator[BlockResult, None, None]
# Blocks handed out ahead for each worker, so that none waits while another finishes.
AHEAD = 4

_thread = threading.local()


def here(plan: Plan, blocks: Iterable[Block]) -> Results:
    for block in blocks:
        yield play_here(plan, block)


def _timed(plan: Plan, block: Block, watcher: Watcher | None = None) -> BlockResult:
    return play_here(plan, block, timed=True, watcher=watcher)


def in_workers(plan: Plan, blocks: Iterable[Block], jobs: int, watcher: Watcher | None = None) -> Results:
    plan = replace(plan, sources={})
    with ExitStack() as stack:
        workers: list[Worker] = []
        sent: deque[Worker] = deque()
        for turn, block in enumerate(blocks):
            if turn < jobs:
                workers.append(stack.enter_context(closing(Worker(plan, listener=watcher))))
            sent.append(workers[turn % jobs])
            sent[-1].send(_timed, plan, block)
            if len(sent) >= AHEAD * jobs:
                yield sent.popleft().receive()
        while sent:
            yield sent.popleft().receive()


@contextmanager
def dask_at(address: str) -> Iterator[tuple[Any, int]]:
    """A client, and how many tasks its workers can run at once."""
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
        try:
            yield client, threads
        except KilledWorker:
            raise MatchFailed("Dask's workers keep dying on the same block.") from None


def on_dask(plan: Plan, blocks: Iterable[Block], address: str) -> Results:
    with dask_at(address) as (client, threads):
        sent: deque[Any] = deque()
        for block in blocks:
            # The scheduler plays a lost worker's blocks again elsewhere.
            sent.append(client.submit(_on_dask_worker, plan, block, pure=False))
            if len(sent) >= AHEAD * threads:
                yield sent.popleft().result()
        while sent:
            yield sent.popleft().result()


def _on_dask_worker(plan: Plan, block: Block) -> BlockResult:
    """Dask runs tasks in threads, which cannot be timed out, so each thread keeps a worker."""
    if getattr(_thread, "plan", None) != plan:
        if hasattr(_thread, "held"):
            _thread.held.close()
        _thread.held = ExitStack()
        folder = Path(_thread.held.enter_context(tempfile.TemporaryDirectory()))
        _thread.worker = _thread.held.enter_context(closing(Worker(plan)))
        _thread.plan, _thread.unpacked = plan, replace(plan, bots=_unpack(plan, folder), sources={})
    _thread.worker.send(_timed, _thread.unpacked, block)
    try:
        played: BlockResult = _thread.worker.receive()
    except MatchFailed:
        _thread.plan = None
        raise
    return played


def _unpack(plan: Plan, folder: Path) -> tuple[str, ...]:
    """On another machine: write the bots' files here, and say where they now are."""
    bots = []
    for number, bot in enumerate(plan.bots):
        for name, source in plan.sources.get(bot, {}).items():
            file = folder / str(number) / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        bots.append(str(folder / str(number) / Path(bot).name) if bot in plan.sources else bot)
    return tuple(bots)
