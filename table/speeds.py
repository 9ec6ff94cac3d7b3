"""How fast a quick game goes."""

from collections.abc import Mapping
from typing import Literal

Speed = Literal["slow", "normal", "fast", "fastest"]

USUAL_SPEED: Speed = "normal"
# What each makes of the bots' thinking and the dealer's pauses.
PAUSE_SHARES: Mapping[Speed, float] = {"slow": 1.5, "normal": 1, "fast": 0.5, "fastest": 0.25}
