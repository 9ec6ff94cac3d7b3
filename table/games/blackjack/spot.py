"""A seat's spot on the felt, and the hands played from it."""

from table.games.blackjack.rules import NOTHING, POINTS, Rules
from table.games.cards import Card
from table.games.interface import FREE, Legal, Plain

_HIT_OR_STAND = {"hit": FREE, "stand": FREE}


class PlayerHand:
    """The dealer's is one too, at seat 0."""

    __slots__ = ("bet", "cards", "count", "done", "doubled", "outcome", "seat", "split", "won")

    def __init__(self, seat: int, bet: int) -> None:
        self.seat = seat
        self.bet = bet
        self.cards: tuple[Card, ...] = ()
        self.count = NOTHING
        self.split = self.doubled = self.done = False
        # blackjack, even_money, win, push, lose, bust or surrender, once it is settled.
        self.outcome: str | None = None
        self.won = 0

    def split_off(self) -> "PlayerHand":
        """Keep the first card of a pair, and return a new hand that holds the second."""
        other = PlayerHand(self.seat, self.bet)
        for hand, card in zip((self, other), self.cards, strict=True):
            hand.split, hand.cards, hand.count = True, (card,), NOTHING.after[card]
        return other

    @property
    def is_blackjack(self) -> bool:
        # 21 on a split hand is only 21.
        return self.count.total == 21 and len(self.cards) == 2 and not self.split


class Spot:
    __slots__ = ("hands", "insurance", "insurance_won", "seat", "stack", "started")

    def __init__(self, seat: int, stack: int) -> None:
        self.seat = seat
        self.started = self.stack = stack
        self.hands: list[PlayerHand] = []
        self.insurance = self.insurance_won = 0

    def choices(self, hand: PlayerHand, rules: Rules) -> Legal:
        """For a hand below 21. Empty where standing is all that is left."""
        if len(hand.cards) > 2:
            return _HIT_OR_STAND
        first, split, bet = POINTS[hand.cards[0]], hand.split, hand.bet
        may_draw = not split or first != 1 or rules.hit_split_aces
        legal = {"hit": FREE, "stand": FREE} if may_draw else {"stand": FREE}
        if self.stack >= bet:
            if may_draw and rules.may_double(hand.count.total, hand.count.soft, split):
                legal["double"] = (bet, bet)
            if first == POINTS[hand.cards[1]] and len(self.hands) < rules.most_hands(first):
                legal["split"] = (bet, bet)
        if not split and rules.surrender == "late":
            legal["surrender"] = FREE
        return legal if may_draw or "split" in legal else {}

    def insurance_choices(self, rules: Rules) -> Legal:
        hand = self.hands[0]
        if hand.outcome:
            return {}
        # Only at 3:2 is even money the same thing as insuring a blackjack.
        if hand.is_blackjack and rules.blackjack_pays == "3:2":
            return {"even_money": FREE, "decline": FREE}
        price = hand.bet // 2
        return {"insure": (price, price), "decline": FREE} if self.stack >= price else {}

    def public(self) -> Plain:
        return {
            "seat": self.seat,
            "started": self.started,
            "stack": self.stack,
            "insurance": self.insurance,
            "insurance_won": self.insurance_won,
            "hands": [
                {
                    "cards": list(hand.cards),
                    "bet": hand.bet,
                    "total": hand.count.total,
                    "soft": hand.count.soft,
                    "doubled": hand.doubled,
                    "done": hand.done,
                    "outcome": hand.outcome,
                    "won": hand.won,
                }
                for hand in self.hands
            ],
        }
