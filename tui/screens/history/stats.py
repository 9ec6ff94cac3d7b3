"""Each player's statistics over some hands, with the chosen one's details and a plot of their winnings."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import DataTable, Select

from table.games.registry import GAMES
from table.histories.reader import History
from table.protocol.history import HandFilter, PlayerStats, TableSize
from table.text import name_key
from tui.felt.canvas import Canvas, fit
from tui.felt.chips import tone
from tui.felt.graph import draw_graph
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.history.details import Details
from tui.widgets.fields import Choice, Field, Notice
from tui.widgets.key_bar import KeyBar
from tui.widgets.listing import Column, Listing, Row
from tui.widgets.picture import Picture
from tui.widgets.styling import coloured
from tui.words.filters import SIZES, describe_filter
from tui.words.numbers import counted
from tui.words.statistics import (
    STRANGERS_TO_FETCH,
    Figure,
    figures,
    in_whole_units,
    lines_of,
    section_of,
    sections,
)


class StatsScreen(BaseScreen):
    """The statistics of everyone who played in the hands that `which` means."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    AUTO_FOCUS = "Listing"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn_game(-1)", show=False),
        Binding("right,tab", "turn_game(1)", "game", key_display="←→", priority=True),
        Binding("p", "turn_size", "players"),
        Binding("d", "switch_details", "details"),
        Binding("o", "sort_by_next", "order"),
        Binding("escape,q,s", "close", "back"),
    ]
    gives_way = True

    def __init__(self, history: History, which: HandFilter) -> None:
        super().__init__()
        self._history, self._which = history, which.copy()
        self._games: Choice[list[PlayerStats]] = Choice({"none": []})
        self._sizes: Choice[TableSize | None] = Choice(SIZES, which.get("size"))
        self._list, self._notice, self._plot = Listing(), Notice(), Picture(self._paint_plot, "plot", "panel")
        # Where they do not take the plot's place, they are there from the start.
        self._details, self._wants_details = Details(), self.has_class("-wide", "-tall")
        self._order = "Net"
        self._players: list[PlayerStats] = []
        # The cursor stays with this player, from one game or order to the next.
        self._followed = which.get("player") or history.viewer or ""
        self._plotted: tuple[PlayerStats, list[list[float]]] | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar("Statistics")
        yield HorizontalGroup(Field("Game", self._games), Field("Players", self._sizes), id="choices")
        yield self._list
        yield self._notice
        yield self._details
        yield self._plot
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(TitleBar).show(describe_filter(self._which))
        self._count()

    def _count(self) -> None:
        self._which["size"] = self._sizes.chosen
        self._notice.say("Counting…")
        which = self._which.copy()
        self.look_up(
            partial(self._history.stats, which, STRANGERS_TO_FETCH),
            partial(self._counted, which),
            self._notice.complain,
        )

    def _counted(self, which: HandFilter, players: list[PlayerStats]) -> None:
        if which == self._which:
            game = self._games.value
            found = sections(players, (self._history.viewer, which.get("player")))
            self._games.offer({title: rows for title, rows, _ in found} or {"none": []})
            if game in self._games.values:
                self._games.value = game
            self._list_players()

    def _list_players(self) -> None:
        self._players, self._plotted = self._games.chosen, None
        self._plot.redraw()
        self._details.show(None)
        self._arrange()
        if not self._players:
            self._list.show([])
            self._notice.say("No such hand has been played.")
            return
        titles = list(figures(self._players[0]))
        self._order = self._order if self._order in titles else "Net"
        self._players = sorted(self._players, key=lambda player: -figures(player)[self._order].value)
        marked = {title: f"{title}▼" if title == self._order else title for title in titles}
        shown = [
            Column(
                title, marked[title], is_figure=True, spare=0 if title == self._order else max(0, place - 1)
            )
            for place, title in enumerate(titles)
        ]
        names = [name_key(player["name"]) for player in self._players]
        line = names.index(name_key(self._followed)) if name_key(self._followed) in names else 0
        with self.prevent(DataTable.RowHighlighted):
            self._list.show(map(self._row, self._players), [Column("name", "", least=9), *shown])
            self._list.move_cursor(row=line)
        self._choose(self._players[line])

    def _row(self, player: PlayerStats) -> Row:
        row = {title: Text(figure.words) for title, figure in figures(player).items()}
        return {
            **row,
            "name": Text(player["name"]),
            "Net": coloured(self.holecard.look, row["Net"].plain, tone(player["net"])),
        }

    def _choose(self, player: PlayerStats) -> None:
        def show(points: list[list[float]]) -> None:
            if player in self._players and self._players.index(player) == self._list.cursor_row:
                self._plotted = (player, points)
                self._plot.redraw()
                self._notice.say(_left_out(figures(player), self._list))

        self._details.show(player)
        which = self._which | section_of(player)
        self.look_up(partial(self._history.winnings, which, player["name"]), show, self._notice.complain)

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if 0 <= event.cursor_row == self._list.cursor_row < len(self._players):
            self._followed = self._players[event.cursor_row]["name"]
            self._choose(self._players[event.cursor_row])

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        self._order = event.column_key.value or ""
        self._list_players()

    def on_select_changed(self, event: Select.Changed) -> None:
        self.call_after_refresh(self.set_focus, self._list)
        if event.select is self._sizes:
            self._count()
        else:
            self._list_players()

    def action_turn_game(self, steps: int) -> None:
        self._games.action_turn(steps)

    def action_turn_size(self) -> None:
        self._sizes.action_turn(1)

    def action_switch_details(self) -> None:
        self._wants_details = not self._wants_details
        self._arrange()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "switch_details" or self._has_details

    @property
    def _has_details(self) -> bool:
        return any(GAMES[player["game"]].measures_style for player in self._players)

    def _arrange(self) -> None:
        self.set_class(self._wants_details and self._has_details, "-details")
        self.refresh_bindings()

    def action_sort_by_next(self) -> None:
        if self._players:
            titles = list(figures(self._players[0]))
            self._order = titles[(titles.index(self._order) + 1) % len(titles)]
            self._list_players()

    def _paint_plot(self, canvas: Canvas) -> None:
        if self._plotted:
            _draw_winnings(canvas, *self._plotted)


def _left_out(all_figures: dict[str, Figure], listing: Listing) -> str:
    """The figures that the list has no room for, but for those with nothing to count."""
    left_out = {title: each.words for title, each in all_figures.items() if title not in listing.widths}
    return " · ".join(f"{title} {words}" for title, words in left_out.items() if words != "-")


def _draw_winnings(canvas: Canvas, player: PlayerStats, points: list[list[float]]) -> None:
    x = canvas.put(1, 0, fit(player["name"], 20), bold=True)
    draw_graph(canvas, x, lines_of(player), in_whole_units(player, points), counted(player["hands"], "hand"))
