"""What the kernel writes to. Every array is of lanes."""

from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.solver.layout.shapes import CELL_BYTES, LANES

# What the player does in a pass: learns from their regrets, makes a best response, or plays their average.
LEARN, RESPOND, PLAY = range(3)


class Learnt(NamedTuple):
    """One player's, by board, decision, chunk and move."""

    regrets: Array
    # In proportion to the average strategy.
    played: Array


class Pass(NamedTuple):
    """What one pass is to do."""

    purpose: int
    # The shares that are kept of earlier regrets, above zero and below it.
    keep_gains: float = 1.0
    keep_losses: float = 1.0
    # What it counts for in the rival's average.
    weight: float = 0.0


class Bench(NamedTuple):
    """One thread's room to work in, for the boards that it is in the middle of."""

    # By row and chunk: the rival's reach, and the player's values.
    reach: Array
    values: Array
    # The chunks from one row to the next.
    stride: int
    # The same by slot, with a lane for each of some endings.
    reach_by_slot: Array
    values_by_slot: Array
    # By card: the reach of the hands so far that hold it.
    by_card: Array


def new_bench(rows: int, slots: int) -> Bench:
    stride = slots // LANES
    return Bench(zeros(rows * stride), zeros(rows * stride), stride, zeros(slots), zeros(slots), zeros(52))


def zeros(count: int) -> Array:
    """Each fills one line of the processor's cache, and does not straddle two."""
    memory = np.zeros((count + 1) * CELL_BYTES, np.uint8)
    start = -memory.ctypes.data % CELL_BYTES
    return memory[start : start + count * CELL_BYTES].view(np.float32).reshape(count, LANES)
