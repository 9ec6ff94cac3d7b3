"""The strongest built-in bot."""

import os
from pathlib import Path

from bots.bot import Bot
from table import Action, HoldemView

# Names a file from `holecard train` to play in place of the shipped one.
STRATEGY_VARIABLE = "HOLECARD_STRATEGY"


class Shark(Bot):
    """The bot itself, which leaves each decision to its `Policy`."""

    def __init__(self) -> None:
        # Imported here, so that listing the bots does not load numpy.
        from bots.poker.shark.policy import Policy

        chosen = os.environ.get(STRATEGY_VARIABLE)
        self._policy = Policy(Path(chosen) if chosen else None)

    def act(self, view: HoldemView) -> Action:
        return self._policy.choose(view, self.random)

    def hand_finished(self, view: HoldemView) -> None:
        self._policy.hand_finished(view, self.random)
