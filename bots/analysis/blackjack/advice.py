"""What each action is worth in a live round."""

from collections.abc import Mapping
from typing import NamedTuple

from bots.analysis.blackjack.cards_left import ShoeTooShort, cards_of
from bots.analysis.blackjack.odds import Odds
from table import BlackjackView
from table.games.blackjack.rules import POINT_RANKS, POINTS, HouseRules


class Advice(NamedTuple):
    """The value of each action that is open to one hand."""

    # In bets. The action that is advised comes first, and then the rest from the best down.
    values: dict[str, float]
    # False where the shoe may run out and be refilled during the hand.
    exact: bool = True

    @property
    def best(self) -> str:
        return next(iter(self.values))

    def cost_of(self, action: str) -> float:
        return max(0, self.values[self.best] - self.values[action])


def advise(view: BlackjackView, seen: Mapping[str, int]) -> Advice:
    """`seen` tallies the cards that this player has seen since the shuffle, those on the table included."""
    rules = HouseRules(**view.rules)
    unseen = [max(0, full - seen[rank]) for rank, full in zip(POINT_RANKS, rules.full_shoe(), strict=True)]
    exact = True
    try:
        values = _values(view, rules, unseen)
    except (ShoeTooShort, ZeroDivisionError):
        # The discards are about to come back, and a full shoe is the nearest thing to them.
        values, exact = _values(view, rules, list(rules.full_shoe())), False
    return Advice({kind: values[kind] for kind in sorted(view.legal, key=lambda kind: -values[kind])}, exact)


def _values(view: BlackjackView, rules: HouseRules, unseen: list[int]) -> dict[str, float]:
    if view.phase == "insurance":
        ten = unseen[9] / sum(unseen)
        if "even_money" in view.legal:
            return {"even_money": 1, "decline": float(rules.blackjack_odds) * (1 - ten)}
        # Half a bet, paid at two to one.
        return {"insure": (3 * ten - 1) / 2, "decline": 0}
    points = [POINTS[card] for card in view.cards]
    shoe = tuple(left + held for left, held in zip(unseen, cards_of(points), strict=True))
    return Odds(rules, shoe, POINTS[view.dealer[0]]).values(points, len(view.hands), "split" in view.legal)
