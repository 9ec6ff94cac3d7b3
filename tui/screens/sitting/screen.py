"""The page that takes a table's place when someone leaves it."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.widgets import Static

from table.games.poker.variants import HOLDEM
from table.games.registry import GAMES
from table.histories.reader import History
from tui.felt.canvas import Canvas
from tui.felt.graph import draw_graph
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.coach.ways_in import grades_of, progress_of
from tui.screens.history.hands import HistoryScreen
from tui.screens.sitting.lines import describe_ending, figures_of, graph_foot, graph_lines, last_words
from tui.screens.sitting.summary import LeftHand, Summary, sum_up
from tui.widgets.fields import ActionButton
from tui.widgets.picture import Picture

LOOKS_AGAIN_S = 1


class SittingScreen(BaseScreen):
    """A `summary` of hands in `history`. It ends the program, unless there is a lobby to `come_back` to."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,escape,q", "leave", "leave"),
        Binding("g", "grade", "grade"),
        Binding("p", "progress", "progress"),
        Binding("h", "history", "history"),
    ]

    def __init__(
        self,
        history: History,
        summary: Summary,
        left: LeftHand | None = None,
        farewell: str = "",
        come_back: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__()
        self._history, self._summary, self._left = history, summary, left
        self._farewell, self._come_back = farewell, come_back
        self._figures, self._ending = Static(id="figures"), Static(id="ending")
        self._graph = Picture(self._paint_graph, "graph", "panel")

    def compose(self) -> ComposeResult:
        yield TitleBar("Your sitting")
        with Vertical(id="sheet"):
            yield self._figures
            yield self._ending
            yield self._graph
            with HorizontalGroup(id="buttons"):
                yield ActionButton(f"[Enter] {'Lobby' if self._come_back else 'Leave'}", "leave", "yes")
                if self.check_action("grade", ()):
                    yield ActionButton("[g] Grade my play", "grade", "more")
                yield ActionButton("[p] Progress", "progress")
                yield ActionButton("[h] History", "history")

    def on_mount(self) -> None:
        self.query_one(TitleBar).show(GAMES[self._summary.last["game"]].short_title)
        self._show(self._summary)

    def _show(self, summary: Summary | None) -> None:
        summary = self._summary = summary or self._summary
        self.rearrange()
        self._ending.update(Content(ending := describe_ending(summary, self._left, self._farewell)))
        self._ending.display = bool(ending)
        self._graph.redraw()
        if self._left and not summary.includes(self._left):
            self.set_timer(LOOKS_AGAIN_S, self._look_again)

    def rearrange(self) -> None:
        self._figures.update(figures_of(self._summary, self.holecard.look, self.has_class("-narrow")))

    def _look_again(self) -> None:
        """The others play on, and the hand that was left is in the history only when they have finished."""
        history, which = self._history, self._summary.which

        def look() -> Summary | None:
            has_more = history.count({**which, "before": None})["newest"] >= (which["before"] or 0)
            return sum_up(history, {**which, "before": None}) if has_more else None

        self.look_up(look, self._show, self.complain)

    def _paint_graph(self, canvas: Canvas) -> None:
        draw_graph(canvas, -2, graph_lines(self._summary), self._summary.points, graph_foot(self._summary))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        games = (self._summary.first["game"], self._summary.last["game"])
        return action != "grade" or HOLDEM.name in games

    def action_grade(self) -> None:
        self.app.push_screen(grades_of(self._history, self._summary.which))

    def action_progress(self) -> None:
        self.app.push_screen(progress_of(self._history, self._summary.last["game"]))

    def action_history(self) -> None:
        self.app.push_screen(HistoryScreen(self._history, self._summary.which))

    def action_leave(self) -> None:
        if self.is_active:
            (self._come_back or self.app.exit)(last_words(self._summary, self._left, self._farewell))

    def action_interrupt(self) -> None:
        self.app.exit(last_words(self._summary, self._left, self._farewell))
