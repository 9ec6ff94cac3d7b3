"""Which of its ways of playing `shark` uses."""

from collections import defaultdict
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np

from bots.poker.shark import multiway
from bots.poker.shark.heads_up import HeadsUp, Mix
from bots.poker.shark.strategy import SHIPPED, load
from table import Action, HoldemView
from table.games.cards import DECK
from table.games.poker.equity import card_ids
from table.games.poker.ranking import strength

# A call's share of the pot.
TINY_PRICE = 0.14
_QUADS = strength(("As", "Ah", "Ad", "Ac", "Ks"))


class Policy:
    """The choice between heads-up and multiway play, and what both have learned."""

    def __init__(self, strategy: Path | None = None) -> None:
        self._strategy = load(strategy or SHIPPED)
        self._heads_up = HeadsUp(self._strategy)
        self._habits = multiway.Habits()

    def mix(self, view: HoldemView, random: Random) -> Mix:
        mix = self._heads_up.mix(view, random) if len(view.started) == 2 else []
        mix = mix or [(multiway.choose(view, self._habits, self._strategy, random), 1)]
        if any(action.kind == "fold" for action, _ in mix) and (self._is_priced_in(view) or _is_a_lock(view)):
            return [
                (view.check_or_call() if action.kind == "fold" else action, chance) for action, chance in mix
            ]
        return mix

    def _is_priced_in(self, view: HoldemView) -> bool:
        """The blueprint has no bet so small, and may have read it as one that is several times as dear."""
        price = view.to_call / (view.pot + view.to_call)
        if price > TINY_PRICE or len(view.started) > 2 or view.actions[-1].kind not in ("bet", "raise"):
            return False
        board, hole = card_ids(view.board), np.array(card_ids(view.cards))
        return not board or bool(self._strategy.equities(board, hole)[0] ** 2 / 2 > price)

    def choose(self, view: HoldemView, random: Random) -> Action:
        actions, chances = zip(*self.mix(view, random), strict=True)
        [place] = random.choices(range(len(actions)), chances)
        action: Action = actions[place]
        if len(view.started) == 2:
            self._heads_up.chose(place, action)
        return action

    def hand_finished(self, view: HoldemView, random: Random) -> None:
        if len(view.started) == 2:
            self._heads_up.hand_finished(view, random)
        self._habits.learn(view)


def would_play(view: HoldemView) -> Mix:
    """What `shark` would do here against strangers, likeliest first. The same view gets the same answer."""
    chances: dict[Action, float] = defaultdict(float)
    for action, chance in Policy().mix(view, Random(0)):
        chances[action] += chance
    return sorted(chances.items(), key=lambda each: -each[1])


def _is_a_lock(view: HoldemView) -> bool:
    """Buckets go by averages, and so overlook a board that is itself the nuts, and straight flushes."""
    if view.street != "river":
        return False
    cards = view.cards + view.board
    mine = strength(cards)
    if mine > _QUADS and mine > strength(view.board):
        return True
    others = combinations([card for card in reversed(DECK) if card not in cards], 2)
    return not any(strength(hole + view.board) > mine for hole in others)
