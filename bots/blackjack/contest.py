"""A block of blackjack: the bots share a table, and each shoe is a unit."""

from bots.arena.contest import Contest
from bots.arena.plan import Plan
from table.blackjack.round import Round
from table.game import Entrant, Plain


class BlackjackContest(Contest):
    unit = "minimum bets"
    block_hands = 4000

    def __init__(self, plan: Plan, block: int, hands: int) -> None:
        super().__init__(plan, block, hands)
        self.sittings = [hands]
        self._game = plan.game
        # Enough to split, double and insure the largest bet every way.
        self.stack = 10 * self._game.rules["max_bet"]
        self._entrants = [
            Entrant(seat, name, self.stack, True) for seat, name in enumerate(plan.names, start=1)
        ]
        self._shuffle = plan.random("cards", block).shuffle
        self._carry: Plain = {}
        self._shoe = 0

    def deal(self) -> Plain:
        return self._game.deal(self._entrants, self._carry, self._shuffle)

    def record(self, deal: Plain, hand: Round) -> None:
        if deal["shoe"]["number"] != self._shoe:
            self._shoe = deal["shoe"]["number"]
            self.units.append([0.0] * (len(self._entrants) + 1))
        unit = self.units[-1]
        for seat, spot in hand.spots.items():
            unit[seat - 1] += (spot.stack - spot.started) / hand.rules.min_bet
        unit[-1] += 1
        self._carry = self._game.carry(deal, hand)
