"""The hands that a screen has seen, for a quick look back."""

from collections import deque
from functools import partial

from table.games.poker.variants import HOLDEM
from table.histories.reader import History
from table.protocol.history import HandFilter
from tui.games.scene import Scene
from tui.screens.base import BaseScreen
from tui.screens.coach.ways_in import grades_of
from tui.screens.history.hands import HistoryScreen
from tui.screens.history.replayer import HandList, Replayer

KEPT_HANDS = 20


class RecentHands:
    """Each scene of the last few hands."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._hands: deque[list[Scene]] = deque(maxlen=KEPT_HANDS)

    def add(self, scene: Scene) -> bool:
        """Whether a hand has just ended."""
        if not scene.has_hand:
            return False
        if not self._hands or not scene.same_hand(self._hands[-1][-1]):
            self._hands.append([])
        scenes = self._hands[-1]
        was_over = bool(scenes and scenes[-1].over)
        if not scenes or scenes[-1].hand != scene.hand or scene.over != was_over:
            scenes.append(scene)
        return scene.over and not was_over

    def replay(self, reader: History, sitting: HandFilter | None) -> BaseScreen:
        """The last finished hand, or the history if none has been seen. A `sitting` can be graded."""
        history = partial(HistoryScreen, reader)
        grades = partial(grades_of, reader, sitting) if sitting and self._game == HOLDEM.name else None
        if not self._hands:
            return history()
        hands = [[scene.without_clocks() for scene in hand] for hand in self._hands]
        last = len(hands) - 1 - (len(hands) > 1 and not hands[-1][-1].over)
        return Replayer(self._game, HandList(len(hands), hands.__getitem__, history, grades=grades), last)
