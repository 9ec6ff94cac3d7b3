"""What the coach says of one decision. The hint, the trainer and the replayer all take it from here."""

from collections.abc import Mapping
from typing import NamedTuple

from bots.analysis.blackjack.advice import Advice, advise
from bots.analysis.blackjack.hi_lo import true_count
from bots.coach.blackjack.basic import TIE, chart_advice
from bots.coach.blackjack.words import action_words, cost_words, hand_words, in_bets
from table import BlackjackView


class Mark(NamedTuple):
    """The verdict on one decision."""

    words: str
    cost_chips: float

    @property
    def is_right(self) -> bool:
        return not self.cost_chips


class Counsel(NamedTuple):
    """One decision, by the chart and by the cards that have been seen."""

    view: BlackjackView
    chart: Advice
    counted: Advice
    true_count: float
    # Whether the player has chosen to be judged by the count.
    by_count: bool

    @property
    def advice(self) -> Advice:
        return self.counted if self.by_count else self.chart

    @property
    def _says(self) -> str:
        return f"the {'count' if self.by_count else 'chart'} says {action_words(self.advice.best)}"

    def hint(self) -> str:
        return f"With {hand_words(self.view)}, {self._says}."

    def values(self) -> str:
        each = (f"{action_words(kind)} {value:+.3f}" for kind, value in self.advice.values.items())
        return f"{'In' if self.advice.exact else 'Roughly, in'} bets: {', '.join(each)}"

    def mark(self, action: str) -> Mark:
        cost = self.advice.cost_of(action)
        chose = f"{action_words(action).capitalize()} with {hand_words(self.view)}"
        if cost >= TIE:
            return Mark(
                f"{chose} cost {cost_words(cost, self.view.wager)}: {self._says}.", cost * self.view.wager
            )
        if action == self.advice.best:
            return Mark(f"{chose} was right.", 0)
        return Mark(f"{chose} was right for these cards, though {self._says}.", 0)

    def difference(self) -> str:
        """Empty where the chart and the count agree."""
        if (gain := self.counted.cost_of(self.chart.best)) < TIE:
            return ""
        count, chart = action_words(self.counted.best), action_words(self.chart.best)
        choice = f"{count} by {in_bets(gain)}" + (f"; the chart says {chart}" if self.by_count else "")
        # It is every card seen that decides, and the true count only sums them up.
        return f"The cards seen (true count {self.true_count:+z.1f}) favour {choice}."


def counsel(view: BlackjackView, seen: Mapping[str, int], by_count: bool) -> Counsel:
    """`seen` tallies the cards that the player has seen since the shuffle. It can take half a second."""
    return Counsel(
        view, chart_advice(view), advise(view, seen), true_count(seen, view.rules["decks"]), by_count
    )
