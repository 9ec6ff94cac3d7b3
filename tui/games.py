"""Each game's stage."""

from tui.holdem.stage import HoldemStage
from tui.stage import Stage

STAGES: dict[str, type[Stage]] = {"holdem": HoldemStage}
