"""A block of blackjack: the bots share a table, and each shoe is a unit."""

from functools import partial

from bots.arena.plan import Plan
from bots.arena.scoring.contest import Contest
from table.games.blackjack.round import Round
from table.games.blackjack.rules import rules_of
from table.games.blackjack.shoe import Shoe
from table.games.cards import Card
from table.games.interface import Entrant, Plain


class BlackjackContest(Contest):
    unit = "minimum bets"
    block_hands = 4000

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        super().__init__(plan, block, hands)
        self.hands_a_sitting = hands
        self._rules = rules_of(plan.game.rules)
        # Enough to split, double and insure the largest bet every way.
        self.stack = 10 * self._rules.max_bet
        self._stacks = [(seat, self.stack) for seat in range(1, len(plan.bots) + 1)]
        # Called with a card, it ignores that and gives the next random number.
        self._lottery = partial(next, iter(plan.random("cards", block).random, None))
        self._shoe = Shoe({})
        self._counting = 0

    def _shuffle(self, cards: list[Card]) -> None:
        """As fair as `Random.shuffle`, at a fifth of the cost."""
        cards.sort(key=self._lottery)

    def deal(self) -> Plain:
        entrants = [Entrant(seat, "", stack, True) for seat, stack in self._stacks]
        return self.plan.game.deal(entrants, self._shoe.leftover(), self._shuffle)

    def start(self) -> Round:
        self._shoe.prepare(self._rules, len(self._stacks), self._shuffle)
        return Round(self._rules, self._stacks, self._shoe)

    def record(self, hand: Round) -> None:
        shoe = self._shoe = hand.shoe
        # A refill changes the number, but its round belongs to the shoe that it began with.
        if shoe.number != self._counting and not (shoe.refilled and self.units):
            self._counting = shoe.number
            self.units.append([0.0] * (len(self._stacks) + 1))
        unit = self.units[-1]
        for spot in hand.spots.values():
            unit[spot.seat - 1] += (spot.stack - spot.started) / self._rules.min_bet
        unit[-1] += 1
