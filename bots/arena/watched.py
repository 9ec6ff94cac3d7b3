"""A match that is played in a thread, so that a screen can follow it."""

from operator import add
from threading import Event, Thread

from bots.arena.match import Match
from bots.arena.runners.block import Glimpse


class WatchedMatch:
    """It goes as fast as it would unwatched. Its fields may be read from any thread."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.glimpses: list[Glimpse] = []
        self._take_stock()
        self._failure: BaseException | None = None
        self._has_news, self._is_stopped = Event(), False
        self._thread = Thread(target=self._play, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def has_a_hand(self) -> bool:
        """Waits for the first, or for the match to end without one."""
        self._has_news.wait()
        return bool(self.glimpses)

    def stop(self) -> None:
        """Raises whatever ended it early, as `Match.play` would have."""
        self._is_stopped = True
        self._thread.join()
        if self._failure:
            raise self._failure

    def _play(self) -> None:
        try:
            self.match.play(lambda hands: self._take_stock(), self._see)
        except BaseException as failure:
            self._failure = failure
        finally:
            self._has_news.set()

    def _take_stock(self) -> None:
        self.result, self.plot = self.match.result(), self.match.tally.points
        self._scored = self.match.tally.sums[:-1] or [0.0] * len(self.match.plan.bots)
        self.played = self.match.tally.hands

    def _see(self, glimpse: Glimpse) -> None:
        if self._is_stopped:
            raise KeyboardInterrupt
        self.glimpses.append(glimpse)
        # A block's own points take the place of these once it is scored.
        start = [[0.0, *self._scored]] if not self.played else self.plot
        self.plot = [*start, [glimpse.number, *map(add, self._scored, glimpse.won)]]
        self.played = glimpse.number
        self._has_news.set()
