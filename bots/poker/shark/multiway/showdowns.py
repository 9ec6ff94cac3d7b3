"""A sample of the ways that a hand could end: each rival's cards, and the rest of the board."""

from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from bots.analysis.holes import Array, clear_of
from bots.analysis.strengths import HOLE_CARDS, Cards, strengths
from table import HoldemView
from table.games.poker.card_ids import card_ids

TRIALS = 1500
_DECK = Cards.of(np.arange(52)[:, None])


class Showdowns:
    """The sample. Its arrays have a row for each of `rivals`, and a column for each trial."""

    def __init__(self, view: HoldemView, ranges: Mapping[int, Array], random: Generator) -> None:
        mine, board = card_ids(view.cards), card_ids(view.board)
        self.rivals = [seat for seat in ranges if seat != view.seat]
        # This is where blockers count: a card that is held here is in nobody's range.
        unblocked = clear_of(mine)
        # Two rivals may be given the same card. Each is scored apart, so it hardly matters.
        self.holes = np.array([_draw_holes(ranges[seat] * unblocked, random) for seat in self.rivals])
        theirs = HOLE_CARDS.at(self.holes)
        taken = np.bitwise_or.reduce(theirs.bits) | Cards.of(mine + board).bits
        boards = Cards.of(board)
        for _ in range(5 - len(board)):
            boards = boards.plus(_draw_cards(taken | boards.bits, random))
        own, others = strengths(boards.plus(Cards.of(mine))), strengths(boards.plus(theirs))
        self._beaten_by, self._level_with = others > own, others == own

    def shares(self, against: Array) -> Array:
        """By trial: the share won of a pot that these rivals are in."""
        unbeaten = ~(self._beaten_by & against).any(0)
        return np.asarray(unbeaten / (1 + (self._level_with & against).sum(0)))


def _draw_holes(weights: Array, random: Generator) -> Array:
    """Evenly spaced through the range, which is less noisy than drawing each by itself."""
    totals = np.cumsum(weights)
    return random.permutation(totals.searchsorted((np.arange(TRIALS) + 0.5) * totals[-1] / TRIALS))


def _draw_cards(taken: Array, random: Generator) -> Cards:
    cards = random.integers(52, size=TRIALS)
    again = np.flatnonzero(_DECK.bits[cards] & taken)
    while len(again):
        cards[again] = random.integers(52, size=len(again))
        again = again[_DECK.bits[cards[again]] & taken[again] > 0]
    return _DECK.at(cards)
