"""Cards counted by kind, since order and suit do not matter to the odds."""

from collections.abc import Iterator, Sequence
from functools import cache
from operator import mul, sub

from table.games.blackjack.rules import best_total

# How many of each kind of card, aces first.
CardCounts = tuple[int, ...]
NO_CARDS: CardCounts = (0,) * 10
ALL_POINTS = range(1, 11)
# The dealer's result is one of these, or the total less 17.
BUST, BLACKJACK = 5, 6


class ShoeTooShort(Exception):
    """The cards could run out before the hand ends."""


def cards_of(points: Sequence[int]) -> CardCounts:
    return tuple(points.count(each) for each in ALL_POINTS)


def with_card(cards: CardCounts, points: int, count: int = 1) -> CardCounts:
    changed = list(cards)
    changed[points - 1] += count
    return tuple(changed)


def less(shoe: CardCounts, cards: CardCounts) -> CardCounts:
    return tuple(map(sub, shoe, cards))


@cache
def hand_total(hand: CardCounts) -> tuple[int, bool]:
    return best_total(sum(map(mul, hand, ALL_POINTS)), hand[0] > 0)


def draws(left: CardCounts) -> list[tuple[int, float]]:
    """The points of each card that could come next, with its chance."""
    size = sum(left)
    if not size:
        raise ShoeTooShort
    return [(points, count / size) for points, count in enumerate(left, start=1) if count]


def starting_hands(shoe: CardCounts) -> Iterator[tuple[tuple[int, int], float]]:
    """Every two cards, with the chance of being dealt them."""
    size = sum(shoe)
    for first in ALL_POINTS:
        for second in range(first, 11):
            ways = shoe[first - 1] * (shoe[first - 1] - 1 if first == second else 2 * shoe[second - 1])
            if ways:
                yield (first, second), ways / (size * (size - 1))
