"""The 1,326 starting hands, best first."""

from collections.abc import Sequence

from bots.analysis.equity import ANY_TWO
from table.games.cards import Card
from table.games.poker.equity import Hole, card_ids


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


BEST_FIRST: Sequence[Hole] = sorted(ANY_TWO, key=_appeal, reverse=True)
_SHARE_AS_GOOD = {_appeal(hole): place / len(BEST_FIRST) for place, hole in enumerate(BEST_FIRST, start=1)}


def percentile(cards: Sequence[Card]) -> float:
    """The fraction of starting hands that are at least this good: 0.005 for aces, 1 for the worst."""
    return _SHARE_AS_GOOD[_appeal(tuple(sorted(card_ids(cards))))]


def top(fraction: float) -> Sequence[Hole]:
    return BEST_FIRST[: max(6, round(fraction * len(BEST_FIRST)))]
