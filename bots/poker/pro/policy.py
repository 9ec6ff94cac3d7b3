"""When `pro` solves, and the ranges that it starts from."""

from pathlib import Path
from random import Random

from bots.analysis.solver.real_hands import begins_at
from bots.analysis.solver.solver import warm_up
from bots.poker.pro.endgame import Endgame
from bots.poker.shark.multiway import public_ranges
from bots.poker.shark.plan import RangePlan
from bots.poker.shark.policy import Policy
from table import HoldemView


class SolvingPolicy(Policy):
    """`shark`'s policy, with an endgame."""

    # Someone is waiting for the hand to be over, so nothing slow is to be tried.
    is_hurried = False

    def __init__(self, strategy: Path | None = None) -> None:
        super().__init__(strategy)
        self._endgame: Endgame | None = None
        warm_up()

    def _plan(self, view: HoldemView, random: Random) -> RangePlan | None:
        if self.is_hurried or (start := begins_at(view)) is None:
            return super()._plan(view, random)
        hand = self._heads_up(view, random) if len(view.started) == 2 else None
        if not (self._endgame and self._endgame.is_continued_by(view)):
            ranges = (hand and hand.ranges(start)) or public_ranges(view, self._habits, self._strategy, start)
            self._endgame = Endgame(view, start, ranges, self._strategy, hand)
        return self._endgame.plan(view)

    def hand_finished(self, view: HoldemView, random: Random) -> None:
        self._endgame = None
        super().hand_finished(view, random)
