"""A line that grades hands in the background, and shows how far it has come."""

from collections import deque
from collections.abc import Callable
from contextlib import closing
from typing import cast

from bots.coach.reviews.coach import Coach, GradedHand
from bots.coach.reviews.hands import HandsToReview
from table.errors import Failed, Refused
from tui.app import HolecardApp
from tui.felt.canvas import Canvas, fit
from tui.widgets.picture import Picture

# Whoever shows the hands lays out a list each time that they are handed some.
HANDS_OVER_S = 0.7
SOON_S = 0.15


class GradingBar(Picture):
    """`find` runs in a thread. `take` is given the hands graded since it last was, on the screen's own."""

    def __init__(self, find: Callable[[], HandsToReview], take: Callable[[list[GradedHand]], None]) -> None:
        super().__init__(self._paint_bar, "grading", "panel")
        self.styles.height = 1
        self._find, self._take = find, take
        self._fresh: deque[GradedHand] = deque()
        self.hands: HandsToReview | None = None
        self.is_done = False
        self._taken, self._failure, self._has_ended = 0, "", False

    def on_mount(self) -> None:
        app = cast(HolecardApp, self.app)
        self._coach = Coach(app.folder, app.for_guest)
        self.run_worker(self._grade, thread=True)
        self.set_timer(SOON_S, self._hand_over)

    def on_unmount(self) -> None:
        self._coach.close()

    @property
    def has_failed(self) -> bool:
        return bool(self._failure)

    def _grade(self) -> None:
        try:
            self.hands = self._find()
            with closing(self._coach.review(self.hands.each)) as graded:
                self._fresh.extend(graded)
        except (Refused, Failed, OSError) as failure:
            self._failure = str(failure)
        self._has_ended = True

    def _hand_over(self) -> None:
        self.is_done = self._has_ended
        fresh = [self._fresh.popleft() for _ in range(len(self._fresh))]
        self._taken += len(fresh)
        if fresh or self.is_done:
            self._take(fresh)
        if not self.is_done:
            self.set_timer(HANDS_OVER_S if self._taken else SOON_S, self._hand_over)
        elif self._failure:
            self.notify(self._failure, severity="error", markup=False, timeout=30)
        self.redraw()

    def _paint_bar(self, canvas: Canvas) -> None:
        total = self.hands.total if self.hands else 0
        if self._failure:
            canvas.put(1, 0, fit(f"Stopped at {self._taken:,} of {total:,} hands.", canvas.width - 2), "bad")
        elif not self.is_done:
            x = canvas.put(1, 0, f"Grading {self._taken:,} of {total:,} " if total else "Looking… ", "gold")
            width = min(40, canvas.width - x - 1)
            done = width * self._taken // max(1, total)
            canvas.put(canvas.put(x, 0, "━" * done, "gold"), 0, "─" * (width - done), "faint")
