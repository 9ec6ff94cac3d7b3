"""One decision on one board, for sixteen hands at a time. Its cells begin at `cell`: by chunk, then move."""

from typing import Any

from bots.analysis.holes import Array
from bots.analysis.solver.kernel.lanes import Lanes, every, greater, if_positive, load, store
from bots.analysis.solver.kernel.state import LEARN, RESPOND, Bench, Learnt, Pass
from bots.analysis.solver.layout.shapes import CELL_BYTES
from bots.compiled.compiling import inner
from bots.compiled.fetching import fetch

# How many cells are on their way from memory, beyond the one in hand.
AHEAD = 48
# A sum of weights below this is as good as none, and could not be divided by.
TINY = 1e-30


@inner
def follow_down(decision: Any, cell: int, chunks: int, rival: Learnt, aim: Pass, bench: Bench) -> None:
    """Divide the rival's reach among their moves."""
    moves, reach, stride = decision.moves, bench.reach, bench.stride
    before, after = decision.row * stride, decision.first_move * stride
    weights = rival.regrets if aim.purpose == LEARN else rival.played
    for chunk in range(chunks):
        least, share = _to_chances(weights, cell, moves)
        share = share * load(reach, before + chunk)
        for move in range(moves):
            _fetch(weights, cell + AHEAD)
            reached = greater(load(weights, cell), least) * share
            store(reach, after + move * stride + chunk, reached)
            if aim.purpose == LEARN:
                _fetch(rival.played, cell + AHEAD)
                store(rival.played, cell, load(rival.played, cell) + reached * every(aim.weight))
            cell += 1


@inner
def follow_up(decision: Any, cell: int, chunks: int, player: Learnt, aim: Pass, bench: Bench) -> None:
    """Add what the decision is worth to the row that led to it."""
    moves, values, stride = decision.moves, bench.values, bench.stride
    weights = player.regrets if aim.purpose == LEARN else player.played
    # Backwards, as the decisions are taken, so that memory is read in one direction.
    for chunk in range(chunks - 1, -1, -1):
        first, after = cell + chunk * moves, decision.first_move * stride + chunk
        if aim.purpose == RESPOND:
            worth = load(values, after)
            for move in range(1, moves):
                worth = greater(worth, load(values, after + move * stride))
        else:
            least, share = _to_chances(weights, first, moves)
            worth = every(0)
            for move in range(moves):
                _fetch(weights, first + move - AHEAD)
                worth += (
                    greater(load(weights, first + move), least) * share * load(values, after + move * stride)
                )
        before = decision.row * stride + chunk
        store(values, before, load(values, before) + worth)
        if aim.purpose == LEARN:
            for move in range(moves):
                regret = load(weights, first + move)
                kept = regret * if_positive(regret, every(aim.keep_gains), every(aim.keep_losses))
                store(weights, first + move, kept + (load(values, after + move * stride) - worth))


@inner
def _to_chances(weights: Array, first: int, moves: int) -> tuple[Lanes, Lanes]:
    """A move's chance is its weight, or the first of these if that is greater, times the second.

    The first is 0, unless no weight is above that. It is then 1, which makes every move as likely.
    """
    total = every(0)
    for move in range(moves):
        total += greater(load(weights, first + move), every(0))
    enough = total - every(TINY)
    return if_positive(enough, every(0), every(1)), every(1) / if_positive(enough, total, every(moves))


@inner
def _fetch(weights: Array, cell: int) -> None:
    fetch(weights.ctypes.data + cell * CELL_BYTES, CELL_BYTES)
