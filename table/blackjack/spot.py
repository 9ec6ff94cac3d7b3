"""A seat's spot on the felt, and the hands played from it."""

from table.blackjack.rules import POINTS, Rules, best_total
from table.cards import Card
from table.game import FREE, Legal, Plain


class PlayerHand:
    __slots__ = ("bet", "cards", "done", "doubled", "outcome", "soft", "split", "total", "won")

    def __init__(self, bet: int, split: bool = False) -> None:
        self.bet, self.split = bet, split
        self.cards: list[Card] = []
        self.total, self.soft = 0, False
        self.doubled = self.done = False
        # blackjack, even_money, win, push, lose, bust or surrender, once it is settled.
        self.outcome: str | None = None
        self.won = 0

    def take(self, card: Card) -> None:
        self.cards.append(card)
        points = POINTS[card]
        self.total, self.soft = best_total(self.total - 10 * self.soft + points, self.soft or points == 1)

    @property
    def is_blackjack(self) -> bool:
        # 21 on a split hand is only 21.
        return self.total == 21 and len(self.cards) == 2 and not self.split


class Spot:
    __slots__ = ("hands", "insurance", "insurance_won", "seat", "stack", "started")

    def __init__(self, seat: int, stack: int) -> None:
        self.seat = seat
        self.started = self.stack = stack
        self.hands: list[PlayerHand] = []
        self.insurance = self.insurance_won = 0

    def choices(self, hand: PlayerHand, rules: Rules) -> Legal:
        """Empty where standing is all that is left."""
        if hand.total >= 21:
            return {}
        first = POINTS[hand.cards[0]]
        may_draw = not (hand.split and first == 1) or rules.hit_split_aces
        legal = {"hit": FREE, "stand": FREE} if may_draw else {"stand": FREE}
        if len(hand.cards) == 2:
            again = (hand.bet, hand.bet)
            if self.stack >= hand.bet:
                if may_draw and rules.may_double(hand.total, hand.soft, hand.split):
                    legal["double"] = again
                if first == POINTS[hand.cards[1]] and len(self.hands) < rules.most_hands(first):
                    legal["split"] = again
            if rules.surrender == "late" and not hand.split:
                legal["surrender"] = FREE
        return legal if len(legal) > 1 else {}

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
                    "cards": hand.cards[:],
                    "bet": hand.bet,
                    "total": hand.total,
                    "soft": hand.soft,
                    "doubled": hand.doubled,
                    "done": hand.done,
                    "outcome": hand.outcome,
                    "won": hand.won,
                }
                for hand in self.hands
            ],
        }
