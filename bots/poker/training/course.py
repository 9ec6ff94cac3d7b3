"""What is trained: the games, their bet sizes, and how long each is studied."""

from typing import NamedTuple

from bots.poker.shark.spots import STARTING_HANDS
from bots.poker.shark.strategy import FULL, PUSH_OR_FOLD
from bots.poker.shark.tree import BIG_BLIND, Sizes, Tree, grow

# By cards on the board.
BUCKETS = {0: STARTING_HANDS, 3: 80, 4: 80, 5: 50}
DEALS_A_BATCH = 50_000

SIZES: Sizes = (
    ((0.5, 1, 2.5), (1, 2), (0.7,), (0.7,)),
    ((0.33, 0.75, 1.5), (0.8,), (0.8,)),
    ((0.4, 1, 2), (0.8,)),
    ((0.33, 0.75, 1.5, 3), (1,)),
)
# Deep stacks leave room for so many more raises that there must be fewer sizes.
DEEP_SIZES: Sizes = (
    ((0.5, 1, 2.5), (1.2,), (0.7,), (0.7,)),
    ((0.4, 1, 2.5), (1,), (0.8,)),
    ((0.5, 1, 2.5), (1,)),
    ((0.4, 1, 2.5), (1,)),
)


class TrainingGame(NamedTuple):
    """One game to train on, and for how many batches."""

    kind: str
    big_blinds: int
    batches: int

    @property
    def tremble(self) -> float:
        return 0.01 if self.kind == FULL else 0.0

    def tree(self) -> Tree:
        stack, buckets = self.big_blinds * BIG_BLIND, list(BUCKETS.values())
        if self.kind == PUSH_OR_FOLD:
            return grow(stack, [()], buckets, limps=False)
        return grow(stack, DEEP_SIZES if self.big_blinds > 100 else SIZES, buckets)


# Longest first, so that two cores finish together.
COURSE = (
    TrainingGame(FULL, 100, 3000),
    TrainingGame(FULL, 200, 1200),
    TrainingGame(FULL, 50, 1000),
    TrainingGame(FULL, 25, 500),
    TrainingGame(FULL, 15, 300),
    TrainingGame(FULL, 8, 150),
    *(TrainingGame(PUSH_OR_FOLD, depth, 50 * depth) for depth in range(10, 1, -1)),
)
