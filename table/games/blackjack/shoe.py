"""The shoe: its secret order, and the public tally of what has come out of it."""

from collections import Counter, deque
from functools import lru_cache
from itertools import accumulate

from table.games.blackjack.rules import POINT_RANKS, POINTS, Rules
from table.games.cards import DECK, Card, Shuffle
from table.games.interface import Plain

# No hand passes 30 points, and the dealer's never passes 26.
_MOST_POINTS, _DEALERS_MOST = 30, 26


class Shoe:
    """`saved` is what `save` gave, or nothing for a table's first shoe."""

    __slots__ = (
        "_decks",
        "_fresh",
        "_plenty",
        "_refills",
        "_seen_before",
        "cards",
        "number",
        "refilled",
        "seen",
    )

    def __init__(self, saved: Plain) -> None:
        self.cards: deque[Card] = deque(saved.get("cards", ()))
        self.number: int = saved.get("number", 0)
        self.refilled = False
        # With more cards than this, the next round needs no preparing.
        self._plenty = len(self.cards)
        self._decks: int = saved.get("decks", 0)
        self._refills: list[list[Card]] = list(saved.get("refills", ()))
        self._seen_before: list[int] = saved.get("seen", [0] * 10)
        self._fresh = len(self.cards) == 52 * self._decks
        # By rank: every card shown since the shuffle.
        self.seen = dict(zip(POINT_RANKS, self._seen_before, strict=True))

    def prepare(self, rules: Rules, seats: int, shuffle: Shuffle) -> None:
        """Before each round, with the same rules and seats every time.

        A round draws no random numbers, so whatever it could need is shuffled now.
        """
        self._fresh = False
        if len(self.cards) > self._plenty and not self.refilled:
            return
        size = 52 * rules.decks
        used = size - len(self.cards)
        if (used and used >= size * rules.penetration) or self.refilled or self._decks != rules.decks:
            cards = list(DECK) * rules.decks
            shuffle(cards)
            self.cards, self.seen, used = deque(cards), dict.fromkeys(POINT_RANKS, 0), 0
            self.number, self.refilled, self._decks = self.number + 1, False, rules.decks
        self._fresh = not used
        enough = _always_enough(rules, seats)
        self._plenty = max(enough, int(size - size * rules.penetration) + 1)
        if size - used < enough:
            self._prepare_refills(_worst_round(rules, seats), shuffle)

    def _prepare_refills(self, points: int, shuffle: Shuffle) -> None:
        self._refills, self._seen_before = [], list(self.seen.values())
        if sum(map(POINTS.__getitem__, self.cards)) >= points:
            return
        if discards := list((Counter(DECK * self._decks) - Counter(self.cards)).elements()):
            self._refills.append(discards)
        # Five seats of splits can, in theory, use up a single deck and its discards too.
        if sum(POINTS.values()) * self._decks < points:
            self._refills.append(list(DECK))
        for refill in self._refills:
            shuffle(refill)

    def refill(self) -> None:
        """When the cards run out in the middle of a round."""
        self.cards.extend(self._refills.pop(0))
        # Only this round's cards are still out.
        for rank, earlier in zip(POINT_RANKS, self._seen_before, strict=True):
            self.seen[rank] -= earlier
        self._seen_before = [0] * 10
        self.number += 1
        self.refilled = True

    def save(self) -> Plain:
        return {**self.leftover(), "refills": self._refills[:]}

    def leftover(self) -> Plain:
        # After a refill the next round starts from a whole new shoe.
        cards = [] if self.refilled else list(self.cards)
        return {"cards": cards, "seen": list(self.seen.values()), "number": self.number, "decks": self._decks}

    def public(self) -> Plain:
        return {
            "number": self.number,
            "size": 52 * self._decks,
            "left": len(self.cards),
            "shuffled": self._fresh or self.refilled,
            "seen": self.seen.copy(),
        }


def _worst_round(rules: Rules, seats: int) -> int:
    """The most points that one round can take from the shoe."""
    return seats * rules.max_hands * _MOST_POINTS + _DEALERS_MOST


@lru_cache(maxsize=256)
def _always_enough(rules: Rules, seats: int) -> int:
    """So many cards last any round, even if they are the lowest in the shoe."""
    lowest_first = accumulate(sorted([*POINTS.values()] * rules.decks))
    return 1 + sum(points < _worst_round(rules, seats) for points in lowest_first)
