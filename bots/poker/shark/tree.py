"""A heads-up game with only a few bet sizes, as flat arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array

# Chips in a big blind. Player 0 is the button, who posts half of one.
BIG_BLIND = 20
# Where an edge leads, if not to a node.
FOLDED, SHOWDOWN = -1, -2
# An edge's size, if it is no bet or raise.
FOLD, CALL = -1.0, 0.0

# For each street, the pot fractions open to its first bet or raise, its second, and so on. All-in always is.
Sizes = Sequence[Sequence[Sequence[float]]]


class Tree(NamedTuple):
    """Every decision in one such game, and the moves between them."""

    # For each node. Node 0 is the first decision, and a node's edges end where the next node's begin.
    actor: Array
    street: Array
    first_edge: Array
    # Where its cells begin: a row for each bucket, with a cell for each edge. Both end with the total.
    first_cell: Array
    # For each edge: where it leads, the fraction of the pot it raises by, and all the actor has then paid.
    child: Array
    size: Array
    paid: Array


class _Edge(NamedTuple):
    """One move out of a node."""

    child: int
    size: float
    paid: int


def grow(
    stack: int,
    sizes: Sizes,
    buckets: Sequence[int],
    posted: tuple[int, int] = (BIG_BLIND // 2, BIG_BLIND),
    limps: bool = True,
) -> Tree:
    nodes: list[tuple[int, int, list[_Edge]]] = []

    def decide(street: int, actor: int, mine: int, price: int, raises: int, opening: bool) -> int:
        edges: list[_Edge] = []
        node = len(nodes)
        nodes.append((actor, street, edges))
        if mine < price:
            edges.append(_Edge(FOLDED, FOLD, mine))
        if opening:
            if limps:
                edges.append(_Edge(decide(street, 1 - actor, price, price, 0, False), CALL, price))
        elif price == stack or street == len(sizes) - 1:
            edges.append(_Edge(SHOWDOWN, CALL, price))
        else:
            edges.append(_Edge(decide(street + 1, 1, price, price, 0, True), CALL, price))
        fractions = sizes[street][raises] if raises < len(sizes[street]) else ()
        for total in _raise_totals(fractions, price, max(BIG_BLIND, price - mine), stack):
            answer = decide(street, 1 - actor, price, total, raises + 1, False)
            edges.append(_Edge(answer, (total - price) / (2 * price), total))
        return node

    decide(0, 0, *posted, 0, True)
    actor, street, edges = zip(*nodes, strict=True)
    widths = np.array([len(each) for each in edges])
    child, size, paid = zip(*(edge for each in edges for edge in each), strict=True)
    return Tree(
        np.array(actor, np.int8),
        np.array(street, np.int8),
        np.cumsum([0, *widths], dtype=np.int32),
        np.cumsum([0, *widths * np.take(buckets, street)], dtype=np.int32),
        np.array(child, np.int32),
        np.array(size, np.float32),
        np.array(paid, np.int16),
    )


def _raise_totals(fractions: Sequence[float], price: int, least: int, stack: int) -> list[int]:
    if price == stack:
        return []
    totals = {price + max(least, round(2 * price * fraction)) for fraction in fractions}
    # A bet of most of what is left is all-in in all but name.
    return [*sorted(total for total in totals if total - price < 0.6 * (stack - price)), stack]
