"""What a hand may become, which its equity does not tell."""

from typing import NamedTuple

from table import HoldemView
from table.games.poker.card_ids import card_ids
from table.games.poker.odds.draws import draws
from table.games.poker.variants import HOLDEM

ACE, TEN, FIVE = 12, 8, 3


class Potential(NamedTuple):
    """How a kind of hand plays with bets still to come."""

    # The share that it adds to its equity: it is paid when it hits, and easy to fold when it misses.
    implied_odds: float
    # How readily it bluffs. The best bluffs can still win when they are called.
    nerve: float


# Before the flop. An ace or two high cards also block the hands that would raise again.
SUITED_AND_WORKING = Potential(0.1, 1)
PAIR = Potential(0.1, 0.2)
HIGH_CARDS = Potential(-0.08, 0.5)
SUITED = Potential(-0.05, 0.1)
RAGS = Potential(-0.19, 0)
# After it.
STRONG_DRAW = Potential(0.25, 1)
WEAK_DRAW = Potential(0.1, 0.75)
NO_DRAW = Potential(0, 0.25)
# On the river a hand that cannot win has nothing to wait for.
NO_CARDS_TO_COME = Potential(0, 0.4)


def potential_of(view: HoldemView) -> Potential:
    (low, low_suit), (high, high_suit) = sorted(divmod(card, 4) for card in card_ids(view.cards))
    if view.board:
        return _on_the_board(view, low)
    if low == high:
        return PAIR
    if low_suit != high_suit:
        return HIGH_CARDS if low >= TEN else RAGS
    connected = high - low <= 2 and low >= FIVE
    return SUITED_AND_WORKING if high == ACE or low >= TEN or connected else SUITED


def _on_the_board(view: HoldemView, low: int) -> Potential:
    if view.street == "river":
        return NO_CARDS_TO_COME
    drawn = draws(HOLDEM, view.cards, view.board)
    if any(draw != "gutshot" for draw in drawn):
        return STRONG_DRAW
    overcards = low > max(card_ids(view.board)) // 4
    return WEAK_DRAW if drawn or overcards else NO_DRAW
