"""How a heads-up rival strays from the blueprint, and playing to suit.

Where the blueprint mixes moves, they are worth about the same against a sound player, so favouring one costs
little if the reading is wrong. Good hands lean on any habit. Other hands lean only on a glaring one, because
how often someone bets says little of how often they bluff.
"""

from collections import Counter, defaultdict
from math import exp

from bots.poker.shark.path import BlueprintPath
from bots.poker.shark.strategy import Blueprint
from bots.poker.shark.tree import CALL, FOLD

# Until a rival has made about this many decisions in a spot, they are mostly taken to play the blueprint.
DOUBT = 20
# A rival who strays by one decision in this many changes a move's weight by a factor of e.
PULL = 30
GLARING = 0.3
# The weight of a move that the blueprint never makes, once a habit is glaring. Its surest has 256.
NEVER = 2

# A street, and whether a bet was faced. The hand's first decision is a street of its own.
_Spot = tuple[int, bool]


class OpponentModel:
    """How much more than the blueprint one rival folds and bets."""

    def __init__(self) -> None:
        self._seen: Counter[_Spot] = Counter()
        # Beyond what the blueprint would have made.
        self._folds: defaultdict[_Spot, float] = defaultdict(float)
        self._bets: defaultdict[_Spot, float] = defaultdict(float)

    def learn(self, blueprint: Blueprint, node: int, taken: int) -> None:
        spot = _spot(blueprint, node)
        self._seen[spot] += 1
        for edge in blueprint.moves(node):
            if (size := blueprint.tree.size[edge]) != CALL:
                excess = self._folds if size == FOLD else self._bets
                excess[spot] += (edge == taken) - int(blueprint.shares[edge]) / 100

    def lean(self, line: BlueprintPath, weights: dict[int, float], good: bool) -> dict[int, float]:
        """`weights` are by edge. Those that come to nothing are left out."""
        blueprint, tree, leant = line.blueprint, line.blueprint.tree, {}
        bets = [edge for edge in weights if tree.size[edge] > CALL]
        for edge, weight in weights.items():
            size, answer = tree.size[edge], tree.child[edge]
            if size > CALL and good:
                weight *= exp(-PULL * self._excess(self._folds, blueprint, answer))
            elif size > CALL and (glare := self._excess(self._folds, blueprint, answer) - GLARING) > 0:
                weight = max(weight, NEVER * (edge in bets[:-1])) * exp(PULL * glare)
            elif size == CALL and good and answer >= 0 and tree.street[answer] == tree.street[line.node]:
                weight *= exp(PULL * self._excess(self._bets, blueprint, answer))
            elif size == FOLD and line.path:
                weight /= exp(PULL * max(0, self._excess(self._bets, blueprint, line.path[-1][1]) - GLARING))
            if weight:
                leant[edge] = weight
        return leant

    def _excess(self, moves: dict[_Spot, float], blueprint: Blueprint, node: int) -> float:
        """As a share of the rival's decisions in spots like this one."""
        spot = _spot(blueprint, node)
        return moves[spot] / (self._seen[spot] + DOUBT)


def _spot(blueprint: Blueprint, node: int) -> _Spot:
    tree = blueprint.tree
    return int(tree.street[node]) if node else -1, bool(tree.size[tree.first_edge[node]] == FOLD)
