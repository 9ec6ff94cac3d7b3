"""The flushes and straights that a hand is one card away from.

It only names them, and is quick enough for a bot to ask at every turn. `outs.py` finds the very cards.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal

from table.games.cards import UNKNOWN, Card
from table.games.poker.ranking import STRAIGHTS
from table.games.poker.variants import Variant

Draw = Literal["flush draw", "wrap", "straight draw", "gutshot"]


def draws(variant: Variant, hole: Sequence[Card], board: Sequence[Card]) -> list[Draw]:
    """Only those that use a hole card, and none that a made flush or straight has passed."""
    if len(board) not in (3, 4):
        return []
    if variant.must_play is None:
        return _with_any_cards(hole, board)
    fours, fives = one_card_short(variant, hole, board), list(variant.ways(hole, board))
    if any(map(is_one_suit, fives)):
        return []
    found: list[Draw] = ["flush draw"] if any(map(is_one_suit, fours)) else []
    if not any(ranks_of(five) in STRAIGHTS for five in fives):
        outs = {min(run - held) for held in map(ranks_of, fours) for run in STRAIGHTS if len(run - held) == 1}
        if len(outs) > 2:
            found.append("wrap")
        elif outs:
            found.append("straight draw" if len(outs) > 1 else "gutshot")
    return found


def one_card_short(variant: Variant, hole: Sequence[Card], board: Sequence[Card]) -> list[set[Card]]:
    """Each way to play four cards, a hole card among them, that leaves room for the board's next."""
    ways = (set(way) for way in variant.ways(hole, [*board, UNKNOWN]) if UNKNOWN in way)
    return [way - {UNKNOWN} for way in ways if not way.isdisjoint(hole)]


def _with_any_cards(hole: Sequence[Card], board: Sequence[Card]) -> list[Draw]:
    """Where any number of hole cards may play, all that matters is which suits and ranks there are."""
    # Ranks and suits have no letter in common.
    letters = "".join([*hole, *board])
    longest = max([letters.count(card[1]) for card in hole])
    if longest >= 5:
        return []
    found: list[Draw] = ["flush draw"] if longest == 4 else []
    held = frozenset(letters[::2])
    runs = _within_a_card(held)
    if runs and not any(run <= held for run in runs):
        # Where the board would make the straight by itself, the card is everybody's.
        shared = ranks_of(board)
        if outs := {min(run - held) for run in runs if len(run - shared) > 1}:
            found.append("straight draw" if len(outs) > 1 else "gutshot")
    return found


@cache
def _within_a_card(ranks: frozenset[str]) -> list[set[str]]:
    return [run for run in STRAIGHTS if len(run - ranks) <= 1]


def ranks_of(cards: Iterable[Card]) -> set[str]:
    return {card[0] for card in cards}


def is_one_suit(cards: Iterable[Card]) -> bool:
    return len({card[1] for card in cards}) == 1
