"""Linear external-sampling Monte Carlo CFR.

Lanctot et al., "Monte Carlo Sampling for Regret Minimization in Extensive Games" (2009), with the linear
weights of Brown and Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization"
(2019).
"""

from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.random import Generator

from bots.analysis.holes import Array
from bots.poker.shark.tree import FOLDED, Tree

# A move this many pots behind is tried only now and then.
HOPELESS_POTS, RETRY = 150, 0.1


class Deals(NamedTuple):
    """A batch of dealt hands, reduced to their buckets and winners."""

    # By deal, player and street.
    buckets: Array
    # For player 0 at a showdown: 1, 0 or -1.
    outcomes: Array


class Solver:
    """`tremble` is how often the opponent moves at random, which keeps answers to odd moves in practice."""

    def __init__(self, tree: Tree, tremble: float = 0.0) -> None:
        self.tree = tree
        self.tremble = tremble
        self.regrets = np.zeros(tree.first_cell[-1], np.float32)
        # In proportion to the average strategy, which is the one that converges.
        self.played = np.zeros_like(self.regrets)
        self.batches = 0

    def learn(self, deals: Deals, random: Generator) -> None:
        """Each batch counts for more than the one before."""
        self.batches += 1
        _learn(self.tree, deals, self.regrets, self.played, float(self.batches), self.tremble, random)

    def average(self) -> tuple[Array, Array]:
        """For each cell, the chance of its move, and about how many visits that chance rests on."""
        edges = np.diff(self.tree.first_edge)
        widths = np.repeat(edges, np.diff(self.tree.first_cell) // edges)
        totals = np.repeat(np.add.reduceat(self.played, np.cumsum(widths) - widths), widths)
        return self.played / np.maximum(totals, 1e-30), totals / (self.batches / 2)

    def shares(self) -> Array:
        """For each edge, the share of all hands that take it."""
        cells = np.split(self.played, self.tree.first_cell[1:-1])
        nodes = (
            each.reshape(-1, edges).sum(0)
            for each, edges in zip(cells, np.diff(self.tree.first_edge), strict=True)
        )
        return np.concatenate([each / max(each.sum(), 1e-30) for each in nodes])


@njit(error_model="numpy", nogil=True)
def _match_regrets(regrets: Array, row: int, width: int, chances: Array) -> None:
    total = 0.0
    for move in range(width):
        chances[move] = max(regrets[row + move], 0.0)
        total += chances[move]
    for move in range(width):
        chances[move] = chances[move] / total if total else 1 / width


@njit(error_model="numpy", nogil=True)
def _learn(
    tree: Tree, deals: Deals, regrets: Array, played: Array, weight: float, tremble: float, random: Generator
) -> None:
    """Each player in turn tries every move of theirs, against one sampled move of the other's.

    The moves tried wait in a queue, each after the one that led to it, so values can be summed backwards.
    """
    actor, street, first_edge, first_cell, child, _, paid = tree
    buckets, outcomes = deals
    room = len(child) + 1
    edge_of, cell_of, led_by = np.zeros(room, np.int32), np.zeros(room, np.int32), np.zeros(room, np.int32)
    chance_of, value_of, chances = np.zeros(room), np.zeros(room), np.zeros(16)
    for turn in range(2 * len(outcomes)):
        deal, me = turn // 2, turn % 2
        at, queued = 0, 1
        while at < queued:
            edge, mover = edge_of[at], me
            node = child[edge] if at else 0
            while node >= 0:
                mover, first, width = actor[node], first_edge[node], first_edge[node + 1] - first_edge[node]
                row = first_cell[node] + width * buckets[deal, mover, street[node]]
                _match_regrets(regrets, row, width, chances)
                if mover == me:
                    hopeless = -weight * HOPELESS_POTS * paid[first]
                    for move in range(width):
                        dear = child[first + move] >= 0 and not chances[move]
                        if not dear or regrets[row + move] > hopeless or random.random() < RETRY:
                            edge_of[queued], cell_of[queued] = first + move, row + move
                            led_by[queued], chance_of[queued] = at, chances[move]
                            queued += 1
                    break
                roll, edge = random.random(), first
                for move in range(width):
                    played[row + move] += weight * chances[move]
                    roll -= (1 - tremble) * chances[move] + tremble / width
                    edge += roll > 0 and move < width - 1
                node = child[edge]
            if node >= 0:
                value_of[at] = 0
            elif node == FOLDED:
                value_of[at] = -paid[edge] if mover == me else paid[edge]
            else:
                value_of[at] = paid[edge] * outcomes[deal] * (1 - 2 * me)
            at += 1
        for at in range(queued - 1, 0, -1):
            value_of[led_by[at]] += chance_of[at] * value_of[at]
        for at in range(1, queued):
            regrets[cell_of[at]] += weight * (value_of[at] - value_of[led_by[at]])
