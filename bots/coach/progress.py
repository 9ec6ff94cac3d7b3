"""One player's results and accuracy over time, in either game."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date, datetime
from functools import reduce
from itertools import accumulate
from typing import cast

from bots.coach.blackjack.rounds import decisions_in
from bots.coach.reviews.coach import GradedHand
from bots.coach.tally import Tally
from table.games.blackjack.shapes import BlackjackRules
from table.histories.reader import History
from table.protocol.history import SeenHand
from table.storage.history.archive import places_to_plot

# Accuracy is averaged over this share of all the hands, within these limits.
SPAN, SHORTEST_SPAN, LONGEST_SPAN = 0.15, 10, 500


class Progress:
    """Hands are added newest first, and only their tallies are held."""

    def __init__(self) -> None:
        self._hands: list[Tally] = []
        self._days: defaultdict[date, Tally] = defaultdict(Tally)

    def add_poker(self, graded: GradedHand) -> None:
        """For a room's hand."""
        self._add(cast(SeenHand, graded.hand.source), Tally.of_poker(graded))

    def add_blackjack(self, seen: SeenHand) -> None:
        decisions, unit = decisions_in(seen), cast(BlackjackRules, seen["rules"])["min_bet"]
        won = sum(each["won"] for each in seen["players"] if each["name"] == seen["viewer"])
        errors = [each.cost_chips for each in decisions if not each.is_right]
        self._add(seen, Tally(1, won / unit, len(decisions), len(errors), sum(errors) / unit))

    def _add(self, seen: SeenHand, tally: Tally) -> None:
        day = datetime.fromisoformat(seen["ended"]).astimezone().date()
        self._hands.append(tally)
        self._days[day] = self._days[day].plus(tally)

    def whole(self) -> Tally:
        return reduce(Tally.plus, self._days.values(), Tally())

    def by_day(self) -> dict[date, Tally]:
        """Latest first."""
        return dict(self._days)

    @property
    def span(self) -> int:
        hands = len(self._hands)
        # With only a few hands, there must still be enough spans to draw a line through.
        return min(LONGEST_SPAN, max(SHORTEST_SPAN, round(SPAN * hands)), (hands + 1) // 2)

    def results(self) -> list[tuple[int, float]]:
        """From none: hands played, and the net by then."""
        nets = [0, *accumulate(each.net for each in reversed(self._hands))]
        return [(at, nets[at]) for at in places_to_plot(len(self._hands))]

    def accuracy(self) -> list[tuple[int, float]]:
        """Hands played, and the accuracy of the last `span` of them. It begins when there are that many."""
        graded = [0, *accumulate(each.graded for each in reversed(self._hands))]
        errors = [0, *accumulate(each.errors for each in reversed(self._hands))]
        spans = ((at - self.span, at) for at in places_to_plot(len(self._hands)) if at >= self.span)
        return [
            (last, 1 - (errors[last] - errors[first]) / (graded[last] - graded[first]))
            for first, last in spans
            if graded[last] > graded[first]
        ]


def blackjack_progress(history: History, is_wanted: Callable[[], bool]) -> Progress:
    """The viewer's. It waits on the disk or the dealer."""
    progress = Progress()
    if history.viewer:
        for seen in history.hands({"game": "blackjack", "player": history.viewer}, newest_first=True):
            if not is_wanted():
                break
            progress.add_blackjack(seen)
    return progress
