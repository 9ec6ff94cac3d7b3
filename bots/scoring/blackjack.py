"""Dealing and scoring a blackjack match."""

from bots.scoring.contest import Contest
from bots.scoring.plan import Plan
from table.bot_names import is_acpc
from table.errors import Refused
from table.games.blackjack.round import Round
from table.games.blackjack.rules import HouseRules
from table.games.blackjack.shoe import Shoe
from table.games.cards import Card
from table.games.interface import Deal, Entrant


class BlackjackContest(Contest[Round]):
    """A block of blackjack. The bots share a table, and each shoe is a unit."""

    unit = "minimum bets"
    block_hands = 4000

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        super().__init__(plan, block, hands)
        self.hands_a_sitting = hands
        self._rules = HouseRules(**plan.game.every_rule)
        # Enough to split, double and insure the largest bet every way.
        self.stack = 10 * self._rules.max_bet
        self._stacks = [(seat, self.stack) for seat in range(1, len(plan.bots) + 1)]
        self._cards = plan.cards(block)
        self._shoe = Shoe({})
        self._counting = 0

    @staticmethod
    def check(plan: Plan, has_depth: bool) -> None:
        if any(map(is_acpc, plan.bots)) or plan.keep_hands or has_depth:
            raise Refused("bad_usage", "ACPC programs, a depth and saved hands are for hold'em only.")

    def _shuffle(self, cards: list[Card]) -> None:
        """As fair as `Random.shuffle`, which would deal other cards for the seeds that people have noted."""
        cards.sort(key=lambda _: self._cards.random())

    def deal(self) -> Deal:
        entrants = [Entrant(seat, "", stack, True) for seat, stack in self._stacks]
        deal: Deal = self.plan.game.deal(entrants, self._shoe.leftover(), self._shuffle)
        return deal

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
