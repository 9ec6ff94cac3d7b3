"""Every hand that the viewer may see: to narrow, sort, replay or take away."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import ClassVar, cast

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from table.errors import Refused
from table.histories.export import FORMATS, export
from table.histories.reader import History
from table.private_files import open_private
from table.protocol.history import HandFilter, Order
from table.text import name_key
from tui.screens.base import BaseScreen, TitleBar, bindings_in_use
from tui.screens.coach.ways_in import grades_of, progress_of
from tui.screens.history.filters import Filters
from tui.screens.history.replayer import HandList, Replayer
from tui.screens.history.rows import columns, row_of
from tui.screens.history.search import Search, Sorting
from tui.screens.history.stats import StatsScreen
from tui.screens.pages.help import HelpPage
from tui.screens.question import Question, Reply
from tui.widgets.fields import Notice
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing
from tui.words.numbers import counted

# More are fetched when the list is this near its end.
_ROWS_AHEAD = 40
_SMALLEST_FIRST = ("table", "position", "winner")
_GUIDE = (
    "Cards, position, showdown, result and net are the named player's, or else your own. "
    "Only cards that you saw can be found.\n\nA click on a heading sorts by it."
)


class HistoryScreen(BaseScreen):
    """The list of finished hands, from a room or from files. It opens on the viewer's own."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "replay", "replay", priority=True),
        Binding("slash,tab", "filter", "filter"),
        Binding("left", "sort_beside(-1)", show=False),
        Binding(
            "right", "sort_beside(1)", "Sort by another column", key_display="←→", show=False, priority=True
        ),
        Binding("r", "reverse", "Reverse the order", show=False),
        Binding("s", "statistics", "stats", tooltip="Statistics of the hands listed"),
        Binding("g", "grade", "grade", tooltip="The coach's review of the hands listed"),
        Binding("p", "progress", "progress", tooltip="Your results and accuracy over time"),
        Binding("e", "export", "export", tooltip="Save the hands listed"),
        Binding("question_mark", "help", "help"),
        Binding("escape,q", "close", "back"),
    ]
    gives_way = True

    def __init__(self, history: History, which: HandFilter | None = None) -> None:
        """`which` narrows the hands before any filter on the screen does."""
        super().__init__()
        self._history, self._given = history, (which or {}).copy()
        self._filters = Filters(self._given.pop("player", None) or history.viewer or "", history)
        self._list, self._notice = Listing(), Notice()
        self._sorting = Sorting("time", descending=self._history.is_room)
        self._search: Search | None = None
        self._searches = 0
        self._is_fetching = False

    def compose(self) -> ComposeResult:
        yield TitleBar("History")
        yield self._filters
        yield self._notice
        yield self._list
        yield KeyBar()

    def on_mount(self) -> None:
        self._filters.keep()
        self._find()
        self.watch(self._list, "scroll_y", self._fetch_ahead, init=False)

    # The list

    def _find(self, then_list: bool = False) -> None:
        try:
            which = self._given | self._filters.which()
        except Refused as refused:
            self._notice.complain(refused)
            return
        self._searches += 1
        self._notice.say("Looking…")
        show = partial(self._found, self._searches, then_list)
        self.look_up(partial(Search, self._history, which, self._sorting), show, self._notice.complain)

    def _found(self, number: int, then_list: bool, search: Search) -> None:
        if number != self._searches:
            return
        self._search = search
        viewer = f"as {self._history.viewer or 'a spectator'} saw them" if self._history.is_room else ""
        unit = ", in cents" if self._history.in_cents else ""
        self.query_one(TitleBar).show(counted(search.count, "hand") + unit, viewer)
        self._list.show([], self._columns())
        self._list_new_hands()
        if then_list:
            self.set_focus(self._list)
        self._advise()

    @property
    def _player(self) -> str | None:
        return (self._search and self._search.which.get("player")) or self._history.viewer

    def _columns(self) -> list[Column]:
        return columns(self._sorting, bool(self._player), self._history.is_room)

    def _advise(self) -> None:
        if self._filters.advice or not self._search or self._search.count:
            self._notice.say(self._filters.advice)
        elif self._search.which == {"player": self._history.viewer}:
            self._notice.say("You have finished no hand yet. To see other people's, empty the Player filter.")
        else:
            is_narrowed = any(value is not None for value in self._search.which.values())
            self._notice.say("No hand fits these filters." if is_narrowed else "No hand has been played yet.")

    def _list_new_hands(self) -> None:
        hands, look = self._search.hands[self._list.row_count :] if self._search else [], self.holecard.look
        self._list.extend([row_of(seen, self._player, look, self._history.is_room) for seen in hands])
        self._is_fetching = False
        self._fetch_ahead()

    def _fetch_ahead(self) -> None:
        wanted = int(self._list.scroll_y) + self._list.size.height + _ROWS_AHEAD
        if (
            (search := self._search)
            and not self._is_fetching
            and self._list.row_count < min(wanted, search.count)
        ):
            self._is_fetching = True
            self.look_up(partial(search.fetch, wanted), lambda _: self._list_new_hands(), self._fetch_failed)

    def _fetch_failed(self, failure: Exception) -> None:
        self._is_fetching = False
        self._notice.complain(failure)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """The list follows the replayer, so that it comes back on the hand last seen."""
        if self._search and self._search.last_replayed is not None:
            self._list_new_hands()
            self._list.move_cursor(row=self._search.last_replayed)
            self._search.last_replayed = None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_offered = {"export": self._history.is_room, "progress": self._history.viewer is not None}
        if action in (
            *is_offered,
            "replay",
            "filter",
            "sort_beside",
            "reverse",
            "statistics",
            "grade",
            "help",
        ):
            return self.focused in (self._list, None) and is_offered.get(action, True)
        return True

    def on_data_table_row_selected(self) -> None:
        self.action_replay()

    def action_replay(self) -> None:
        if (search := self._search) and self._list.row_count and self.is_active:
            later = -1 if search.sorting == Sorting("time", descending=True) else 1
            row, hands = self._list.cursor_row, HandList(search.count, search.scenes_of, later=later)
            self.app.push_screen(Replayer(search.hands[row]["game"], hands, row))

    # Sorting

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        if event.column_key.value == self._sorting.order:
            self.action_reverse()
        else:
            self._sort_by(cast(Order, event.column_key.value))

    def action_sort_beside(self, steps: int) -> None:
        orders = [cast(Order, column.key) for column in self._columns()]
        at = orders.index(self._sorting.order) if self._sorting.order in orders else 0
        self._sort_by(orders[(at + steps) % len(orders)])

    def _sort_by(self, order: Order) -> None:
        self._sorting = Sorting(order, descending=order not in _SMALLEST_FIRST)
        self._find()

    def action_reverse(self) -> None:
        self._sorting = self._sorting._replace(descending=not self._sorting.descending)
        self._find()

    # Filtering

    def action_filter(self) -> None:
        self.add_class("-filtering")
        self.set_focus(self._filters.last_used)

    def on_descendant_focus(self) -> None:
        self.set_class(self.focused is not self._list, "-filtering")
        if self.focused is self._list:
            self._filters.keep()
        if self._filters.advice:
            self._advise()

    def action_next_filter(self, steps: int) -> None:
        (self.focus_next if steps > 0 else self.focus_previous)("Filters TextField, Filters Choice")
        self._find()

    def on_select_changed(self) -> None:
        self._find()

    def on_input_submitted(self) -> None:
        self.action_apply_filters()

    def action_apply_filters(self) -> None:
        self._find(then_list=True)

    def action_undo_filters(self) -> None:
        self._filters.undo()
        self.set_focus(self._list)
        self._find()

    # Elsewhere

    def action_statistics(self) -> None:
        if self._search:
            self.app.push_screen(StatsScreen(self._history, self._search.which))

    def action_grade(self) -> None:
        if not (search := self._search):
            return
        if not self._player:
            advice = (
                "Only a player has hands to grade."
                if self._history.is_room
                else "Name a player in the filters."
            )
            self._notice.say(advice, "gold")
        elif self._history.is_room and name_key(self._player) != name_key(self._history.viewer or ""):
            self._notice.say("Only your own decisions can be graded.", "gold")
        else:
            self.app.push_screen(grades_of(self._history, search.which))

    def action_progress(self) -> None:
        latest = self._search.hands[:1] if self._search else []
        self.app.push_screen(progress_of(self._history, *(each["game"] for each in latest)))

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"In the history": bindings_in_use(self, HistoryScreen)}, Text(_GUIDE)))

    def action_export(self) -> None:
        if page := self.holecard.web_page:
            self._ask_for_format("Download all your hands as", page.download)
        elif self.holecard.for_guest:
            self._notice.say("Run your ssh line without -t, and add: history > mine.txt", "gold")
        elif self._search:
            self._ask_for_format("Save these hands as", partial(self._export, self._search.which))

    def _ask_for_format(self, words: str, then: Callable[[str], None]) -> None:
        replies = (
            Reply(str(key), FORMATS[name].title, partial(then, name))
            for key, name in enumerate(FORMATS, start=1)
        )
        question = Question(words, *replies, Reply("Esc", "Cancel"))
        question.gives_way = True
        self.app.push_screen(question)

    def _export(self, which: HandFilter, format: str) -> None:
        def failed(failure: Exception) -> None:
            self._notice.say(f"Cannot export. {getattr(failure, 'strerror', failure)}", "bad")

        self.look_up(
            partial(_save, self._history, which, format), partial(self._notice.say, colour="good"), failed
        )


def _save(history: History, which: HandFilter, format: str) -> str:
    """To a new file in the current folder. Returns what to tell the person."""
    names = (Path(f"holecard-hands{f'-{n}' if n > 1 else ''}{FORMATS[format].suffix}") for n in count(1))
    hands, path = export(history, which, format), next(each for each in names if not each.exists())
    with open(path, "x", encoding="utf-8", opener=open_private) as file:
        written = sum(bool(file.write(hand)) for hand in hands)
    return f"Wrote {counted(written, 'hand')} to {path.absolute()}"
