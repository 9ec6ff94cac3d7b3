"""The strongest built-in bot."""

import os
from pathlib import Path

from bots.bot import Bot
from table import Action, HoldemView

# Names a file from `holecard train` to play in place of the shipped one.
STRATEGY_VARIABLE = "HOLECARD_STRATEGY"


class Shark(Bot):
    def __init__(self) -> None:
        # Imported here, so that listing the bots does not load numpy.
        from bots.poker.shark.policy import Mind

        chosen = os.environ.get(STRATEGY_VARIABLE)
        self._mind = Mind(Path(chosen) if chosen else None)

    def act(self, view: HoldemView) -> Action:
        return self._mind.choose(view, self.random)

    def hand_finished(self, view: HoldemView) -> None:
        self._mind.hand_finished(view, self.random)
