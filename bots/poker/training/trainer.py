"""Running the course from a seed, with checkpoints, and writing the strategy."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path
from threading import Event

import numpy as np
from numpy.random import Generator, default_rng

from bots.analysis.holes import Array
from bots.poker.shark.spots import BOARD_SIZES, spots
from bots.poker.training.buckets import make_buckets
from bots.poker.training.course import BUCKETS, COURSE, DEALS_A_BATCH, TrainingGame
from bots.poker.training.solver import Deals, Solver
from table.games.poker.ranking import place_of_seven

SAVE_EVERY_S = 120
# Chances are kept in this many parts. A move below the least chance is more likely noise than strategy.
PARTS, LEAST_CHANCE, LEAST_VISITS = 16, 0.06, 8

Arrays = dict[str, Array]


class Trainer:
    """Every batch has its own random source, so neither jobs nor interruptions change the result."""

    def __init__(self, checkpoints: Path, seed: int, effort: float = 1) -> None:
        self.lessons = [each._replace(batches=ceil(each.batches * effort)) for each in COURSE]
        self._folder = checkpoints
        self._seed = seed
        self._buckets: Arrays = {}
        self._stopped = Event()

    def sort_hands(self, progress: Callable[[int], None]) -> None:
        """`progress` hears of each street."""
        self._folder.mkdir(parents=True, exist_ok=True)
        self._buckets = self._recall("buckets")
        if not self._buckets:
            for size, buckets, equities in make_buckets(BUCKETS, default_rng(self._seed)):
                self._buckets |= {f"buckets/{size}": buckets, f"equities/{size}": equities}
                progress(1)
            save(self._checkpoint("buckets"), self._buckets)

    def train(self, jobs: int, progress: Callable[[int], None]) -> Arrays:
        """The whole strategy. `progress` hears of each batch."""
        strategy = dict(self._buckets)
        # Threads are enough, since the solver does not hold the interpreter's lock.
        with ThreadPoolExecutor(jobs) as pool:
            try:
                for learnt in pool.map(lambda lesson: self._study(lesson, progress), self.lessons):
                    strategy |= learnt
            finally:
                self._stopped.set()
        return strategy

    def _study(self, lesson: TrainingGame, progress: Callable[[int], None]) -> Arrays:
        solver, name = Solver(lesson.tree(), lesson.tremble), f"{lesson.kind}-{lesson.big_blinds}"
        if (saved := self._recall(name)) and saved["batches"] <= lesson.batches:
            solver.regrets, solver.played = saved["regrets"], saved["played"]
            solver.batches = int(saved["batches"])
            progress(solver.batches)
        streets = int(solver.tree.street.max()) + 1
        while solver.batches < lesson.batches and not self._stopped.is_set():
            due = time.monotonic() + SAVE_EVERY_S
            while solver.batches < lesson.batches and not self._stopped.is_set() and time.monotonic() < due:
                random = default_rng([self._seed, streets, lesson.big_blinds, solver.batches])
                solver.learn(deal(DEALS_A_BATCH, streets, self._buckets, random), random)
                progress(1)
            state = {"regrets": solver.regrets, "played": solver.played, "batches": np.array(solver.batches)}
            save(self._checkpoint(name), state, np.savez)
        parts = {**solver.tree._asdict(), "weights": _rounded(solver)}
        parts["shares"] = np.rint(100 * solver.shares()).astype(np.uint8)
        return {f"{lesson.kind}/{lesson.big_blinds}/{part}": array for part, array in parts.items()}

    def _checkpoint(self, name: str) -> Path:
        return self._folder / f"seed-{self._seed}-{name}.npz"

    def _recall(self, name: str) -> Arrays:
        if not self._checkpoint(name).exists():
            return {}
        with np.load(self._checkpoint(name), allow_pickle=False) as file:
            return dict(file)


def deal(count: int, streets: int, buckets: Mapping[str, Array], random: Generator) -> Deals:
    # Nearly half of all draws of nine have no card twice.
    cards = random.integers(52, size=(3 * count + 100, 9))
    cards = cards[np.diff(np.sort(cards)).all(1)][:count]
    holes, boards = cards[:, :4].reshape(-1, 2, 2), cards[:, None, 4:]
    found = [spots(boards[..., :size], holes) for size in BOARD_SIZES[:streets]]
    found[1:] = [
        buckets[f"buckets/{size}"][each] for size, each in zip(BOARD_SIZES[1:], found[1:], strict=False)
    ]
    a, b, c, d, *board = cards.T.tolist()
    first, second = (np.fromiter(map(place_of_seven, *hole, *board), int) for hole in ((a, b), (c, d)))
    return Deals(np.stack(found, -1), np.sign(second - first))


def _rounded(solver: Solver) -> Array:
    chances, visits = solver.average()
    return np.asarray(
        np.rint(PARTS * chances * (chances >= LEAST_CHANCE) * (visits >= LEAST_VISITS)), np.uint8
    )


def save(path: Path, arrays: Arrays, write: Callable[..., None] = np.savez_compressed) -> None:
    """Whole or not at all."""
    partial = path.with_name(f"{path.name}.partial")
    with partial.open("wb") as file:
        write(file, **arrays)
    partial.replace(path)
