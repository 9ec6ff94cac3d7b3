"""Starting hands, in a practised player's order."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from bots.analysis.equity import ANY_TWO
from table.games.cards import Card
from table.games.poker.card_ids import Hole, card_ids

_SAMPLE = 3000


def _appeal(hole: Hole) -> float:
    """How a practised player orders hands: pairs and high cards, then suits and connection."""
    (low, low_suit), (high, high_suit) = (divmod(card, 4) for card in hole)
    if low == high:
        return 32.5 + 1.3 * high + 0.05 * high**2
    gap = high - low - 1
    connection = (3.5, 2.2, 1.2, 0.4)[gap] if gap < 4 else 0.8 if high == 12 and low < 4 else 0
    suited = low_suit == high_suit
    # Small suited connectors make the straights and flushes that their ranks alone would hide.
    disguise = 0.9 * (9 - low) if suited and gap < 2 and 2 <= low < 9 else 0
    return 1.7 * high + 1.25 * low + 3 * (high == 12) + 5 * suited + connection + disguise


def _joint_appeal(hole: Hole) -> float:
    """For more than two cards. The best two count most, but every two must work, and three alike are dead."""
    pairs = sorted(map(_appeal, combinations(hole, 2)), reverse=True)
    ranks, suits = (Counter(part) for part in zip(*(divmod(card, 4) for card in hole), strict=True))
    wasted = sum(max(0, count - 2) for count in ranks.values()) * 14 + max(0, max(suits.values()) - 2) * 2.5
    span = max(ranks) - min(ranks)
    rundown = max(0, 9 - 3 * (span - 3)) if len(ranks) == len(hole) else 0
    return 0.3 * pairs[0] + 0.7 * sum(pairs) / len(pairs) + rundown - wasted


class _Order(NamedTuple):
    """The hands of one size. There are too many of four cards to list, so a sample stands for them."""

    appeal: Callable[[Hole], float]
    best_first: Sequence[Hole]
    rising_appeals: Sequence[float]


@cache
def _order(size: int) -> _Order:
    appeal, hands, random = _appeal, ANY_TWO, Random(0)
    if size > 2:
        appeal, hands = _joint_appeal, [tuple(sorted(random.sample(range(52), size))) for _ in range(_SAMPLE)]
    appeals = {hole: appeal(hole) for hole in hands}
    return _Order(appeal, sorted(appeals, key=appeals.__getitem__, reverse=True), sorted(appeals.values()))


def percentile(cards: Sequence[Card]) -> float:
    """The fraction of starting hands that are at least this good: 0.005 for two aces, 1 for the worst."""
    return _percentile(*cards)


@lru_cache(4096)
def _percentile(*cards: Card) -> float:
    appeal, _, appeals = _order(len(cards))
    return (len(appeals) - bisect_left(appeals, appeal(tuple(sorted(card_ids(cards)))))) / len(appeals)


def top(fraction: float, size: int = 2) -> Sequence[Hole]:
    return _order(size).best_first[: top_count(fraction, size)]


def top_count(fraction: float, size: int = 2) -> int:
    return max(6, round(fraction * len(_order(size).best_first)))
