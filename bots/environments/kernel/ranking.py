"""Which hand beats which.

A set of ranks is 13 bits, with the two lowest. A set of cards is four of those side by side, one for each
suit. So `clubs & hearts` is the ranks held in both, and whatever is asked of a set of ranks can be looked up.
"""

import numpy as np

from bots.environments.kernel.compiling import inner

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

RANKS = 13
ALL_RANKS = (1 << RANKS) - 1

_SETS = np.arange(ALL_RANKS + 1)
_WHEEL = 0b1_0000_0000_1111
_STRAIGHTS = [_WHEEL, *(0b11111 << low for low in range(9))]

# By set of ranks: how many it has, and the highest.
COUNT = sum(_SETS >> rank & 1 for rank in range(RANKS)).astype(np.int8)
HIGHEST = np.log2(_SETS | 1).astype(np.int8)
# For each count up to five: only the highest so many.
BEST = np.array(
    [sum(_SETS & (COUNT[_SETS >> rank] <= count) << rank for rank in range(RANKS)) for count in range(6)],
    np.int16,
)
# The top rank of its best straight, or 0. Where it has none, how many ranks would give it one.
STRAIGHT_TOP = np.max([top * (_SETS & run == run) for top, run in enumerate(_STRAIGHTS, 3)], 0).astype(np.int8)
_OUTS = np.count_nonzero([STRAIGHT_TOP[_SETS | 1 << rank] for rank in range(RANKS)], 0)
STRAIGHT_OUTS = np.where(STRAIGHT_TOP, 0, _OUTS).astype(np.int8)


@inner
def rank_of(card: int) -> int:
    """A card's number is four times its rank, plus its suit."""
    return card >> 2


@inner
def suit_of(card: int) -> int:
    return card & 3


@inner
def as_set(card: int) -> int:
    return 1 << (RANKS * suit_of(card) + rank_of(card))


@inner
def count_suited(cards: int, card: int) -> int:
    """How many of the cards have this one's suit."""
    return int(COUNT[cards >> RANKS * suit_of(card) & ALL_RANKS])


@inner
def suits_of(cards: int) -> tuple[int, int, int, int]:
    return cards & ALL_RANKS, cards >> RANKS & ALL_RANKS, cards >> 2 * RANKS & ALL_RANKS, cards >> 3 * RANKS


@inner
def ranks_of(cards: int) -> int:
    clubs, diamonds, hearts, spades = suits_of(cards)
    return clubs | diamonds | hearts | spades


@inner
def strength(cards: int) -> int:
    """The worth of the best five among two to seven cards. Higher wins."""
    # Seven cards that hold a flush cannot also hold a full house or quads.
    for suit in suits_of(cards):
        if COUNT[suit] >= 5:
            if STRAIGHT_TOP[suit]:
                return _worth(STRAIGHT_FLUSH, 1 << STRAIGHT_TOP[suit], 0)
            return _worth(FLUSH, BEST[5, suit], 0)
    c, d, h, s = suits_of(cards)
    ranks, quads = c | d | h | s, c & d & h & s
    twice_or_more = c & d | h & s | (c | d) & (h | s)
    trips = BEST[1, c & d & (h | s) | h & s & (c | d)]
    if quads:
        return _worth(QUADS, quads, BEST[1, ranks ^ quads])
    if trips and twice_or_more != trips:
        return _worth(FULL_HOUSE, trips, BEST[1, twice_or_more ^ trips])
    if STRAIGHT_TOP[ranks]:
        return _worth(STRAIGHT, 1 << STRAIGHT_TOP[ranks], 0)
    if trips:
        return _worth(TRIPS, trips, BEST[2, ranks ^ trips])
    pairs = BEST[2, twice_or_more]
    count = COUNT[pairs]
    # With no pair, one or two, the category is that count.
    return _worth(count, pairs, BEST[5 - 2 * count, ranks ^ pairs])


@inner
def category_of(worth: int) -> int:
    return worth >> 2 * RANKS


@inner
def leading_rank(worth: int) -> int:
    """The rank that counts first, such as the higher of two pairs."""
    made = worth >> RANKS & ALL_RANKS
    return int(HIGHEST[made if made else worth & ALL_RANKS])


@inner
def _worth(category: int, made: int, kickers: int) -> int:
    return (category << RANKS | made) << RANKS | kickers
