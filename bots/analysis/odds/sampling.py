"""Dealing ranges at random, many times at once.

A player's hand is the first of a few tries that fits the cards already dealt. That alone would favour deals
in which earlier players block later ones, so each deal is weighted by how many of its tries fit.
With one try, that is simply throwing out the deals that clash.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.strengths import HOLE_CARDS, Cards
from table.games.poker.variants import BOARD_SIZE

_NUMBERS = 2**32


class Pool(NamedTuple):
    """Sets of cards to deal one of."""

    cards: Cards
    # Unless all are equally likely: for each, the random number from which a later one is dealt.
    ceilings: Array | None = None

    @classmethod
    def of(cls, weights: Array) -> "Pool":
        held = np.flatnonzero(weights)
        if np.ptp(weights[held]) == 0:
            return cls(HOLE_CARDS.at(held))
        running = weights[held].cumsum()
        return cls(HOLE_CARDS.at(held), running / running[-1] * _NUMBERS)

    def pick(self, numbers: Array) -> Array:
        if self.ceilings is None:
            return np.asarray(numbers * len(self.cards.bits) >> 32)
        return self.ceilings.searchsorted(numbers, "right")


ANY_HOLE, _ANY_CARD = Pool(HOLE_CARDS), Pool(Cards.of(np.arange(52)[:, None]))


def pools_to_come(cards: int) -> list[Pool]:
    """The rest of a board is dealt two cards at a time."""
    return [ANY_HOLE] * (cards // 2) + [_ANY_CARD] * (cards % 2)


class Deals(NamedTuple):
    """Some deals. One of weight 0 could not be finished, and its cards are nonsense."""

    # By player, and then deal.
    holes: Cards
    board: Cards
    weights: Array


def deal(ranges: Sequence[Pool], board: Cards, seen: int, count: int, tries: int, random: Random) -> Deals:
    """`seen` has the bits of every card that is out of the deck."""
    pools = [*ranges, *pools_to_come(BOARD_SIZE - int(board.bits).bit_count())]
    shape = (len(pools), count) if tries == 1 else (len(pools), tries, count)
    # Straight from the caller's source, so that its seed repeats.
    numbers = np.frombuffer(random.randbytes(4 * len(pools) * tries * count), "<u4").astype(np.int64)
    dealt, weights, used = [], np.ones(count), np.array(seen)
    for pool, some in zip(pools, numbers.reshape(shape), strict=True):
        picks = pool.pick(some)
        bits = pool.cards.bits.take(picks)
        fits = bits & used == 0
        if tries > 1:
            first = fits.argmax(0) * count + np.arange(count)
            picks, bits = picks.take(first), bits.take(first)
            # Any cards at all are as likely to fit one deal as another, so they need no weighting.
            fits = fits.take(first) if pool is ANY_HOLE or pool is _ANY_CARD else fits.sum(0) / tries
        weights *= fits
        used = used | bits
        dealt.append(Cards(pool.cards.key.take(picks), bits))
    for cards in dealt[len(ranges) :]:
        board = board.plus(cards)
    return Deals(Cards(*map(np.array, zip(*dealt[: len(ranges)], strict=True))), board, weights)
