"""Which of its ways of playing `shark` uses."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES
from bots.analysis.strengths import Cards, strengths_on
from bots.poker.shark import multiway
from bots.poker.shark.heads_up.opponent import OpponentModel
from bots.poker.shark.heads_up.player import HeadsUpHand
from bots.poker.shark.plan import RangePlan
from bots.poker.shark.strategy import SHIPPED, load
from table import Action, HoldemView
from table.games.poker.card_ids import card_ids
from table.games.poker.ranking import strength

# Each move that might be made, and its chance.
Mix = list[tuple[Action, float]]
# How many heads-up rivals are remembered.
MOST_RIVALS = 100
_QUADS = strength(("As", "Ah", "Ad", "Ac", "Ks"))


class Policy:
    """The choice between heads-up and multiway play, and what both have learned."""

    def __init__(self, strategy: Path | None = None) -> None:
        self._strategy = load(strategy or SHIPPED)
        self._habits = multiway.Habits()
        self._model_of: Callable[[Hashable], OpponentModel] = lru_cache(MOST_RIVALS)(
            lambda _: OpponentModel()
        )
        self._hand: HeadsUpHand | None = None

    def plan(self, view: HoldemView, random: Random) -> RangePlan | None:
        """None where it has no plan for a whole range, and weighs up only the hand that it holds."""
        plan = self._plan(view, random)
        return plan and _keeping_locks(plan, view)

    def _plan(self, view: HoldemView, random: Random) -> RangePlan | None:
        return self._heads_up(view, random).plan() if len(view.started) == 2 else None

    def mix(self, view: HoldemView, random: Random) -> Mix:
        if not (plan := self.plan(view, random)):
            action = multiway.choose(view, self._habits, self._strategy, random)
            plan = _keeping_locks(RangePlan([action], np.ones((1, len(HOLES)))), view)
        return list(zip(plan.actions, plan.chances[:, HOLE_OF[card_ids(view.cards)]].tolist(), strict=True))

    def choose(self, view: HoldemView, random: Random) -> Action:
        mix = self.mix(view, random)
        [(action, _)] = random.choices(mix, [chance for _, chance in mix])
        return action

    def hand_finished(self, view: HoldemView, random: Random) -> None:
        if len(view.started) == 2:
            self._heads_up(view, random).teach_model()
        self._hand = None
        self._habits.learn(view)

    def _heads_up(self, view: HoldemView, random: Random) -> HeadsUpHand:
        if not (self._hand and self._hand.is_continued_by(view)):
            [rival] = set(view.seats) - {view.seat}
            self._hand = HeadsUpHand(
                view, self._strategy, self._model_of(view.names.get(rival, rival)), random
            )
        self._hand.follow(view)
        return self._hand


def would_play(view: HoldemView) -> Mix:
    """What `shark` would do here against strangers, likeliest first. The same view gets the same answer."""
    chances: dict[Action, float] = defaultdict(float)
    for action, chance in Policy().mix(view, Random(0)):
        if chance:
            chances[action] += chance
    return sorted(chances.items(), key=lambda each: -each[1])


def _keeping_locks(plan: RangePlan, view: HoldemView) -> RangePlan:
    """Buckets go by averages, and so overlook a board that is itself the nuts, and straight flushes."""
    if view.street != "river" or plan.actions[0].kind != "fold":
        return plan
    made = strengths_on(Cards.of(card_ids(view.board)))
    is_lock = (made == made.max()) | (made > max(_QUADS, strength(view.board)))
    folds, *others = plan.chances
    return RangePlan(
        [*plan.actions, view.check_or_call()], np.array([folds * ~is_lock, *others, folds * is_lock])
    )
