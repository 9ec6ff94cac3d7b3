"""Finding a person's own errors, and drilling them."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from bots.coach.drills.catalogue import OWN_ERRORS
from bots.coach.drills.poker.errors import TITLE, errors_drill, key_of
from bots.coach.reviews.coach import Coach, GradedHand
from bots.coach.reviews.hands import HandsToReview, in_room
from bots.coach.reviews.report import GradedMove
from table.histories.reader import History
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.coach.grading_bar import GradingBar
from tui.screens.drills.run import scorebook_of
from tui.screens.drills.table import DrillScreen
from tui.widgets.fields import Notice
from tui.widgets.key_bar import KeyBar
from tui.words.numbers import counted

MOST_HANDS = 500


class ErrorsDrill(DrillScreen):
    """The drill, with a coach of its own to judge the answers."""

    def __init__(self, errors: Sequence[GradedMove]) -> None:
        self._coach = Coach(self.holecard.folder, self.holecard.for_guest)
        super().__init__(errors_drill(errors, self._coach))

    def on_unmount(self) -> None:
        self._coach.close()


class ErrorsScreen(BaseScreen):
    """It grades their latest hands, and then gives way to the drill. `history` is called in a thread."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "start with these"),
        Binding("escape,q", "close", "back"),
    ]

    def __init__(self, history: Callable[[], History]) -> None:
        super().__init__()
        self._history, self._notice = history, Notice()
        self._grading = GradingBar(self._find, self._take)
        self._errors: list[GradedMove] = []
        self._hands = 0

    def compose(self) -> ComposeResult:
        yield from (TitleBar(TITLE), self._grading, self._notice, KeyBar())

    def _find(self) -> HandsToReview:
        return in_room(self._history(), {}, newest_first=True).first(MOST_HANDS)

    def _take(self, fresh: list[GradedHand]) -> None:
        self._hands += len(fresh)
        moves = (GradedMove(graded, verdict) for graded in fresh for verdict in graded.verdicts)
        self._errors += (move for move in moves if move.is_error)
        self.refresh_bindings()
        if not self._grading.is_done:
            self._notice.say(f"{counted(len(self._errors), 'error')} so far.")
        elif self._errors:
            self._forget_older_errors()
        elif self._hands:
            self._notice.say(f"The coach found no error in your {counted(self._hands, 'hand')}.", "good")
        else:
            self._notice.say("This drill deals your own errors again. Play some hold'em first.")

    def _forget_older_errors(self) -> None:
        """They would be due for ever."""
        if self._grading.has_failed:
            return
        forget = partial(scorebook_of(self).keep_only, OWN_ERRORS, set(map(key_of, self._errors)))
        self.look_up(forget, lambda _: self.action_start(), self.complain)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "start" or bool(self._errors)

    def action_start(self) -> None:
        if self.is_active:
            # Or every go would begin with the same spot.
            Random().shuffle(self._errors)
            self.app.switch_screen(ErrorsDrill(self._errors))
