"""A solved tree, one decision at a time."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from bots.analysis.holes import KINDS
from bots.analysis.solver.betting import PLAYERS
from bots.analysis.solver.place import Place
from table.games.cards import DECK, Card
from tui.felt.canvas import Canvas
from tui.felt.range_grid import SIDE
from tui.screens.base import BaseScreen, TitleBar
from tui.screens.pages.help import HelpPage
from tui.screens.solver.panels import PICKED, paint_deal, paint_decision, paint_words
from tui.screens.solver.walk import Stop
from tui.widgets.key_bar import KeyBar
from tui.widgets.picture import Picture

GUIDE = """\
The grid is the range of the player to act. Pairs are on the diagonal, with suited hands above it. \
Each hand is coloured by how often it makes each move. Without colour, it has the number of its likeliest.

A value is the chips that a hand can expect from here on, so a fold is 0. Moves that a hand mixes are worth \
about the same.

It was solved for the two ranges and the bet sizes that you gave, and for nothing else. The corner says \
how much a rival who knew it could gain, in percent of the pot. Lines that are seldom played are solved less \
well.\
"""
# A line is rare if its chance is under this many times the exploitability, which could then all lie in it.
RARE_LINE = 5


class SolverScreen(BaseScreen):
    """It starts at `first`, and keeps the way back."""

    DEFAULT_CSS = "SolverScreen > Picture { height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "play(0)", "move", key_display="1-9", tooltip="Play the move with that number"),
        *(Binding(str((move + 1) % 10), f"play({move})", show=False) for move in range(1, 10)),
        Binding("enter", "deal", "deal", tooltip="Deal the selected card"),
        Binding("right,l", "step(1, 0)", "select", key_display="←↑↓→", tooltip="Select a hand or a card"),
        Binding("left,h", "step(-1, 0)", show=False),
        Binding("up,k", "step(0, -1)", show=False),
        Binding("down,j", "step(0, 1)", show=False),
        Binding("tab", "next_hole(1)", "suits", tooltip="Go through the selected hand's suits"),
        Binding("shift+tab", "next_hole(-1)", show=False),
        Binding("b,backspace,escape", "back", "back", tooltip="Take back a move or a card; also Backspace"),
        Binding("home", "to_start", "Go back to the start", show=False),
        Binding("question_mark", "help", "help"),
        Binding("q", "close", "quit"),
    ]

    def __init__(self, first: Place, exploitability: float) -> None:
        super().__init__()
        self._stops, self._exploitability = [Stop(first)], exploitability
        self._title, self._picture = TitleBar("Solver"), Picture(self._paint, bg="panel")
        # What is selected: a place in `KINDS` and perhaps one hole of it, and at a deal a place in `PICKED`.
        self._kind = next((kind for kind, hands in enumerate(self._stop.kinds) if hands), 0)
        self._hole: int | None = None
        self._card = 0

    @property
    def _stop(self) -> Stop:
        return self._stops[-1]

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._picture
        yield KeyBar()

    def on_mount(self) -> None:
        self._go_to(self._stops)

    def _go_to(self, stops: list[Stop]) -> None:
        self._stops, self._hole = stops, None
        board = self.holecard.look.cards([DECK[card] for card in self._stop.place.cards])
        self._title.show(board, f"{self._exploitability:.2g}% exploitable")
        self._picture.redraw()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        stop = self._stop
        return {
            "play": stop.is_decision,
            "next_hole": stop.is_decision,
            "deal": stop.is_deal,
            "step": stop.is_decision or stop.is_deal,
        }.get(action, True)

    def action_play(self, move: int) -> None:
        if move < len(self._stop.place.node.moves):
            self._go_to([*self._stops, self._stop.after(move)])

    def action_deal(self, card: Card | None = None) -> None:
        if DECK.index(card := card or PICKED[self._card]) not in self._stop.place.cards:
            self._card = PICKED.index(card)
            self._go_to([*self._stops, self._stop.dealt(card)])

    def action_back(self) -> None:
        self._go_to(self._stops[:-1] or self._stops)

    def action_to_start(self) -> None:
        self._go_to(self._stops[:1])

    def action_step(self, right: int, down: int) -> None:
        if self._stop.is_deal:
            self._card = _stepped(self._card, right, down, len(PICKED))
            self._picture.redraw()
        else:
            self.action_point_at(_stepped(self._kind, right, down, len(KINDS)))

    def action_point_at(self, kind: int) -> None:
        self._kind = kind
        self.action_show_hole(None)

    def action_next_hole(self, by: int) -> None:
        holes = [None, *self._stop.holes_of(self._kind).tolist()]
        self.action_show_hole(holes[(holes.index(self._hole) + by) % len(holes)])

    def action_show_hole(self, hole: int | None) -> None:
        self._hole = hole
        self._picture.redraw()

    def action_help(self) -> None:
        self.app.push_screen(HelpPage({"The solver": self.BINDINGS}, Text(GUIDE)))

    def _paint(self, canvas: Canvas) -> None:
        stop = self._stop
        steps = (each.step for each in self._stops[1:])
        line = ", ".join(canvas.look.card(step) if step in DECK else step for step in steps) or "The start"
        room = canvas.width - 2
        canvas.put(1, 0, line if len(line) <= room else f"…{line[1 - room :]}", "dim")
        top = paint_words(canvas, 1, _how_it_stands(stop, self._exploitability))
        if stop.is_decision:
            paint_decision(canvas, top + (canvas.height > 24), stop, self._kind, self._hole)
        elif stop.is_deal:
            paint_deal(canvas, top + 1, stop, PICKED[self._card])


def _stepped(place: int, right: int, down: int, count: int) -> int:
    """In rows of `SIDE`, and round at the edges."""
    row, column = divmod(place, SIDE)
    return (row + down) % (count // SIDE) * SIDE + (column + right) % SIDE


def _how_it_stands(stop: Stop, exploitability: float) -> str:
    node, betting = stop.place.node, stop.place.node.betting
    pot, player = betting.pot + sum(betting.bets), PLAYERS[betting.actor]
    if stop.is_decision:
        is_rare = bool(stop.step) and 100 * stop.place.how_often < RARE_LINE * exploitability
        rare = " A rare line: figures are rough." if is_rare else ""
        behind = betting.stack - betting.bets[betting.actor]
        return f"{player} to act, with {behind:,} behind. Pot {pot:,}.{rare}"
    if stop.is_deal:
        return f"Pot {pot:,}. Pick the {'turn' if betting.board_size == 3 else 'river'}."
    if node.kind == "fold":
        return f"{player} takes the pot of {betting.pot + 2 * min(betting.bets):,}."
    return f"{'Showdown' if node.kind == 'showdown' else 'All-in'}, for a pot of {pot:,}."
