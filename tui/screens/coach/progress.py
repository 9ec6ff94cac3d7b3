"""A player's results and accuracy over time."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from bots.coach.progress import Progress, blackjack_progress
from bots.coach.reviews.coach import GradedHand
from bots.coach.reviews.hands import in_room
from bots.coach.tally import Tally
from table.errors import Failed, Refused
from table.histories.reader import History
from tui.felt.canvas import Canvas
from tui.felt.chips import tone
from tui.felt.graph import LINES, draw_lines
from tui.games.registry import STAGES
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.coach.grading_bar import GradingBar
from tui.screens.coach.reasons import SHEET
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.picture import Picture
from tui.widgets.styling import coloured
from tui.words.numbers import counted, percent

MOST_DAYS = 100
_LEFT = 8
# By game: its name, and the unit of results and costs.
_WORDS = {"holdem": ("hold'em", "big blinds"), "blackjack": ("blackjack", "minimum bets")}
_COLUMNS = (
    Column("day", "Day"),
    Column("hands", "Dealt", is_figure=True),
    Column("net", "Net", is_figure=True),
    Column("accuracy", "Accuracy", is_figure=True),
    Column("errors", "Errors", is_figure=True, spare=1),
    Column("cost", "Cost", is_figure=True),
)


class ProgressScreen(BaseScreen):
    """Of all that the `history`'s viewer has played. It opens on this `game`, if that has a coach."""

    STYLESHEET = SHEET
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,right,tab", "turn_game", "game", key_display="←→", priority=True),
        Binding("escape,q,p", "close", "back"),
    ]
    gives_way = True

    def __init__(self, history: History, game: str = "holdem") -> None:
        super().__init__()
        self._history, self._game = history, game if game in _WORDS else "holdem"
        self._by_game = {name: Progress() for name in _WORDS}
        self._grading = GradingBar(partial(in_room, history, {}, newest_first=True), self._take)
        self._summary, self._days = Static(id="summary"), Listing(_COLUMNS)
        self._graphs = Picture(self._paint_graphs, "graphs", "panel")

    def compose(self) -> ComposeResult:
        yield TitleBar("Progress")
        yield self._summary
        yield self._grading
        yield self._graphs
        yield self._days
        yield KeyBar()

    def on_mount(self) -> None:
        self._show()
        # Not `look_up`, which would keep every key waiting for a long history.
        self.run_worker(self._find_blackjack, thread=True)

    def _find_blackjack(self) -> None:
        try:
            self.call_later(self._take_blackjack, blackjack_progress(self._history, lambda: self.is_running))
        except (Refused, Failed, OSError) as failure:
            self.call_later(self.complain, failure)

    def _take(self, fresh: list[GradedHand]) -> None:
        for graded in fresh:
            self._by_game["holdem"].add_poker(graded)
        self._show()

    def _take_blackjack(self, progress: Progress) -> None:
        self._by_game["blackjack"] = progress
        self._show()

    def action_turn_game(self) -> None:
        [self._game] = set(_WORDS) - {self._game}
        self._show()

    def _show(self) -> None:
        progress, noun = self._by_game[self._game], STAGES[self._game].noun
        title, unit = _WORDS[self._game]
        whole = progress.whole()
        self.query_one(TitleBar).show(" · ".join(filter(None, (self._history.viewer, title))), f"in {unit}")
        parts = (
            counted(whole.hands, noun),
            f"net {whole.net:+z,.1f} {unit}",
            f"accuracy {percent(whole.accuracy)}",
        )
        self._summary.update(Content(" · ".join(parts) if whole.hands else f"No {noun} of {title} yet."))
        days = list(progress.by_day().items())[:MOST_DAYS]
        self._days.show(self._row(f"{day:%d %b %Y}", tally) for day, tally in days)
        self._graphs.redraw()

    def _row(self, day: str, tally: Tally) -> Row:
        return {
            "day": Text(day),
            "hands": Text(f"{tally.hands:,}"),
            "net": coloured(self.holecard.look, f"{tally.net:+z,.1f}", tone(round(10 * tally.net))),
            "accuracy": Text(percent(tally.accuracy)),
            "errors": Text(f"{tally.errors:,}"),
            "cost": Text(f"{-tally.cost:z,.1f}"),
        }

    def _paint_graphs(self, canvas: Canvas) -> None:
        progress, noun = self._by_game[self._game], STAGES[self._game].noun
        height = canvas.height // 2 - 1
        if not progress.whole().hands or height < 2:
            return
        canvas.put(1, 0, "Results", LINES[0][0], bold=True)
        draw_lines(canvas, _LEFT, 1, height, progress.results())
        x = canvas.put(1, height + 1, "Accuracy", LINES[1][0], bold=True)
        canvas.put(x, height + 1, f" in the {counted(progress.span, noun)} up to each point", "dim")
        draw_lines(canvas, _LEFT, height + 2, height, progress.accuracy(), LINES[1:], as_shares=True)
