"""A player's first two cards, as a number that sorts by rank, and as people ask for them."""

import re
from collections.abc import Sequence
from itertools import product

from table.errors import Refused
from table.games.cards import DECK, RANKS, SUITS, UNKNOWN, Card, in_letters
from table.text import quoted

_RANK, _SUIT = "([2-9tjqka])", "([cdhs]?)"
_SUITED_OR_NOT = re.compile(f"{_RANK}{_RANK}([so])")
_ONE_OR_TWO_CARDS = re.compile(f"{_RANK}{_SUIT}(?:{_RANK}{_SUIT})?")


def holding_number(cards: Sequence[Card]) -> int | None:
    """The same in either order. None unless both cards are known."""
    if len(cards) != 2 or UNKNOWN in cards:
        return None
    low, high = sorted(cards, key=DECK.index)
    ranks = RANKS.index(high[0]) * len(RANKS) + RANKS.index(low[0])
    return (ranks * len(SUITS) + SUITS.index(high[1])) * len(SUITS) + SUITS.index(low[1])


def holdings_like(text: str) -> set[int]:
    """The number of each holding that fits `AK`, `AKs`, `AKo`, `QQ`, `AsKh` or just `A`."""
    letters = in_letters(text)
    if found := _SUITED_OR_NOT.fullmatch(letters):
        pairs = product(_cards_like(found[1], ""), _cards_like(found[2], ""))
        fitting = [pair for pair in pairs if (pair[0][1] == pair[1][1]) == (found[3] == "s")]
    elif found := _ONE_OR_TWO_CARDS.fullmatch(letters):
        first, second = found.groups("")[:2], found.groups("")[2:]
        fitting = list(product(_cards_like(*first), _cards_like(*second)))
    else:
        raise Refused("bad_card", f"{quoted(text)} is not a holding. Write such as AK, AKs, QQ, AsKh or A.")
    return {number for pair in fitting if (number := holding_number(pair)) is not None}


def _cards_like(rank: str, suit: str) -> list[Card]:
    return [card for card in DECK if card.startswith(rank.upper()) and card.endswith(suit)]
