"""A seeded sample of the ways that a hand could end, from the rivals' likely ranges."""

import numpy as np

from bots.analysis.holes import Array
from bots.coach.grading.ranges import Strangers, assumed, likely_ranges
from bots.coach.grading.verdicts import Advice, Option
from bots.poker.shark.multiway.outlook import Outlook
from bots.poker.shark.multiway.ranges import Ranges
from bots.poker.shark.strategy import load
from table import HoldemView

# Nobody is known so well as to be put on fewer holes than this.
FEWEST_HOLES = 30


class Sample:
    """For one decision. In its `outlook`, those who have yet to answer a bet may fold."""

    def __init__(self, view: HoldemView) -> None:
        self._view, self._ranges = view, Ranges(view, Strangers(), load())
        self._ranges.weights = {seat: _widened(weights) for seat, weights in likely_ranges(view).items()}
        self.hand, self.outlook = self._ranges.hand, Outlook(view, self._ranges, np.random.default_rng(0))

    def advice(self, options: list[Option], best: int) -> Advice:
        """With the ranges that it rests on."""
        if options[best]["grade"] == "fine":
            options[best]["grade"] = "best"
        view, weights = self._view, self._ranges.weights
        # Those who have had no turn could hold anything.
        told = [seat for seat in weights if seat != view.seat and (view.board or seat in self.hand.acted)]
        ranges = [assumed(view, seat, weights[seat]) for seat in told]
        return {"options": options, "best": best, "ranges": ranges}


def _widened(weights: Array) -> Array:
    """Its lighter holes gain the most."""
    weights = weights / weights.max()
    while weights.sum() < FEWEST_HOLES:
        weights = weights**0.9
    return np.asarray(weights)
