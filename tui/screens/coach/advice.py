"""Drawing one verdict: its grade and reason, each move's worth, and a range that it assumed."""

from collections.abc import Mapping
from typing import NamedTuple

from bots.coach.grading.verdicts import AssumedRange, Option, Verdict, best_in, words_for
from tui.felt.canvas import Canvas, fit, wrap
from tui.felt.range_grid import NARROW, SIDE, Band, Cell, paint_grid
from tui.widgets.picture import Picture
from tui.words.coach import BASES, COLOURS, describe_cost, describe_hint, describe_move

# The columns of the grid at its narrowest, with a margin on each side.
PANEL_WIDTH = NARROW * SIDE + 2
_TEXT_WIDTH = 36
# From the lightest hands of a range to the heaviest: the colours of the text and the cell, and a mark.
_SHADES = (
    ("faint", "plate_low", " "),
    ("text", "plate", "."),
    ("button_text", "yes", "+"),
    ("inverse", "sky", "#"),
)


class Shown(NamedTuple):
    """A verdict, and whom its seats are."""

    verdict: Verdict
    names: Mapping[int, str]
    seat: int


class AdvicePanel(Picture):
    """It shows as much as it has room for: in a few rows, just the words."""

    def __init__(self) -> None:
        super().__init__(self._paint_advice, "advice", "panel")
        self.shown: Shown | None = None
        self._range = 0

    def show(self, shown: Shown | None) -> None:
        if shown != self.shown:
            self.shown, self._range = shown, 0
        self.redraw()

    def action_turn_range(self, steps: int) -> None:
        self._range += steps
        self.redraw()

    def _paint_advice(self, canvas: Canvas) -> None:
        if not self.shown:
            return
        verdict = self.shown.verdict
        is_beside = (
            bool(verdict["ranges"]) and canvas.width >= PANEL_WIDTH + _TEXT_WIDTH and canvas.height > SIDE
        )
        cell = max(NARROW, min(5, (canvas.width - 2 - _TEXT_WIDTH * is_beside) // SIDE))
        width = min(70, canvas.width - 3 - cell * SIDE - 1) if is_beside else canvas.width - 2
        y = _paint_words(canvas, width, verdict)
        if canvas.height - y <= len(verdict["options"]) + 1:
            if any(move["often"] for move in verdict["options"]):
                canvas.put(1, y, fit(f"The solution: {describe_hint(verdict)}", width), "dim")
            return
        y = _paint_moves(canvas, y + 1, min(width, 48), verdict)
        if is_beside:
            self._paint_range(canvas, width + 3, 0, cell)
        elif verdict["ranges"] and canvas.height > y + 1 + SIDE:
            self._paint_range(canvas, 1, y + 1, cell)

    def _paint_range(self, canvas: Canvas, x: int, y: int, cell: int) -> None:
        assert self.shown
        ranges = self.shown.verdict["ranges"]
        assumed, right = ranges[self._range % len(ranges)], x + cell * SIDE
        if len(ranges) > 1:
            canvas.clickable(x, y, cell * SIDE, SIDE + 1, "turn_range(1)")
            right = canvas.right(right, y, f"{self._range % len(ranges) + 1} of {len(ranges)}", "dim") - 1
        canvas.put(x, y, fit(_title_of(assumed, self.shown), right - x), "gold")
        cells = [_cell(canvas, int(weight)) for weight in assumed["weights"]]
        if (held := assumed["held"]) is not None:
            cells[held] = Cell([Band("inverse", "gold", 1)], "" if canvas.look.colours else "<")
        paint_grid(canvas, x, y + 1, cells, cell)
        _paint_key(canvas, x, y + SIDE + 1, assumed)


def _paint_key(canvas: Canvas, left: int, y: int, assumed: AssumedRange) -> None:
    lightest, heaviest = ("Left out", "raised") if assumed["seat"] is None else ("Unlikely", "likely")
    x = canvas.put(left, y, f"{lightest} ", "dim")
    for fg, bg, mark in _SHADES:
        x = canvas.put(x, y, "  " if canvas.look.colours else f"{mark} ", fg, bg)
    x = canvas.put(x, y, f" {heaviest}  ", "dim")
    if assumed["held"] is not None:
        canvas.put(x, y, " yours " if canvas.look.colours else "< yours", "inverse", "gold")
    canvas.put(left, y + 1, "Suited hands are above the pairs.", "dim")


def _title_of(assumed: AssumedRange, shown: Shown) -> str:
    if assumed["seat"] is None:
        return "The chart"
    if assumed["seat"] == shown.seat:
        return "Your range, as assumed"
    return f"Range assumed for {shown.names[assumed['seat']]}"


def _cell(canvas: Canvas, weight: int) -> Cell:
    fg, bg, mark = _SHADES[(weight + 2) // 3]
    if canvas.look.colours:
        return Cell([Band(fg, bg, 1)])
    return Cell([Band(fg, bg, 1)], mark, is_named=bool(weight))


def _paint_words(canvas: Canvas, width: int, verdict: Verdict) -> int:
    """Returns the next row."""
    if verdict["played"] is None:
        move = best_in(verdict) or verdict["options"][0]
        title, about = "Hint", describe_hint(verdict) if best_in(verdict) else "none"
    else:
        move = verdict["options"][verdict["played"]]
        title, about = move["grade"].capitalize(), describe_move(verdict, move)
    parts = [f"{title}: {about}", " · ".join(filter(None, (describe_cost(move), BASES[move["basis"]])))]
    heading = " · ".join(filter(None, parts))
    lines = [heading] if len(heading) <= width else [line for part in parts for line in wrap(part, width)]
    for y, line in enumerate([*lines, *wrap(move["why"], width)]):
        canvas.put(1, y, line, bold=y < len(lines))
    canvas.put(1, 0, f"{title}:", COLOURS[move["grade"]], bold=True)
    return y + 1


def _worth_listing(verdict: Verdict) -> list[tuple[int, Option]]:
    """Nobody needs telling not to fold when a check is free, unless they did."""
    is_free = any(each["kind"] == "check" for each in verdict["options"])
    moves = enumerate(verdict["options"]) if verdict["best"] is not None else ()
    listed = (
        (place, each)
        for place, each in moves
        if not (is_free and each["kind"] == "fold") or place == verdict["played"]
    )
    return sorted(listed, key=lambda pair: (pair[1]["kind"] != "fold", pair[1]["amount"]))


def _paint_moves(canvas: Canvas, top: int, width: int, verdict: Verdict) -> int:
    """Returns the next row."""
    moves, y = _worth_listing(verdict), top
    if any(move["often"] is not None for _, move in moves):
        canvas.right(1 + width - 11, y, "plays    bb", "dim")
        y += 1
    for place, move in moves:
        is_played = place == verdict["played"]
        edge = 1 + width - 11
        canvas.put(edge + 1, y, move["grade"], COLOURS[move["grade"]])
        if move["often"] is not None:
            edge = canvas.right(edge, y, f"{move['often']:4.0%} {_value_of(move):>5}")
        canvas.put(1, y, fit(f"{'›' if is_played else ' '}{words_for(move)}", edge - 1), bold=is_played)
        y += 1
    return y


def _value_of(move: Option) -> str:
    value = move["value_bb"] or 0
    return f"{value:+z,.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2}f}" if value else "0"
