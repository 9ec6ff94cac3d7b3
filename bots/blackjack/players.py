"""Three ways to play blackjack: like the dealer, by the chart, and by the count."""

from collections.abc import Sequence
from math import floor

from bots.analysis.blackjack.chart import cell_of, chart_for
from bots.analysis.blackjack.hi_lo import true_count
from bots.bot import Bot
from table import Action, BlackjackView
from table.games.blackjack.rules import POINTS, HouseRules
from table.games.blackjack.shapes import BlackjackRules

# Minimum bets at a true count of 1 or less, 2, 3, and so on.
RAMP = (1, 2, 4, 6, 8, 10)
INSURE_AT = 3
# Schlesinger's Illustrious 18 and Fab 4: by hard total and up card, the true count from which to depart.
STAND_FROM = {
    (16, 10): 0, (15, 10): 4, (16, 9): 5, (13, 2): -1, (13, 3): -2,
    (12, 2): 3, (12, 3): 2, (12, 4): 0, (12, 5): -2, (12, 6): -1,
}  # fmt: skip
DOUBLE_FROM = {(11, 1): 1, (10, 10): 4, (10, 1): 4, (9, 2): 1, (9, 7): 3}
SURRENDER_FROM = {(14, 10): 3, (15, 10): 0, (15, 9): 2, (15, 1): 1}
SPLIT_TENS_FROM = {5: 5, 6: 4}


class Mimic(Bot):
    """Plays as the dealer must."""

    def act(self, view: BlackjackView) -> Action | str:
        if view.phase == "betting":
            return view.bet()
        if view.phase == "insurance":
            return "decline"
        hits = "hit" in view.legal and HouseRules(**view.rules).dealer_hits(view.total, view.soft)
        return "hit" if hits else "stand"


class Basic(Bot):
    """Basic strategy, computed for the table's rules."""

    def __init__(self) -> None:
        self._options: BlackjackRules | None = None

    def act(self, view: BlackjackView) -> Action | str:
        if view.phase != "play":
            return view.bet() if view.phase == "betting" else "decline"
        return next(kind for kind in self.by_the_chart(view) if kind in view.legal)

    def by_the_chart(self, view: BlackjackView) -> Sequence[str]:
        """The actions, best first. Some may not be legal just now."""
        if view.rules != self._options:
            self._options, self._chart = view.rules, chart_for(HouseRules(**view.rules))
        return self._chart[cell_of(view)]


class CardCounter(Basic):
    """Hi-Lo, from the cards that everyone has seen."""

    def act(self, view: BlackjackView) -> Action | str:
        count = floor(true_count(view.seen, view.rules["decks"]))
        if view.phase == "betting":
            return view.bet(view.rules["min_bet"] * RAMP[max(1, min(count, len(RAMP))) - 1])
        if view.phase == "insurance":
            return next(each for each in view.legal if (each != "decline") == (count >= INSURE_AT))
        return self._play(view, count)

    def _play(self, view: BlackjackView, count: int) -> str:
        chart, up = [each for each in self.by_the_chart(view) if each in view.legal], POINTS[view.dealer[0]]
        spot = (view.total, up)
        if view.soft or chart[0] == "split":
            return chart[0]
        if "split" in chart and view.total == 20 and count >= SPLIT_TENS_FROM.get(up, 99):
            return "split"
        if "surrender" in chart:
            surrenders = count >= SURRENDER_FROM[spot] if spot in SURRENDER_FROM else chart[0] == "surrender"
            if surrenders:
                return "surrender"
            chart.remove("surrender")
        if spot in STAND_FROM:
            return "stand" if count >= STAND_FROM[spot] else "hit"
        if spot in DOUBLE_FROM and "double" in chart:
            return "double" if count >= DOUBLE_FROM[spot] else "hit"
        return chart[0]
