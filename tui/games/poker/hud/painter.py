"""Drawing each rival's figures and the viewer's note on them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.geometry import Region

from table.games.poker.shapes import cards_seen
from table.games.stats import Habit
from table.protocol.history import PlayerStats
from table.protocol.snapshot import SeatState
from tui.felt.canvas import Canvas, fit
from tui.games.poker.hud.lines import free_lines, region_of
from tui.games.poker.layout import Line, PokerLayout
from tui.games.poker.narration import PokerScene
from tui.words.statistics import is_doubtful

NOTE_MARK = "✎"
_LETTERS: Mapping[Habit, str] = {"vpip": "V", "pfr": "P", "aggression": "A"}
# From this width, each figure has its letter.
_LETTERED_FROM = 21
# Where a seat is one line: the column at which its bet has ended, and the width of its figures.
_LIST_ENDS, _IN_A_LIST = 62, 15


class Hud:
    """The figures and the notes, each by name. A tap on a rival runs the screen's action `rivals`."""

    def __init__(self) -> None:
        self.shows_figures = False
        self.figures: Mapping[str, PlayerStats] = {}
        self.notes: Mapping[str, str] = {}
        # Whether the table, as it was last drawn, had room for any figures.
        self.fits = True
        self._placed_for: object = None
        self._lines: Mapping[int, Sequence[Line]] = {}

    def paint(self, canvas: Canvas, scene: PokerScene, layout: PokerLayout) -> None:
        self.fits = True
        players = scene.hand["players"] if scene.has_hand else ()
        shown = [region_of(layout.places[each["seat"]].shown) for each in players if cards_seen(each)]
        for seat in _rivals_in(scene):
            self._mark(canvas, seat, layout.places[seat["seat"]].plate, height=2)
            if not (drawings := self._drawings_for(seat["name"])):
                continue
            for line, draw in zip(
                self._lines_in(canvas, scene, layout)[seat["seat"]], drawings, strict=False
            ):
                if not any(map(Region(*line, 1).overlaps, shown)):
                    canvas.fill(*line, 1, "panel")
                    canvas.clickable(*line, 1, _opening(seat))
                    draw(canvas, line)

    def paint_in_list(self, canvas: Canvas, scene: PokerScene, rows: Mapping[int, int]) -> None:
        """Where each seat is only a line. `rows` are by seat."""
        self.fits = canvas.width >= _LIST_ENDS + _IN_A_LIST
        for seat in (each for each in _rivals_in(scene) if each["seat"] in rows):
            y = rows[seat["seat"]]
            self._mark(canvas, seat, Line(0, y, canvas.width), height=1)
            if self.shows_figures and self.fits:
                _draw_figures(self.figures.get(seat["name"]), canvas, Line(_LIST_ENDS, y, _IN_A_LIST))

    def _drawings_for(self, name: str) -> list[Callable[[Canvas, Line], None]]:
        drawings: list[Callable[[Canvas, Line], None]] = []
        if self.shows_figures:
            drawings.append(partial(_draw_figures, self.figures.get(name)))
        if name in self.notes:
            drawings.append(partial(_draw_note, self.notes[name]))
        return drawings

    def _lines_in(
        self, canvas: Canvas, scene: PokerScene, layout: PokerLayout
    ) -> Mapping[int, Sequence[Line]]:
        """Kept from frame to frame."""
        wanted = layout, (canvas.width, canvas.height), scene.me["seat"] if scene.me else None
        if wanted != self._placed_for:
            self._placed_for, self._lines = wanted, free_lines(*wanted)
        return self._lines

    def _mark(self, canvas: Canvas, seat: SeatState, plate: Line, height: int) -> None:
        canvas.clickable(*plate, height, _opening(seat))
        if seat["name"] in self.notes:
            canvas.put(plate.x, plate.y, NOTE_MARK, "inverse", "violet", bold=True)


def _rivals_in(scene: PokerScene) -> list[SeatState]:
    return [seat for number, seat in scene.seats.items() if not scene.is_me(number)]


def _opening(seat: SeatState) -> str:
    return f"screen.rivals({seat['seat']})"


def _draw_note(note: str, canvas: Canvas, line: Line) -> None:
    canvas.put(line.x + 1, line.y, fit(note, line.width - 1), "violet")


def _draw_figures(player: PlayerStats | None, canvas: Canvas, line: Line) -> None:
    """As '24/18/45  132h'. One from few chances is grey, and a ? follows."""
    x, y, width = line
    if not player:
        canvas.put(x + 1, y, "no stats", "dim")
        return
    is_lettered = width >= _LETTERED_FROM
    words = [_in_percent(player[habit]) for habit in _LETTERS]
    if is_lettered:
        words = [letter + each for letter, each in zip(_LETTERS.values(), words, strict=True)]
    doubts = [is_doubtful(player, habit) for habit in _LETTERS]
    hands = f"{player['hands']}h" if player["hands"] < 1000 else f"{player['hands'] // 1000}kh"
    spare = width - len("/".join(words)) - any(doubts) - len(hands)
    end = x + (spare > 2)
    for place, (each, is_in_doubt) in enumerate(zip(words, doubts, strict=True)):
        end = canvas.put(end, y, (" " if is_lettered else "/") if place else "", "faint")
        end = canvas.put(end, y, each, "dim" if is_in_doubt else "teal", bold=not is_in_doubt)
    canvas.put(end, y, "?" if any(doubts) else "", "dim")
    if spare >= (not any(doubts)):
        canvas.right(x + width - (spare > 2), y, hands, "dim")


def _in_percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.0f}"
