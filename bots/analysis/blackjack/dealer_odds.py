"""How the dealer's hand ends, exactly, for any mix of cards left in the shoe.

The hands that the dealer can end with depend only on the up card, so they are listed once, each
with the number of orders in which it can be drawn. For a given shoe, every order of a hand is
equally likely, which turns the whole question into one sum of products.
"""

from collections import Counter
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from bots.analysis.blackjack.cards_left import (
    ALL_POINTS,
    BLACKJACK,
    BUST,
    NO_CARDS,
    CardCounts,
    ShoeTooShort,
    hand_total,
    with_card,
)
from table.games.blackjack.rules import HouseRules

# Neighbouring shoes share most of their counts, so each group's part of the product is worth keeping.
_GROUPS = (slice(0, 2), slice(2, 5), slice(5, 10))


class DealerOdds:
    """The ways that the dealer can draw to one up card, ready to be weighed by a shoe."""

    def __init__(self, up: int, rules: HouseRules) -> None:
        endings = _endings(up, rules)
        self._drawn = np.array(list(endings))
        self._sizes = self._drawn.sum(axis=1)
        self._orders = np.zeros((BLACKJACK + 1, len(endings)))
        for column, (result, orders) in enumerate(endings.values()):
            self._orders[result, column] = orders
        self._ways = lru_cache(maxsize=200)(self._ways_to_pick)
        self._shares = lru_cache(maxsize=40)(self._share_of_one_order)

    def chances(self, shoe: CardCounts) -> list[float]:
        """Of 17, 18, 19, 20, 21, a bust and a blackjack. The up card is no longer in `shoe`."""
        each = self._shares(sum(shoe))
        for group in _GROUPS:
            each = each * self._ways(group.start, shoe[group])
        chances: list[float] = (self._orders @ each).tolist()
        if sum(chances) < 1 - 1e-9:
            raise ShoeTooShort
        return chances

    def _ways_to_pick(self, first_kind: int, counts: CardCounts) -> NDArray[np.float64]:
        ways: NDArray[np.float64] = _falling(counts[0])[self._drawn[:, first_kind]]
        return ways * self._ways(first_kind + 1, counts[1:]) if len(counts) > 1 else ways

    def _share_of_one_order(self, left: int) -> NDArray[np.float64]:
        ways = _falling(left)[self._sizes]
        return np.asarray(np.divide(1, ways, out=np.zeros_like(ways), where=ways > 0))


@cache
def _falling(count: int) -> NDArray[np.float64]:
    """The ordered ways to pick 0, 1, 2 and so on from so many cards."""
    return np.cumprod([1.0, *(max(0, count - picked) for picked in range(16))], dtype=np.float64)


def _endings(up: int, rules: HouseRules) -> dict[CardCounts, tuple[int, int]]:
    """Each set of cards that the dealer can finish on, with its result and its number of orders."""
    endings: dict[CardCounts, tuple[int, int]] = {}
    drawing = Counter({NO_CARDS: 1})
    while drawing:
        longer: Counter[CardCounts] = Counter()
        for cards, orders in drawing.items():
            for points in ALL_POINTS:
                longer[with_card(cards, points)] += orders
        drawing = Counter()
        for cards, orders in longer.items():
            total, soft = hand_total(with_card(cards, up))
            if rules.dealer_hits(total, soft):
                drawing[cards] = orders
            else:
                natural = total == 21 and sum(cards) == 1
                endings[cards] = (BLACKJACK if natural else min(total - 17, BUST), orders)
    return endings


@lru_cache(maxsize=20)
def dealer_odds(up: int, rules: HouseRules) -> DealerOdds:
    return DealerOdds(up, rules)
