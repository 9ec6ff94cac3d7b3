"""Which hand beats which, and what to call it."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations

# The package's own wrappers re-parse every card, at several times the cost of the evaluation.
from phevaluator import _pheval

from table.games.cards import DECK, RANKS, Card

CARD_IDS = {card: number for number, card in enumerate(DECK)}
_EVALUATORS = {5: _pheval.evaluate_5cards, 6: _pheval.evaluate_6cards, 7: _pheval.evaluate_7cards}
_WORST_PLACE = 7462
# For hot loops: seven distinct card ids in, and out their place among all hands, 1 being the best.
place_of_seven: Callable[..., int] = _pheval.evaluate_7cards

_WORDS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)
_ONE = dict(zip(RANKS, _WORDS, strict=True))
_MANY = {rank: f"{word}es" if word == "six" else f"{word}s" for rank, word in _ONE.items()}
_STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]


def strength(cards: Sequence[Card]) -> int:
    """The worth of the best five among five to seven distinct cards. Higher wins."""
    place: int = _EVALUATORS[len(cards)](*map(CARD_IDS.__getitem__, cards))
    return _WORST_PLACE - place


def best_five(cards: Sequence[Card]) -> tuple[Card, ...]:
    return max(combinations(cards, 5), key=strength) if len(cards) > 5 else tuple(cards)


def hand_name(cards: Sequence[Card]) -> str:
    """'Two pair, kings and nines', for two cards or more."""
    five = best_five(cards)
    counts = Counter(card[0] for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], RANKS.index(rank)), reverse=True)
    first, shape = ranks[0], [counts[rank] for rank in ranks[:2]]
    flush = len(five) == 5 and len({card[1] for card in five}) == 1
    if set(ranks) in _STRAIGHTS:
        top = "5" if set(ranks) == _STRAIGHTS[0] else first
        if flush:
            return "Royal flush" if top == "A" else f"Straight flush, {_ONE[top]} high"
        return f"Straight, {_ONE[top]} high"
    match shape:
        case [4, *_]:
            return f"Four {_MANY[first]}"
        case [3, 2]:
            return f"Full house, {_MANY[first]} over {_MANY[ranks[1]]}"
        case [3, *_]:
            return f"Three {_MANY[first]}"
        case [2, 2]:
            return f"Two pair, {_MANY[first]} and {_MANY[ranks[1]]}"
        case [2, *_]:
            return f"Pair of {_MANY[first]}"
    return f"Flush, {_ONE[first]} high" if flush else f"{_ONE[first].capitalize()} high"


def draws(hole: Sequence[Card], board: Sequence[Card]) -> list[str]:
    """The flushes and straights one card away that use a hole card."""
    if len(board) not in (3, 4):
        return []
    cards = [*hole, *board]
    suits = Counter(card[1] for card in cards)
    if max(suits.values()) >= 5:
        return []
    found = ["flush draw"] if any(suits[card[1]] == 4 for card in hole) else []
    held, shared = {card[0] for card in cards}, {card[0] for card in board}
    if not any(run <= held for run in _STRAIGHTS):
        outs = {min(run - held) for run in _STRAIGHTS if len(run - held) == 1 and len(run - shared) > 1}
        if outs:
            found.append("straight draw" if len(outs) > 1 else "gutshot")
    return found
