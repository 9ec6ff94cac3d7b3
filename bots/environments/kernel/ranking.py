"""Which hand beats which.

A set of ranks is 13 bits, with the two lowest. A set of cards is four of those side by side, one for each
suit. So `clubs & hearts` is the ranks that are held in both.
"""

import numpy as np

from bots.compiled.compiling import inner
from bots.environments.kernel.bits import count, top
from table.games.cards import RANKS as RANK_NAMES
from table.games.poker.ranking import STRAIGHTS

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
# By category: how many ranks make it, and how many kickers follow. A full house's pair is its kicker.
_MAKERS = (5, 1, 2, 1, 1, 5, 1, 1, 1)
_KICKERS = (0, 3, 1, 2, 0, 0, 1, 1, 0)

RANKS = 13
ALL_RANKS = (1 << RANKS) - 1

_SETS = np.arange(ALL_RANKS + 1)
_RUNS = [sum(1 << RANK_NAMES.index(rank) for rank in straight) for straight in STRAIGHTS]
_HAS_STRAIGHT = np.logical_or.reduce([_SETS & run == run for run in _RUNS])
_COMPLETING = np.sum([_HAS_STRAIGHT[_SETS | 1 << rank] for rank in range(RANKS)], axis=0)
# By set of ranks: how many ranks would make a straight, where there is none yet.
STRAIGHT_OUTS = np.where(_HAS_STRAIGHT, 0, _COMPLETING).astype(np.int8)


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
def in_suit(cards: int, suit: int) -> int:
    return cards >> RANKS * suit & ALL_RANKS


@inner
def held(cards: int) -> tuple[int, int, int, int]:
    """The ranks that are held at least once, twice, three times and four times."""
    once = twice = thrice = four_times = 0
    for suit in range(4):
        ranks = in_suit(cards, suit)
        four_times |= thrice & ranks
        thrice |= twice & ranks
        twice |= once & ranks
        once |= ranks
    return once, twice, thrice, four_times


@inner
def made_hand(cards: int) -> tuple[int, int]:
    """For two to seven cards: their category, and the ranks that could make it. The highest of those do."""
    # Seven cards that hold a flush cannot also hold a full house or quads.
    for suit in range(4):
        suited = in_suit(cards, suit)
        if count(suited) >= 5:
            return (STRAIGHT_FLUSH, _straights(suited)) if _straights(suited) else (FLUSH, suited)
    ranks, pairs, trips, quads = held(cards)
    if quads:
        return QUADS, quads
    if trips and count(pairs) > 1:
        return FULL_HOUSE, trips
    if _straights(ranks):
        return STRAIGHT, _straights(ranks)
    if trips:
        return TRIPS, trips
    return min(HIGH_CARD + count(pairs), TWO_PAIR), pairs if pairs else ranks


@inner
def strength(cards: int) -> int:
    """The worth of the best five cards. Higher wins."""
    category, makers = made_hand(cards)
    ranks, pairs, _, _ = held(cards)
    makers = top(makers, _MAKERS[category])
    kickers = top((pairs if category == FULL_HOUSE else ranks) & ~makers, _KICKERS[category])
    return (category << RANKS | makers) << RANKS | kickers


@inner
def _straights(ranks: int) -> int:
    """The top rank of each."""
    run = ranks << 1 | ranks >> (RANKS - 1)  # The ace is also low.
    return (run & run >> 1 & run >> 2 & run >> 3 & run >> 4) << 3
