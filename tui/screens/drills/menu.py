"""The list of drills, with the person's score at each, and the chosen one's scores day by day."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from bots.analysis.blackjack.chart import USUAL_RULES
from bots.coach.drills.blackjack.counting import CountingDrill
from bots.coach.drills.catalogue import DRILLS, OWN_ERRORS, make_drill
from bots.coach.drills.drill import TableDrill
from bots.coach.drills.record import Score
from table.games.blackjack.rules import HouseRules
from tui.felt.canvas import Canvas
from tui.screens.base import BaseScreen, TitleBar, bindings_in_use
from tui.screens.drills.counting import CountingScreen
from tui.screens.drills.run import GUIDE, pass_on_warning, scorebook_of
from tui.screens.drills.table import DrillScreen
from tui.screens.pages.help import HelpPage
from tui.widgets.fields import ActionButton
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.picture import Picture
from tui.words.numbers import percent

_COLUMNS = (
    Column("title", "Drill", least=15),
    Column("today", "Today", is_figure=True),
    Column("total", "Ever", is_figure=True),
    Column("asked", "Spots", is_figure=True, spare=1),
    Column("due", "Due", is_figure=True),
)
_LONGEST_BAR = 50


def screen_for(drill: TableDrill | CountingDrill) -> BaseScreen:
    return CountingScreen(drill) if isinstance(drill, CountingDrill) else DrillScreen(drill)


class DrillMenu(BaseScreen):
    """`own_errors` opens that drill, which needs a history. Blackjack's drills follow the `rules`."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start the chosen drill", show=False),
        Binding("question_mark", "help", "help"),
        Binding("escape,q", "close", "back"),
    ]

    def __init__(self, own_errors: Callable[[], BaseScreen], rules: HouseRules = USUAL_RULES) -> None:
        super().__init__()
        self._own_errors, self._rules, self._book = own_errors, rules, scorebook_of(self)
        self._list, self._about = Listing(_COLUMNS), Static(id="about")
        self._days = Picture(self._paint_days, "days", "panel")

    def compose(self) -> ComposeResult:
        yield from (TitleBar("Drills"), self._list, self._about, self._days)
        yield ActionButton("[Enter] Start", "start", "gold")
        yield KeyBar()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self.look_up(self._book.read, lambda _: self._show_scores(), self.complain)

    def _show_scores(self) -> None:
        pass_on_warning(self, self._book)
        self._list.show(map(self._row, DRILLS))
        self.on_data_table_row_highlighted()

    def _row(self, kind: str) -> Row:
        progress, today = self._book.progress(kind), date.today()
        score, total = progress.days.get(today), progress.total
        return {
            "title": Text(DRILLS[kind].title),
            "today": Text(f"{score.right}/{score.asked}" if score else "-"),
            "total": Text(_share_right(total)),
            "asked": Text(f"{total.asked:,}"),
            "due": Text(str(len(progress.due(today)) or "-")),
        }

    @property
    def _chosen(self) -> str:
        return list(DRILLS)[self._list.cursor_row]

    def on_data_table_row_highlighted(self) -> None:
        self._about.update(Content(DRILLS[self._chosen].about))
        self._days.redraw()

    def _paint_days(self, canvas: Canvas) -> None:
        """A bar for each of the latest days on which it was drilled."""
        days = sorted(self._book.progress(self._chosen).days.items())[-canvas.height :]
        if not days:
            canvas.put(1, 0, "Your score on each day will be shown here.", "faint")
        width = min(_LONGEST_BAR, canvas.width - 24)
        for y, (day, score) in enumerate(days):
            canvas.put(1, y, f"{day.day:2} {day:%b}", "dim")
            filled = round(width * score.right / max(1, score.asked))
            end = canvas.put(canvas.put(8, y, "━" * filled, "good"), y, "─" * (width - filled), "faint")
            canvas.put(canvas.put(end, y, f"{_share_right(score):>5}"), y, f" of {score.asked:,}", "dim")

    def action_start(self) -> None:
        if self._chosen == OWN_ERRORS:
            self.app.push_screen(self._own_errors())
            return
        make = partial(make_drill, self._chosen, self._rules)
        self.look_up(make, lambda drill: self.app.push_screen(screen_for(drill)), self.complain)

    def on_data_table_row_selected(self) -> None:
        self.action_start()

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"Drills": bindings_in_use(self, DrillMenu)}, Text(GUIDE)))


def _share_right(score: Score) -> str:
    return percent(score.right / score.asked if score.asked else None)
