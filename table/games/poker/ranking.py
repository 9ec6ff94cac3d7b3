"""Which hand beats which, and what to call it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

# The package's own wrappers re-parse every card, at several times the cost of the evaluation.
from phevaluator import _pheval

from table.games.cards import RANKS, Card
from table.games.poker.card_ids import CARD_IDS

_EVALUATORS = {5: _pheval.evaluate_5cards, 6: _pheval.evaluate_6cards, 7: _pheval.evaluate_7cards}
WORST_PLACE = 7462
# For hot loops: distinct card ids in, and out their place among all hands, 1 being the best.
place_of_five: Callable[..., int] = _pheval.evaluate_5cards
place_of_seven: Callable[..., int] = _pheval.evaluate_7cards
# The board's five, and then the hand's four.
place_of_omaha: Callable[..., int] = _pheval.evaluate_plo4_cards

_WORDS = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace",
)  # fmt: skip
ONE_OF = dict(zip(RANKS, _WORDS, strict=True))
MANY_OF = {rank: f"{word}es" if word == "six" else f"{word}s" for rank, word in ONE_OF.items()}
STRAIGHTS = [set(("A" + RANKS)[low : low + 5]) for low in range(10)]


Category = Literal[
    "high card", "pair", "two pair", "three of a kind", "straight", "flush", "full house", "four of a kind",
    "straight flush", "royal flush",
]  # fmt: skip

# For each category: what to call it, and the detail that may follow. `one` and `many` are its ranks in words.
_NAMES: Mapping[Category, tuple[str, str]] = {
    "high card": ("{one[0]} high", ""),
    "pair": ("pair of {many[0]}", ""),
    "two pair": ("two pair", ", {many[0]} and {many[1]}"),
    "three of a kind": ("three {many[0]}", ""),
    "straight": ("straight", ", {one[0]} high"),
    "flush": ("flush", ", {one[0]} high"),
    "full house": ("full house", ", {many[0]} over {many[1]}"),
    "four of a kind": ("four {many[0]}", ""),
    "straight flush": ("straight flush", ", {one[0]} high"),
    "royal flush": ("royal flush", ""),
}


class MadeHand(NamedTuple):
    """What some cards make. `ranks` are in the order that they count: a full house's three come first."""

    category: Category
    ranks: Sequence[str]

    @property
    def name(self) -> str:
        """'two pair, kings and nines'."""
        return self.spell("".join(_NAMES[self.category]))

    @property
    def short_name(self) -> str:
        """'two pair'."""
        return self.spell(_NAMES[self.category][0])

    @property
    def order(self) -> tuple[int, ...]:
        """Higher is better, even for fewer cards than `strength` takes."""
        return get_args(Category).index(self.category), *map(RANKS.index, self.ranks)

    def spell(self, words: str, one: Mapping[str, str] = ONE_OF, many: Mapping[str, str] = MANY_OF) -> str:
        """Fill in such as `{one[0]}` and `{many[1]}` with its ranks, as these maps name them."""
        return words.format(one=[one[rank] for rank in self.ranks], many=[many[rank] for rank in self.ranks])


class HandRank(NamedTuple):
    """A made hand as a bot is told it. The better of two is the greater."""

    order: tuple[int, ...]
    category: Category
    name: str


def strength(cards: Sequence[Card]) -> int:
    """The worth of the best five among five to seven distinct cards. Higher wins."""
    place: int = _EVALUATORS[len(cards)](*[CARD_IDS[card] for card in cards])
    return WORST_PLACE - place


def made_hand(five: Sequence[Card]) -> MadeHand:
    """For five cards, or for two to four."""
    counts = Counter(card[0] for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], RANKS.index(rank)), reverse=True)
    is_flush = len(five) == 5 and len({card[1] for card in five}) == 1
    if set(ranks) in STRAIGHTS:
        run = list("5432A") if set(ranks) == STRAIGHTS[0] else ranks
        if is_flush:
            return MadeHand("royal flush" if run[0] == "A" else "straight flush", run)
        return MadeHand("straight", run)
    match [counts[rank] for rank in ranks[:2]]:
        case [4, *_]:
            return MadeHand("four of a kind", ranks)
        case [3, 2]:
            return MadeHand("full house", ranks)
        case [3, *_]:
            return MadeHand("three of a kind", ranks)
        case [2, 2]:
            return MadeHand("two pair", ranks)
        case [2, *_]:
            return MadeHand("pair", ranks)
    return MadeHand("flush" if is_flush else "high card", ranks)
