"""A hand's outs, from its own cards and the board: which cards they are, and what the draws are called.

An out makes a straight or a flush that the hand does not have yet, and that is not simply everybody's.
It need not win.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import Literal, NamedTuple

from table.games.cards import DECK, RANKS, Card
from table.games.poker.odds.draws import is_one_suit, one_card_short, ranks_of
from table.games.poker.ranking import STRAIGHTS, made_hand
from table.games.poker.variants import BOARD_SIZE, Variant

DrawName = Literal["flush draw", "open-ended", "gutshot", "double gutshot", "wrap", "two overcards"]

_WORSE_THAN_A_STRAIGHT = ("high card", "pair", "two pair", "three of a kind")


class Drawing(NamedTuple):
    """What a hand is drawing to. A card that completes two draws is there once."""

    draws: tuple[DrawName, ...] = ()
    cards: frozenset[Card] = frozenset()
    unseen: int = 0
    to_come: int = 0

    def chance(self, cards_dealt: int) -> float:
        """That at least one is among the next so many cards."""
        return 1 - comb(self.unseen - len(self.cards), cards_dealt) / comb(self.unseen, cards_dealt)


# A table asks at every frame.
@lru_cache(maxsize=8)
def drawing_of(variant: Variant, hole: tuple[Card, ...], board: tuple[Card, ...]) -> Drawing:
    if len(board) not in (3, 4):
        return Drawing()
    made, unseen = variant.made_hand(hole, board).category, set(DECK) - {*hole, *board}
    fours = one_card_short(variant, hole, board)
    found: dict[DrawName, set[Card]] = {}
    if made in (*_WORSE_THAN_A_STRAIGHT, "straight"):
        suits = {min(four)[1] for four in fours if is_one_suit(four)}
        found["flush draw"] = {card for card in unseen if card[1] in suits}
    if made in _WORSE_THAN_A_STRAIGHT:
        cards = {card for card in unseen if _makes_own_straight(variant, fours, board, card)}
        found[_straight_draw(ranks_of(cards), fours)] = cards
    # A pair wins too seldom for its cards to be added to those of a real draw.
    if made == "high card" and not any(found.values()) and _are_overcards(variant, hole, board):
        found["two overcards"] = {card for card in unseen if card[0] in ranks_of(hole)}
    draws = tuple(name for name, cards in found.items() if cards)
    return Drawing(draws, frozenset().union(*found.values()), len(unseen), BOARD_SIZE - len(board))


def _makes_own_straight(variant: Variant, fours: list[set[Card]], board: Sequence[Card], card: Card) -> bool:
    straights = [[*four, card] for four in fours if ranks_of([*four, card]) in STRAIGHTS]
    if variant.must_play or len(board) + 1 < BOARD_SIZE:
        return bool(straights)
    # Where a whole board can be played, it may make as good a straight by itself, or a flush.
    return any(made_hand(five).order > made_hand([*board, card]).order for five in straights)


def _straight_draw(ranks: set[str], fours: list[set[Card]]) -> DrawName:
    """`ranks` are those that complete it."""
    if len(ranks) != 2:
        return "wrap" if len(ranks) > 2 else "gutshot"
    is_open = any(all(ranks_of(four) | {rank} in STRAIGHTS for rank in ranks) for four in fours)
    return "open-ended" if is_open else "double gutshot"


def _are_overcards(variant: Variant, hole: Sequence[Card], board: Sequence[Card]) -> bool:
    """Only where one pair often wins: not in Omaha, and not on a board of one suit."""
    top = max(RANKS.index(card[0]) for card in board)
    is_tame = not is_one_suit(board)
    return not variant.must_play and is_tame and all(RANKS.index(card[0]) > top for card in hole)
