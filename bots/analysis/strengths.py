"""The strengths of many seven-card hands at once, in numpy. They are those of `table.games.poker.ranking`.

Each card has two numbers, and a hand's are the sums of its cards'. Its `bits` has a bit for each card, suit
by suit. Its `key` counts each suit in three bits, and above those tells which ranks it holds. So a hand is
two look-ups: one for its ranks, and one for the cards of any suit that it has five of.
"""

from collections.abc import Iterable
from itertools import chain, combinations
from typing import Any, NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, Array
from table.games.cards import DECK
from table.games.poker.ranking import WORST_PLACE, place_of_seven, strength

# No two hands of seven ranks have the same sum. Kenneth Shackleton found them, for SKPokerEval.
_RANK_KEYS = np.array([0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181])
_RANK, _SUIT = np.divmod(np.arange(52), 4)
_KEYS, _BITS = _RANK_KEYS[_RANK] << 12 | 1 << 3 * _SUIT, 1 << 13 * _SUIT + _RANK


class Cards(NamedTuple):
    """Some sets of cards, as two arrays of one shape."""

    key: Array
    bits: Array

    @classmethod
    def of(cls, ids: Any) -> "Cards":
        """Each set's card ids lie along the last axis."""
        ids = np.asarray(ids, int)
        return cls(_KEYS[ids].sum(-1), _BITS[ids].sum(-1))

    def at(self, index: Any) -> "Cards":
        return Cards(self.key[index], self.bits[index])

    def plus(self, other: "Cards") -> "Cards":
        return Cards(self.key + other.key, self.bits | other.bits)


HOLE_CARDS = Cards.of(HOLES)
_NUMBERS = list(zip(_KEYS.tolist(), _BITS.tolist(), strict=True))


def added_up(ids: Iterable[int]) -> tuple[int, int]:
    """The key and bits of one set. For so few cards, plain Python is quicker."""
    key = bits = 0
    for card in ids:
        card_key, card_bits = _NUMBERS[card]
        key, bits = key + card_key, bits | card_bits
    return key, bits


def _by_ranks() -> Array:
    # By card and hand, each rank no lower than the one before.
    ranks = np.arange(13, dtype=np.int8)[None]
    for _ in range(6):
        hands, higher = np.nonzero(ranks[-1, :, None] <= np.arange(13))
        ranks = np.vstack([ranks[:, hands], higher], dtype=np.int8)
    ranks = ranks[:, (ranks[:3] != ranks[4:]).all(0)]
    # The suits take turns, so no card comes twice and there is no flush.
    cards = [bytes(4 * row + place % 4) for place, row in enumerate(ranks)]
    keys = sum(map(_RANK_KEYS.take, ranks), np.zeros(1, int))
    table = np.zeros(keys.max() + 1, np.int16)
    table[keys] = WORST_PLACE - np.fromiter(map(place_of_seven, *cards), int)
    return table


def _by_flush() -> Array:
    table = np.zeros(1 << 13, np.int16)
    for ranks in chain.from_iterable(combinations(range(13), size) for size in (5, 6, 7)):
        table[sum(1 << rank for rank in ranks)] = strength([DECK[4 * rank] for rank in ranks])
    return table


def _flush_shifts() -> Array:
    """By the counts of the suits: where the bits of a flush begin, or else where all the bits end."""
    is_flush = np.arange(1 << 12)[:, None] >> 3 * np.arange(4) & 7 >= 5
    return np.where(is_flush.any(1), 13 * is_flush.argmax(1), 52)


_BY_RANKS, _BY_FLUSH, _FLUSH_SHIFTS = _by_ranks(), _by_flush(), _flush_shifts()


def strengths(hands: Cards) -> Array:
    """Higher wins, and the least that seven cards make is above 0. A hand with a card twice gets nonsense."""
    suited = hands.bits >> _FLUSH_SHIFTS.take(hands.key & 0xFFF) & 0x1FFF
    return np.asarray(np.maximum(_BY_RANKS.take(hands.key >> 12, mode="clip"), _BY_FLUSH.take(suited)))


def strengths_on(boards: Cards, holes: Cards = HOLE_CARDS) -> Array:
    """By whole board, and then by hole. It is 0 where the two share a card."""
    boards = boards.at((..., None))
    return np.asarray(strengths(boards.plus(holes)) * (boards.bits & holes.bits == 0))
