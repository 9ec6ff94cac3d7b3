"""One go at a drill: new spots, with the missed ones that are due in between."""

from collections import deque
from collections.abc import Callable
from datetime import date
from random import Random
from typing import Generic

from bots.coach.drills.drill import Drill, SpotT
from bots.coach.drills.record import Score
from bots.coach.drills.scorebook import Scorebook

# So many others come before a spot is dealt again, so that it is known and not merely remembered.
SPOTS_BETWEEN = 3
_TRIES_FOR_A_NEW_ONE = 10


class Session(Generic[SpotT]):
    """`deal` and `record` may use the disk, or take a moment."""

    def __init__(
        self, drill: Drill[SpotT], book: Scorebook, random: Random, today: Callable[[], date] = date.today
    ) -> None:
        self.drill, self.book = drill, book
        self.score = Score()
        self._repeats_in_a_row = 0
        self._random, self._today = random, today
        self._recent: deque[str] = deque(maxlen=SPOTS_BETWEEN)

    @property
    def is_repeat(self) -> bool:
        """Whether the spot last dealt is one that was missed."""
        return self._repeats_in_a_row > 0

    def deal(self) -> SpotT | None:
        """None once the drill has run out, and nothing in it is due."""
        if not self._recent:
            self.book.read()
        due = [key for key in self.book.progress(self.drill.kind).due(self._today()) if self.drill.has(key)]
        rested = [key for key in due if key not in self._recent]
        room = self.drill.room_for_repeats
        # The latest miss comes first, so that it need not wait behind a backlog.
        key = rested[-1] if rested and self._repeats_in_a_row < room else self._new_key()
        if key is None and due:
            key = (rested or due)[0]
        if key is None:
            return None
        self._repeats_in_a_row = self._repeats_in_a_row + 1 if room and key in due else 0
        self._recent.append(key)
        return self.drill.spot(key, self._random)

    def _new_key(self) -> str | None:
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            if (key := self.drill.next_key(self._random)) not in self._recent:
                break
        return key

    def record(self, is_right: bool) -> None:
        """The answer to the spot last dealt."""
        self.score = self.score.after(is_right)
        self.book.record(self.drill.kind, self._recent[-1], is_right, self._today())
