"""Each game's stage. A new game is added here, and nowhere else in this package."""

from collections.abc import Mapping

from tui.games.blackjack.stage import BlackjackStage
from tui.games.poker.stage import HoldemStage
from tui.games.stage import AnyStage

STAGES: Mapping[str, type[AnyStage]] = {"holdem": HoldemStage, "blackjack": BlackjackStage}
