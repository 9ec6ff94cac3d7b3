"""Each of some Omaha hands' share of the pot, where any of them may be unknown."""

from collections.abc import Sequence
from itertools import combinations
from math import comb
from random import Random

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.odds.shares import Shares, check_deck, pot_split, sampled
from table.games.cards import Card
from table.games.poker.card_ids import card_ids, unseen
from table.games.poker.odds.equity import showdown_shares
from table.games.poker.variants import BOARD_SIZE, OMAHA

SAMPLES = 500_000


def omaha_shares(hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card]) -> Shares:
    """A hand of no cards is a random one. It is exact with none of those, or with one on the river."""
    check_deck(len(hands), OMAHA.hole_cards, len(dead))
    if all(hands):
        return Shares(showdown_shares(OMAHA, hands, board, comb(52, BOARD_SIZE), Random(), dead))
    deck = unseen(card_ids([*board, *dead, *(card for hand in hands for card in hand)]))
    if len(board) == BOARD_SIZE and sum(not hand for hand in hands) == 1:
        every_hand = np.array(list(combinations(deck, OMAHA.hole_cards)))
        return Shares(_shares(hands, board, every_hand).mean(1).tolist())
    # Seeded, so that a question always has the same answer.
    decks = np.random.default_rng(0).permuted(np.tile(np.array(deck, np.int8), (SAMPLES, 1)), axis=1)
    return sampled(_shares(hands, board, decks), np.ones(SAMPLES))


def _shares(hands: Sequence[Sequence[Card]], board: Sequence[Card], decks: Array) -> Array:
    """By hand and deck, with whatever is missing dealt from the top."""
    tops = iter(decks.T)

    def filled(cards: Sequence[Card], size: int) -> list[list[int]]:
        known = [[card] * len(decks) for card in card_ids(cards)]
        return known + [next(tops).tolist() for _ in range(size - len(cards))]

    whole = filled(board, BOARD_SIZE)
    places = [
        np.fromiter(map(OMAHA.place, *whole, *filled(hand, OMAHA.hole_cards)), np.int16) for hand in hands
    ]
    return pot_split(-np.array(places))
