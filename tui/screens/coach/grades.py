"""A player's decisions in some hands, graded, with the costliest first."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.widgets import Static

from bots.coach.reviews.coach import GradedHand
from bots.coach.reviews.hands import HandsToReview, in_file_history, in_room
from bots.coach.reviews.report import GradedMove, Report
from table.histories.files.history import FileHistory
from table.histories.reader import History
from table.protocol.history import HandFilter
from tui.screens.base import BaseScreen, TitleBar, bindings_in_use
from tui.screens.coach.advice import AdvicePanel
from tui.screens.coach.again import AgainScreen
from tui.screens.coach.errors import ErrorsDrill
from tui.screens.coach.grading_bar import GradingBar
from tui.screens.coach.moves import COLUMNS, describe_spot, row_of, shown_of
from tui.screens.coach.progress import ProgressScreen
from tui.screens.coach.reasons import SHEET, ReasonsPage
from tui.screens.coach.replay import GradedReplay, next_error
from tui.screens.pages.help import HelpPage
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Listing
from tui.words.coach import GUIDE, describe_report

# A screen holds the hands that it reviews, so it takes only so many.
MOST_HANDS = 2000
MOST_ROWS = 200


class GradesScreen(BaseScreen):
    """`find` runs in a thread. With a `history`, its viewer's progress is one key away."""

    STYLESHEET = SHEET
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", "replay", priority=True, tooltip="Replay the hand from this decision"),
        Binding("n", "next_error", "next error"),
        Binding("w", "why", "why", tooltip="Each move's worth, and the ranges"),
        Binding("s", "again", "try again", tooltip="Deal this spot again"),
        Binding("d", "drill", "drill", tooltip="Drill these errors"),
        Binding("p", "progress", "progress", tooltip="Your results and accuracy over time"),
        Binding("question_mark", "help", "help"),
        Binding("escape,q", "close", "back"),
    ]
    gives_way = True

    def __init__(self, find: Callable[[], HandsToReview], history: History | None = None) -> None:
        super().__init__()
        self._history, self._report = history, Report()
        self._grading = GradingBar(lambda: find().first(MOST_HANDS), self._take)
        self._summary, self._list, self._panel = Static(id="summary"), Listing(COLUMNS), AdvicePanel()
        self._moves: list[GradedMove] = []
        self._replay: GradedReplay | None = None

    @classmethod
    def of(cls, history: History, which: HandFilter) -> "GradesScreen":
        """A room's viewer's hands, or in files those of the player whom `which` names."""
        if isinstance(history, FileHistory):
            return cls(partial(in_file_history, history, which))
        return cls(partial(in_room, history, which, newest_first=True), history)

    def compose(self) -> ComposeResult:
        yield TitleBar("Review")
        yield self._summary
        yield self._grading
        yield Container(self._list, self._panel, id="moves")
        yield KeyBar()

    def _take(self, fresh: list[GradedHand]) -> None:
        for graded in fresh:
            self._report.add(graded)
        hands = self._grading.hands
        note = f"only {MOST_HANDS:,} hands at a time" if hands and hands.total == MOST_HANDS else ""
        self.query_one(TitleBar).show(hands.player if hands else "", note)
        nothing = "There is no finished hand of hold'em to review yet. Play a few, and come back."
        self._summary.update(
            Content(" · ".join(describe_report(self._report)) if self._report.tally.hands else nothing)
        )
        self._list_moves()

    def _list_moves(self) -> None:
        """At the top, the cursor stays on the costliest. Anywhere else, it stays with its move."""
        moves, chosen = self._report.costliest_first()[:MOST_ROWS], self._list.cursor_row and self._move
        if moves != self._moves:
            self._moves = moves
            self._list.show(row_of(move, self.holecard.look) for move in moves)
            self._go_to(chosen or None)
        self._show_move()

    def _go_to(self, move: GradedMove | None) -> None:
        rows = (row for row, each in enumerate(self._moves) if move and each.verdict is move.verdict)
        self._list.move_cursor(row=next(rows, self._list.cursor_row))

    @property
    def _move(self) -> GradedMove | None:
        return self._moves[self._list.cursor_row] if 0 <= self._list.cursor_row < len(self._moves) else None

    def _show_move(self) -> None:
        self._panel.show(shown_of(self._move) if self._move else None)
        self.refresh_bindings()

    def on_data_table_row_highlighted(self) -> None:
        self._show_move()

    def on_data_table_row_selected(self) -> None:
        self.action_replay()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """It comes back on the move that was last replayed."""
        if self._replay:
            self._go_to(self._replay.move)
            self._replay = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_graded = self._move and self._move.verdict["best"] is not None
        allowed = {
            "replay": self._move,
            "why": is_graded,
            "again": is_graded,
            "next_error": self._report.tally.errors,
            "drill": self._report.tally.errors,
            "progress": self._history,
        }
        return bool(allowed.get(action, True))

    def action_replay(self) -> None:
        if self._move and self.is_active:
            self._replay = GradedReplay(self._moves, self._list.cursor_row)
            self.app.push_screen(self._replay)

    def action_next_error(self) -> None:
        self._list.move_cursor(row=next_error(self._moves, self._list.cursor_row))

    def action_why(self) -> None:
        assert self._move
        self.app.push_screen(ReasonsPage(shown_of(self._move), describe_spot(self._move, self.holecard.look)))

    def action_again(self) -> None:
        assert self._move
        self.app.push_screen(AgainScreen(self._move))

    def action_drill(self) -> None:
        self.app.push_screen(ErrorsDrill([move for move in self._moves if move.is_error]))

    def action_progress(self) -> None:
        assert self._history
        self.app.push_screen(ProgressScreen(self._history))

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"In a review": bindings_in_use(self, GradesScreen)}, Text(GUIDE)))
