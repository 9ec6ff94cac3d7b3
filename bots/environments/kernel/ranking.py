"""Which hand beats which.

A set of ranks is 13 bits, with the two lowest. A set of cards is four of those side by side, one for each
suit. So `clubs & hearts` is the ranks that are held in both.
"""

from bots.environments.kernel.bits import count, top
from bots.environments.kernel.compiling import inner

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
# By category: how many ranks make it, and how many kickers follow. A full house's pair is its kicker.
_MAKERS = (5, 1, 2, 1, 1, 5, 1, 1, 1)
_KICKERS = (0, 3, 1, 2, 0, 0, 1, 1, 0)

RANKS = 13
ALL_RANKS = (1 << RANKS) - 1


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
def straight_outs(ranks: int) -> int:
    """How many ranks would make a straight, where there is none yet."""
    a, b, c, d, e = _runs(ranks)
    # Each term is the straights that lack one of their five ranks, moved to the rank that they lack.
    lacking = b & c & d & e | (a & c & d & e) << 1 | (a & b & d & e) << 2 | (a & b & c & e) << 3 | (a & b & c & d) << 4
    outs = (lacking >> 1 | (lacking & 1) << (RANKS - 1)) & ALL_RANKS
    return 0 if _straights(ranks) else count(outs)


@inner
def _straights(ranks: int) -> int:
    """The top rank of each."""
    a, b, c, d, e = _runs(ranks)
    return (a & b & c & d & e) << 3


@inner
def _runs(ranks: int) -> tuple[int, int, int, int, int]:
    """Of the ten straights, from the wheel up: those whose first rank is held, whose second is, and so on."""
    ace_low = ranks << 1 | ranks >> (RANKS - 1)
    ten = (1 << 10) - 1
    return ace_low & ten, ace_low >> 1 & ten, ace_low >> 2 & ten, ace_low >> 3 & ten, ace_low >> 4
