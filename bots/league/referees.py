"""Where a league is refereed. Entries differ greatly in speed, so results come back as they are ready."""

import io
import select
import tarfile
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

from bots.arena.isolation.sandbox import check_sandbox
from bots.arena.runners.venues import AHEAD, dask_at
from bots.arena.runners.worker import MatchFailed, Worker
from bots.scoring.plan import Plan

ResultT = TypeVar("ResultT")


class Task(NamedTuple, Generic[ResultT]):
    """The call `function(plan, part)`."""

    function: Callable[[Plan, Any], ResultT]
    plan: Plan
    part: object


# Each task's place in the list, and what it returned. One whose referee was killed is left out.
Done = Generator[tuple[int, ResultT], None, None]


def on_this_machine(tasks: Sequence[Task[ResultT]], jobs: int) -> Done[ResultT]:
    waiting = deque(enumerate(tasks))
    busy: dict[Worker, int] = {}
    with ExitStack() as held:

        def hand_out(worker: Worker | None) -> None:
            if waiting:
                number, task = waiting.popleft()
                worker = worker or held.enter_context(closing(Worker(task.plan)))
                worker.send(*task)
                busy[worker] = number

        for _ in range(jobs):
            hand_out(None)
        while busy:
            worker, *_ = select.select(list(busy), [], [])[0]
            number = busy.pop(worker)
            try:
                result = worker.receive()
            except MatchFailed:
                hand_out(None)
            else:
                hand_out(worker)
                yield number, result


def on_cluster(tasks: Sequence[Task[ResultT]], address: str) -> Done[ResultT]:
    with dask_at(address) as (client, threads):
        from distributed import as_completed

        # Sent once, and kept by the scheduler in case a worker is lost.
        packed = cache(lambda folder: client.submit(bytes, _pack(folder), pure=False))
        waiting, numbers, running = enumerate(tasks), {}, as_completed(loop=client.loop)

        def hand_out(most: int) -> None:
            for number, task in islice(waiting, most):
                folders = {seat: packed(each.folder) for seat, each in task.plan.isolated.items()}
                future = client.submit(_unpacked, *task, folders, pure=False)
                numbers[future.key] = number
                running.add(future)

        hand_out(AHEAD * threads)
        for future in running:
            hand_out(1)
            yield numbers.pop(future.key), future.result()


def _pack(folder: str) -> bytes:
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        archive.add(folder, ".")
    return packed.getvalue()


def _unpacked(
    function: Callable[[Plan, Any], ResultT], plan: Plan, part: object, packs: dict[int, bytes]
) -> ResultT:
    """On another machine. No bot runs in the referee's process, so one of Dask's threads will do for it."""
    if any(each.sandbox for each in plan.isolated.values()):
        _check_sandbox_once()
    with tempfile.TemporaryDirectory() as scratch:
        isolated = {seat: each._replace(folder=f"{scratch}/{seat}") for seat, each in plan.isolated.items()}
        for seat, pack in packs.items():
            with tarfile.open(fileobj=io.BytesIO(pack)) as archive:
                archive.extractall(f"{scratch}/{seat}", filter="data")
        return function(replace(plan, isolated=isolated), part)


@cache
def _check_sandbox_once() -> None:
    check_sandbox()
