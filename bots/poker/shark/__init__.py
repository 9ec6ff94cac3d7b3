"""A strong bot that takes no time to think."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from bots.poker.base import PokerBot
from bots.poker.regulars import Tag
from table import Action, HoldemView

if TYPE_CHECKING:
    from bots.poker.shark.policy import Policy

# Names a file from `holecard train` to play in place of the shipped one.
STRATEGY_VARIABLE = "HOLECARD_STRATEGY"


class Shark(PokerBot):
    """The bot itself. It leaves each decision to its `Policy`, or in any other game plays as `tag`."""

    def __init__(self) -> None:
        chosen = os.environ.get(STRATEGY_VARIABLE)
        self._policy = self._new_policy(Path(chosen) if chosen else None)
        self._otherwise = Tag()

    def _new_policy(self, strategy: Path | None) -> "Policy":
        # Imported here, so that listing the bots does not load numpy.
        from bots.poker.shark.policy import Policy

        return Policy(strategy)

    def act(self, view: HoldemView) -> Action:
        if is_sharks_game(view):
            return self._policy.choose(view, self.random)
        self._otherwise.random = self.random
        return self._otherwise.act(view)

    def hand_finished(self, view: HoldemView) -> None:
        if is_sharks_game(view):
            self._policy.hand_finished(view, self.random)
        else:
            self._otherwise.hand_finished(view)


def is_sharks_game(view: HoldemView) -> bool:
    """It was trained on no-limit hold'em, with blinds. A bomb pot has none."""
    has_blinds = any(event.kind == "big_blind" for event in view.actions)
    return (view.game, view.betting) == ("holdem", "no-limit") and has_blinds
