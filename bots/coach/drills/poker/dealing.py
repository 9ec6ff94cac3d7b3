"""Setting a hand of hold'em up, and choosing the starting hands that are worth asking about."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, KINDS, Array
from table.games.cards import DECK, Card
from table.games.poker.deal import plain_deal, start_hand
from table.games.poker.engine.hand import PokerHand
from table.games.poker.game import Holdem
from table.games.poker.shapes import PokerRules
from table.validation import read_shape

BIG_BLIND = 10
GAME = Holdem(read_shape({"small_blind": BIG_BLIND // 2, "big_blind": BIG_BLIND}, PokerRules))
STUDENT = "Student"
_RIVALS = ("Ana", "Bram", "Chloe", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
# Of the spots dealt, those where either answer is right. They show where the edge is, but test nothing.
_CLOSE_SHARE = 0.08


def deal_hand(
    stacks: Sequence[int], holes: Mapping[int, Sequence[Card]], board: Sequence[Card] = ()
) -> PokerHand:
    """Seats are numbered from the button's left. One with no hole has cards that nobody will see."""
    by_seat = dict(enumerate(stacks, start=1))
    deal = plain_deal(GAME.every_rule, by_seat)
    return start_hand(deal, [tuple(holes.get(seat, ())) for seat in by_seat], [board])


def names_at(seats: int, mine: int) -> dict[int, str]:
    return {seat: STUDENT if seat == mine else _RIVALS[seat - 1] for seat in range(1, seats + 1)}


def hole_of(kind: int, random: Random) -> list[Card]:
    """In any suits, with the higher card first."""
    low, high = random.choice(HOLES[kind == KIND_OF].tolist())
    return [DECK[high], DECK[low]]


def near_the_edge(prefix: str, plays: Array, close: Array, distance: Array) -> dict[str, float]:
    """Weights by key, which add up to 1. As many hands are played as folded, and few are obvious.

    A hand that is a `distance` of 1 further from the edge is dealt about a third as often.
    """
    nearness, weights = np.exp(-distance), np.zeros(len(KINDS))
    clear = (1 - _CLOSE_SHARE) / 2
    for group, share in ((plays & ~close, clear), (~plays & ~close, clear), (close, _CLOSE_SHARE)):
        if group.any():
            weights[group] = share * nearness[group] / nearness[group].sum()
    return {f"{prefix}/{kind}": weight for kind, weight in zip(KINDS, weights.tolist(), strict=True)}
