"""The shoe: its secret order, and the public tally of what has come out of it."""

from collections import Counter, deque

from table.games.blackjack.rules import POINT_RANKS, POINTS, HouseRules
from table.games.blackjack.shapes import PublicShoe, SavedShoe
from table.games.cards import DECK, Shuffle

# No hand passes 30 points, and the dealer's never passes 26.
_MOST_POINTS, _DEALERS_MOST = 30, 26


class Shoe:
    """The cards that the dealer draws from. `saved` is what `save` gave, or nothing for a table's first."""

    def __init__(self, saved: SavedShoe) -> None:
        self.cards = deque(saved.get("cards", ()))
        self.number = saved.get("number", 0)
        self.refilled = False
        self._decks = saved.get("decks", 0)
        self._refills = list(saved.get("refills", ()))
        self._seen_before = saved.get("seen", [0] * 10)
        self._fresh = len(self.cards) == 52 * self._decks
        # By rank: every card shown since the shuffle.
        self.seen = dict(zip(POINT_RANKS, self._seen_before, strict=True))

    def prepare(self, rules: HouseRules, seats: int, shuffle: Shuffle) -> None:
        """Before each round. A round draws no random numbers, so whatever it could need is shuffled now."""
        size = 52 * rules.decks
        used = size - len(self.cards)
        past_the_cut = used > 0 and used >= size * rules.penetration
        if past_the_cut or self.refilled or self._decks != rules.decks:
            self._start_afresh(rules.decks, shuffle)
        self._fresh = len(self.cards) == size
        self._refills, self._seen_before = [], list(self.seen.values())
        most_points = seats * rules.max_hands * _MOST_POINTS + _DEALERS_MOST
        # Every card is worth at least one point, so only a short shoe need be counted.
        if len(self.cards) < most_points and sum(POINTS[card] for card in self.cards) < most_points:
            self._prepare_refills(most_points, shuffle)

    def _start_afresh(self, decks: int, shuffle: Shuffle) -> None:
        cards = list(DECK) * decks
        shuffle(cards)
        self.cards, self.seen = deque(cards), dict.fromkeys(POINT_RANKS, 0)
        self.number, self.refilled, self._decks = self.number + 1, False, decks

    def _prepare_refills(self, points: int, shuffle: Shuffle) -> None:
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

    def save(self) -> SavedShoe:
        return {**self.leftover(), "refills": self._refills[:]}

    def leftover(self) -> SavedShoe:
        # After a refill the next round starts from a whole new shoe.
        cards = [] if self.refilled else list(self.cards)
        return {"cards": cards, "seen": list(self.seen.values()), "number": self.number, "decks": self._decks}

    def public(self) -> PublicShoe:
        return {
            "number": self.number,
            "size": 52 * self._decks,
            "left": len(self.cards),
            "shuffled": self._fresh or self.refilled,
            "seen": self.seen.copy(),
        }
