"""Sharing a tournament's last prizes among those who are still in, without playing on.

Each function takes their stacks and as many prizes, first place first, and answers in the stacks' order.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

ChopMethod = Literal["icm", "chips"]


def icm(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """What each stack is worth by the Independent Chip Model.

    Of those who have no place yet, each takes the next one with a chance in proportion to their chips.
    """
    worth = [0.0] * len(stacks)
    # The chance that exactly these players are left, once the better places have gone.
    chances = {frozenset(range(len(stacks))): 1.0}
    for prize in prizes[: len(stacks)]:
        after: dict[frozenset[int], float] = defaultdict(float)
        for left, chance in chances.items():
            chips = sum(stacks[player] for player in left)
            for player in left:
                takes_it = chance * stacks[player] / chips
                worth[player] += takes_it * prize
                after[left - {player}] += takes_it
        chances = after
    return worth


def chop_by_icm(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """In whole chips. The odd ones go to those who lost most in rounding."""
    worth = icm(stacks, prizes)
    shares = [int(each) for each in worth]
    shortest_first = sorted(range(len(stacks)), key=lambda player: shares[player] - worth[player])
    for player in shortest_first[: sum(prizes) - sum(shares)]:
        shares[player] += 1
    return shares


def chop_by_chips(stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """The least prize each, and the rest in proportion to their chips. The leader has the odd ones."""
    spare = sum(prizes) - min(prizes) * len(stacks)
    shares = [min(prizes) + spare * stack // sum(stacks) for stack in stacks]
    shares[stacks.index(max(stacks))] += sum(prizes) - sum(shares)
    return shares


CHOPS: Mapping[ChopMethod, Callable[[Sequence[int], Sequence[int]], list[int]]] = {
    "icm": chop_by_icm,
    "chips": chop_by_chips,
}
