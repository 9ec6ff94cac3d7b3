"""Counting cards by Hi-Lo. `seen` tallies, by rank, the cards that have been shown since the shuffle."""

from collections.abc import Mapping

from table.games.blackjack.rules import POINT_RANK
from table.games.cards import Card

_TAGS = {"A": -1, "T": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1}


def tag_of(card: Card) -> int:
    return _TAGS.get(POINT_RANK[card], 0)


def running_count(seen: Mapping[str, int]) -> int:
    return sum(tag * seen[rank] for rank, tag in _TAGS.items())


def true_count(seen: Mapping[str, int], decks: int) -> float:
    """The running count, for each deck that has not been seen."""
    return running_count(seen) * 52 / max(1, 52 * decks - sum(seen.values()))
