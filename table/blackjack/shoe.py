"""The shoe: its secret order, and the public tally of what has come out of it."""

from collections import Counter

from table.blackjack.rules import POINT_RANKS, POINTS, Rules
from table.cards import DECK, Card, Shuffle
from table.game import Plain

# No hand passes 30 points, and the dealer's never passes 26.
_MOST_POINTS, _DEALERS_MOST = 30, 26
_RANK_OF = {card: POINT_RANKS[points - 1] for card, points in POINTS.items()}


def prepare_shoe(rules: Rules, last: Plain, seats: int, shuffle: Shuffle) -> Plain:
    """The shoe for the next round, given what the last one left."""
    size = 52 * rules.decks
    cards: list[Card] = last.get("cards", [])
    used = size - len(cards)
    if not cards or last["decks"] != rules.decks or (used and used >= size * rules.penetration):
        cards = list(DECK) * rules.decks
        shuffle(cards)
        shoe = {"cards": cards, "seen": [0] * 10, "number": last.get("number", 0) + 1, "decks": rules.decks}
    else:
        shoe = dict(last)
    # A round draws no random numbers, so whatever it could need is shuffled now.
    worst = seats * rules.max_hands * _MOST_POINTS + _DEALERS_MOST
    refills: list[list[Card]] = []
    if len(cards) < worst and sum(map(POINTS.__getitem__, cards)) < worst:
        refills.append(list((Counter(DECK * rules.decks) - Counter(cards)).elements()))
        # Five seats of splits can, in theory, use up a single deck and its discards too.
        if sum(POINTS.values()) * rules.decks < worst:
            refills.append(list(DECK))
        for refill in refills:
            shuffle(refill)
    return {**shoe, "refills": [refill for refill in refills if refill]}


class Shoe:
    def __init__(self, prepared: Plain) -> None:
        self._cards: list[Card] = prepared["cards"]
        self._refills: list[list[Card]] = list(prepared["refills"])
        self._drawn = 0
        self._decks: int = prepared["decks"]
        self._fresh = len(self._cards) == 52 * self._decks
        self.number: int = prepared["number"]
        self.refilled = False
        # By rank: every card shown since the shuffle.
        self.seen = dict(zip(POINT_RANKS, prepared["seen"], strict=True))
        self._seen_before = prepared["seen"]

    def draw(self) -> Card:
        if self._drawn == len(self._cards):
            self._cards, self._drawn = self._refills.pop(0), 0
            # Only this round's cards are still out.
            self.seen = {
                rank: self.seen[rank] - old for rank, old in zip(POINT_RANKS, self._seen_before, strict=True)
            }
            self._seen_before = [0] * 10
            self.number += 1
            self.refilled = True
        self._drawn += 1
        return self._cards[self._drawn - 1]

    def note_seen(self, card: Card) -> None:
        self.seen[_RANK_OF[card]] += 1

    def leftover(self) -> Plain:
        # After a refill the next round starts from a whole new shoe.
        cards = [] if self.refilled else self._cards[self._drawn :]
        return {"cards": cards, "seen": list(self.seen.values()), "number": self.number, "decks": self._decks}

    def public(self) -> Plain:
        return {
            "number": self.number,
            "size": 52 * self._decks,
            "left": len(self._cards) - self._drawn,
            "shuffled": self._fresh or self.refilled,
            "seen": self.seen.copy(),
        }
