"""Each game's stage."""

from tui.blackjack.stage import BlackjackStage
from tui.holdem.stage import HoldemStage
from tui.stage import Stage

STAGES: dict[str, type[Stage]] = {"holdem": HoldemStage, "blackjack": BlackjackStage}
