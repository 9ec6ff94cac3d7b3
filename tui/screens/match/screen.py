"""Some of a match's hands, face up, beside the graph of its winnings."""

from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from bots.arena.watched import WatchedMatch
from table.histories.recorded.text import HandText
from tui.felt.canvas import Canvas, fit, wrap
from tui.felt.graph import LINES, draw_lines, mark_of
from tui.games.recorded import scenes_of_text
from tui.games.scene import Scene
from tui.screens.history.replayer import HandList, Replayer
from tui.widgets.picture import Picture
from tui.words.numbers import describe_rate

REDRAW_S = 0.5
_LEAST_GRAPH_ROWS, _AXIS_WIDTH = 3, 10


class MatchScreen(Replayer):
    """The match does not wait for it, so after each hand it moves on to the newest."""

    STYLESHEET = Path(__file__).with_suffix(".tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,q,v", "close", "report", tooltip="Stop the match, and print its report")
    ]

    def __init__(self, watched: WatchedMatch) -> None:
        self._watched = watched
        super().__init__(watched.match.plan.game.name, self._hands_so_far(), playing=True)
        self._graph = Picture(self._paint_graph, "graph")

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.stage
        yield Container(self._graph, self.feed, id="beside")
        yield from self.compose_bar()

    def on_mount(self) -> None:
        self.set_interval(REDRAW_S, self._catch_up)

    def _hands_so_far(self) -> HandList:
        return HandList(len(self._watched.glimpses), self._scenes_of)

    def _scenes_of(self, index: int) -> list[Scene]:
        number, history, _ = self._watched.glimpses[index]
        return scenes_of_text(HandText(str(number), 1, history), "match", number)

    def _catch_up(self) -> None:
        self.hand_list = self._hands_so_far()
        self._graph.redraw()
        self.header.redraw()

    def play_next(self, index: int) -> None:
        if not self._watched.is_running:
            self.open_hand((index + 1) % self.hand_list.hands)
        elif index < self.hand_list.hands - 1:
            self.open_hand(self.hand_list.hands - 1)

    def paint_corner(self, canvas: Canvas, scene: Scene) -> int:
        played, planned = self._watched.played, self._watched.match.hands
        where = f"{played:,} of {planned:,}" if self._watched.is_running else f"Over: {played:,} hands"
        return canvas.right(canvas.width - 1, 0, where, "dim") - 1

    def _paint_graph(self, canvas: Canvas) -> None:
        result, top = self._watched.result, 0
        names = self._watched.match.plan.names
        # A win rate waits for the first block to be scored.
        rates = [f"{describe_rate(bot, places=0)} bb/100" for bot in result["bots"]] or [""] * len(names)
        keys = [
            (f"{mark_of(canvas, mark)} {name}", rate, colour)
            for name, rate, (colour, mark) in zip(names, rates, LINES, strict=False)
        ]
        # Where rows are few the key gives way to the lines, and the built-in bots' part goes first.
        order = sorted(range(len(keys)), key=self._watched.match.plan.is_built_in)
        for name, rate, colour in (keys[bot] for bot in order[: canvas.height - _LEAST_GRAPH_ROWS]):
            edge = canvas.right(canvas.width - 2, top, rate, "dim")
            canvas.put(1, top, fit(name, edge - 2), colour)
            top += 1
        is_tall = canvas.height > 12 and not self._watched.is_running
        verdict = wrap(result["verdict"], canvas.width - 2)[:3] if is_tall else []
        draw_lines(canvas, _AXIS_WIDTH, top, canvas.height - top - len(verdict), self._watched.plot)
        for y, line in enumerate(verdict, start=canvas.height - len(verdict)):
            canvas.put(1, y, line, bold=True)
