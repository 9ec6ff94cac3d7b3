"""Thousands of tables at once: the checks, the arrays and the threads around the kernel."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from itertools import pairwise
from types import ModuleType

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bots.environments.layout import ACTIONS, OBSERVATION_SIZE
from bots.environments.options import Depth, read_depth, read_seats, read_seed, read_whole

MOST_TABLES, MOST_JOBS = 1_000_000, 256


class Batch:
    """Tables of no-limit hold'em that each take one decision a step, and deal again when a hand ends.

    `depth` is in big blinds, and may be (least, most). A seed gives the same hands whatever `jobs` is.

    Every step makes new arrays and never reads the old ones, so they may be kept or written to.
    """

    # With a row for each table: what the seat to act knows, which actions it may take, and which seat it is.
    observation: NDArray[np.float32]
    mask: NDArray[np.bool_]
    to_act: NDArray[np.int64]
    # Where the last step ended a hand.
    ended: NDArray[np.bool_]
    # How many have ended in all.
    hands: int

    def __init__(
        self, tables: int, seats: int = 2, depth: Depth = 100, seed: int | None = None, *, jobs: int = 1
    ) -> None:
        tables = read_whole("tables", tables, 1, MOST_TABLES)
        jobs = min(tables, read_whole("jobs", jobs, 1, MOST_JOBS))
        self._seats, stacks, seed = read_seats(seats), read_depth(depth), read_seed(seed)
        self._tables = _kernel().new_tables(tables, self._seats, stacks, seed)
        self._shares = [slice(*ends) for ends in pairwise(tables * job // jobs for job in range(jobs + 1))]
        self.hands = 0
        # The first step only deals.
        self._step(np.zeros(tables, np.int64))

    def step(self, actions: ArrayLike) -> NDArray[np.float64]:
        """Take an action at each table. Returns the big blinds won, by table and seat."""
        numbers = self._read(actions)
        # Unless the caller has kept it, its memory is used again while it is still in the cache.
        del self.observation
        return self._step(numbers)

    def _read(self, actions: ArrayLike) -> NDArray[np.int64]:
        """The kernel checks no index, so only legal actions may get past here."""
        given, shape = np.asarray(actions), self._tables.shape
        if given.shape != shape:
            raise ValueError(f"Give one action for each table: the shape must be {shape}, not {given.shape}.")
        if given.dtype.kind not in "iu":
            raise ValueError(f"Actions must be integers, not {given.dtype}.")
        numbers = given.astype(np.int64)
        if (row := _kernel().first_illegal(self._tables, numbers)) >= 0:
            legal = _kernel().legal_actions(self._tables[row])
            raise ValueError(f"Table {row} cannot take action {given[row]}. Choose from {legal}.")
        return numbers

    def _step(self, actions: NDArray[np.int64]) -> NDArray[np.float64]:
        count = len(self._tables)
        self.observation = np.empty((count, OBSERVATION_SIZE), np.float32)
        self.mask, self.to_act = np.empty((count, ACTIONS), np.bool_), np.empty(count, np.int64)
        rewards, self.ended = np.zeros((count, self._seats)), np.zeros(count, np.bool_)
        arrays = (self._tables, actions, rewards, self.ended, self.observation, self.mask, self.to_act)
        # Each job gets its own rows of every array. The first job is this thread's.
        own, *others = ([array[share] for array in arrays] for share in self._shares)
        running = [_threads(len(others), os.getpid()).submit(_kernel().step, *rows) for rows in others]
        try:
            _kernel().step(*own)
        finally:
            # Ctrl-C is raised only as the kernel returns, so the step has been taken all the same.
            for job in running:
                job.result()
            self.hands += int(np.count_nonzero(self.ended))
        return rewards


@cache
def _kernel() -> ModuleType:
    """Loaded at first use, since it needs numba."""
    try:
        import_module("numba")
    except ImportError as missing:
        raise ImportError(
            "bots.Batch needs numba: pip install numba. bots.env works without it."
        ) from missing
    return import_module("bots.environments.kernel.steps")


@cache
def _threads(count: int, process: int) -> ThreadPoolExecutor:
    """Threads do not survive a fork, so each process has its own. Kept here, they leave a Batch picklable."""
    return ThreadPoolExecutor(count, f"batch-{process}")
