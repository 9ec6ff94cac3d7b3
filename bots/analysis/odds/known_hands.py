"""The shares of hands that are all known, quickly enough to ask at every street of a match."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, repeat
from math import comb
from random import Random

import numpy as np

from bots.analysis.holes import HOLE_OF, Array
from bots.analysis.odds.preflop import BOARDS, preflop_margin
from bots.analysis.odds.sampling import pools_to_come
from bots.analysis.strengths import Cards, added_up, strengths
from table.games.poker.card_ids import Hole, unseen
from table.games.poker.variants import BOARD_SIZE, HOLDEM, Variant


def known_shares(
    variant: Variant, holes: Sequence[Hole], board: Hole, seen: Sequence[int], samples: int, random: Random
) -> list[float]:
    """`seen` is every card that is out of the deck. Where they are not exact, so many boards are sampled.

    They are exact from the turn. Hold'em's are from the flop, and for two hands with no other card seen.
    """
    if len(board) == BOARD_SIZE:
        places = [variant.place(*board, *hole) for hole in holes]
        return [(place == min(places)) / places.count(min(places)) for place in places]
    if variant is HOLDEM and len(seen) == 4:
        lead = float(preflop_margin(HOLE_OF[holes[0]], HOLE_OF[holes[1]])) / BOARDS
        return [(1 + lead) / 2, (1 - lead) / 2]
    if variant is HOLDEM and board:
        runouts, out = pools_to_come(BOARD_SIZE - len(board))[0].cards, added_up(seen)[1]
        ranked = _in_holdem(holes, board, runouts.at(runouts.bits & out == 0))
    elif variant is HOLDEM:
        ranked = _in_holdem(holes, board, Cards.of(_runouts(seen, BOARD_SIZE, samples, random).T))
    else:
        whole = [*map(repeat, board), *_runouts(seen, BOARD_SIZE - len(board), samples, random).tolist()]
        ranked = -np.array([list(map(variant.place, *whole, *map(repeat, hole))) for hole in holes])
    if len(holes) == 2:
        lead = float(np.sign(ranked[0] - ranked[1]).sum()) / ranked.shape[1]
        return [(1 + lead) / 2, (1 - lead) / 2]
    wins = ranked == ranked.max(0)
    shares: list[float] = (wins @ (1 / wins.sum(0)) / wins.shape[1]).tolist()
    return shares


def _in_holdem(holes: Sequence[Hole], board: Hole, runouts: Cards) -> Array:
    """Strengths by hand, and then runout."""
    so_far = np.array([added_up(board + hole) for hole in holes])
    return strengths(Cards(so_far[:, :1], so_far[:, 1:]).plus(runouts))


def _runouts(seen: Sequence[int], cards: int, samples: int, random: Random) -> Array:
    """By card, and then runout. It is all of them, if there are no more than `samples`."""
    deck = np.array(unseen(seen))
    if comb(len(deck), cards) <= samples:
        return deck.take(_every_choice(len(deck), cards))
    numbers = np.frombuffer(random.randbytes(4 * samples * len(deck)), "<u4").reshape(samples, -1)
    return deck.take(numbers.argpartition(cards)[:, :cards].T)


@cache
def _every_choice(deck: int, cards: int) -> Array:
    return np.array(list(combinations(range(deck), cards))).T
