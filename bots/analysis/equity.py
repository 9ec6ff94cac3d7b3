"""How often a hand wins, in any variant and without numpy. For hold'em, `odds` is far quicker."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from itertools import combinations
from random import Random

from table.games.cards import Card
from table.games.poker.card_ids import Hole, card_ids, unseen
from table.games.poker.odds.equity import elsewhere
from table.games.poker.variants import BOARD_SIZE, Variant

# The hands that a player may hold. None is any at all.
Holes = Sequence[Hole] | None

# Narrow ranges can use up each other's cards. After so many tries, any will do.
_TRIES = range(20)


def equity_against(
    variant: Variant,
    cards: Sequence[Card],
    boards: Sequence[Sequence[Card]],
    ranges: Sequence[Holes],
    trials: int,
    random: Random,
) -> float:
    """A hand's sampled share of the pot, when each opponent holds any hand in their range."""
    mine, roll, place_of, won = card_ids(cards), random.random, variant.place, 0.0
    for board in boards:
        dealt, dead = card_ids(board), card_ids(elsewhere(boards, board))
        seen, size, to_come = mine + dealt + dead, len(mine), range(BOARD_SIZE - len(dealt))
        unseen(seen)
        for _ in range(trials):
            used, holes = set(seen), []
            for hands in ranges:
                holes.append(_hand_from(hands, size, used, roll))
            full = dealt + _draw(to_come, used, roll)
            place, places = place_of(*full, *mine), [place_of(*full, *hole) for hole in holes]
            if place <= min(places):
                won += 1 / (1 + places.count(place))
    return won / trials / len(boards)


def _hand_from(hands: Holes, size: int, used: set[int], roll: Callable[[], float]) -> Hole:
    if hands:
        for _ in _TRIES:
            if used.isdisjoint(hole := hands[int(roll() * len(hands))]):
                used.update(hole)
                return hole
    return _draw(range(size), used, roll)


def _draw(places: range, used: set[int], roll: Callable[[], float]) -> Hole:
    cards: Hole = ()
    for _ in places:
        while (card := int(roll() * 52)) in used:
            pass
        used.add(card)
        cards += (card,)
    return cards


ANY_TWO: Sequence[Hole] = list(combinations(range(52), 2))
# What `bots.equity` draws from unless it is told. A match sets it for each bot, so that a seed repeats.
usual_random: ContextVar[Random | None] = ContextVar("usual_random", default=None)


def any_hand(variant: Variant) -> Holes:
    """Two cards are quicker to pick from a list."""
    return ANY_TWO if variant.hole_cards == 2 else None
