"""How a heads-up rival strays from the blueprint, and playing good hands to suit.

Where the blueprint mixes moves, they are worth about the same against a sound player, so favouring one costs
little if the reading is wrong. Only good hands lean: how often someone bets says nothing of how often they
bluff, and leaning on it with weak hands lost chips.
"""

from collections import Counter, defaultdict
from math import exp

from bots.holdem.shark.strategy import Blueprint
from bots.holdem.shark.tree import CALL, FOLD

# Until a rival has made about this many decisions in a spot, they are mostly taken to play the blueprint.
DOUBT = 20
# A rival who strays by one decision in this many changes a move's weight by a factor of e.
PULL = 30

# A street, and whether a bet was faced. The hand's first decision is a street of its own.
_Spot = tuple[int, bool]


class Leanings:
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

    def favour(self, blueprint: Blueprint, node: int, edge: int) -> float:
        """A good hand bets into someone who folds too seldom, and leaves it to someone who bets too often."""
        tree, answer = blueprint.tree, blueprint.tree.child[edge]
        if answer < 0 or tree.street[answer] != tree.street[node]:
            return 1
        spot = _spot(blueprint, answer)
        excess = self._bets[spot] if tree.size[edge] == CALL else -self._folds[spot]
        return exp(PULL * excess / (self._seen[spot] + DOUBT))


def _spot(blueprint: Blueprint, node: int) -> _Spot:
    tree = blueprint.tree
    return int(tree.street[node]) if node else -1, bool(tree.size[tree.first_edge[node]] == FOLD)
