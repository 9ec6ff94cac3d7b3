"""Each game's stage."""

from tui.games.blackjack.stage import BlackjackStage
from tui.games.poker.stage import HoldemStage
from tui.games.stage import Stage

STAGES: dict[str, type[Stage]] = {"holdem": HoldemStage, "blackjack": BlackjackStage}
