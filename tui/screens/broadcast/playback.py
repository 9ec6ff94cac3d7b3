"""Where a spectator is in a broadcast, how fast it goes, and which hand comes next."""

from dataclasses import dataclass, field
from datetime import datetime

from table.protocol.broadcast import AiredHand
from tui.games.scene import Scene

QUICKEST_STEP_S, SLOWEST_STEP_S = 1.3, 5
DEAL_S, RESULT_S = 2.5, 4
# Bots can play faster than anyone can watch. Further behind than this, hands are skipped.
MOST_HANDS_BEHIND = 3


@dataclass
class Playback:
    """The hand on show, and the step that it has reached."""

    aired: AiredHand | None = None
    scenes: list[Scene] = field(default_factory=list)
    step: int = 0
    # The number of the latest hand that may be shown.
    latest: int = 0
    is_paused: bool = False
    # Until the spectator pauses or goes back. From then on no hand is skipped, unless they catch up.
    keeps_up: bool = True

    @property
    def scene(self) -> Scene | None:
        return self.scenes[self.step] if self.scenes else None

    @property
    def number(self) -> int:
        return self.aired["seen"]["number"] if self.aired else 0

    @property
    def hands_behind(self) -> int:
        return max(0, self.latest - self.number)

    @property
    def is_at_the_end(self) -> bool:
        return self.step >= len(self.scenes) - 1

    def next_hand(self) -> int | None:
        """None until there is one."""
        if not self.hands_behind:
            return None
        skips = not self.aired or (self.keeps_up and self.hands_behind > MOST_HANDS_BEHIND)
        return self.latest if skips else self.number + 1

    def step_s(self) -> float:
        """How long this step stays on show. A hand takes about as long as it took at the table."""
        if not self.aired or self.is_at_the_end:
            return RESULT_S
        began, ended = (datetime.fromisoformat(self.aired["seen"][key]) for key in ("began", "ended"))
        even_pace = 0 if self.hands_behind else (ended - began).total_seconds() / len(self.scenes)
        return min(SLOWEST_STEP_S, max(even_pace, QUICKEST_STEP_S if self.step else DEAL_S))
