"""A plot on a canvas, with its key and its axis."""

from collections.abc import Sequence

from rich.cells import cell_len

from tui.felt.canvas import Canvas
from tui.felt.plot import AXIS, plot

# Each line's colour, and its mark where there are no colours or no braille.
LINES = (
    ("gold", "*"), ("sky", "o"), ("good", "+"), ("bad", "x"), ("violet", "#"), ("teal", "@"), ("orange", "%"),
    ("text", "&"), ("dim", "="),
)  # fmt: skip
_TALLEST, _LEFT = 24, 10


def draw_graph(
    canvas: Canvas, x: int, names: Sequence[str], points: Sequence[Sequence[float]], foot: str
) -> None:
    """Its key starts on the top row, after column `x`. `foot` says what the bottom axis spans."""
    y = 0
    for name, (colour, mark) in zip(names, LINES, strict=False):
        key = f"{mark_of(canvas, mark)} {name}"
        x, y = (-2, y + 1) if x + 3 + cell_len(key) > canvas.width else (x, y)
        x = canvas.put(x + 3, y, key, colour)
    if (height := min(_TALLEST, canvas.height - y - 2)) < 3:
        return
    draw_lines(canvas, _LEFT, y + 1, height, [point[: len(names) + 1] for point in points])
    canvas.right(canvas.width - 2, y + height + 1, foot, "dim")


def draw_lines(
    canvas: Canvas,
    left: int,
    top: int,
    height: int,
    points: Sequence[Sequence[float]],
    lines: Sequence[tuple[str, str]] = LINES,
    as_shares: bool = False,
) -> None:
    """From column `left` to the canvas's edge, with the axis and its figures before that."""
    marks = "".join(mark for _, mark in lines) if _is_plain(canvas) else ""
    rows = plot(points, max(1, canvas.width - left - 2), height, marks, as_shares)
    for row, (label, cells) in enumerate(rows, start=top):
        canvas.right(left - 2, row, label, "dim")
        canvas.put(left - 1, row, "│", "faint")
        for column, (char, line) in enumerate(cells, start=left):
            canvas.put(column, row, char, "faint" if line == AXIS else lines[line][0])


def mark_of(canvas: Canvas, mark: str) -> str:
    """What stands for a line in a key."""
    return mark if _is_plain(canvas) else "━━"


def _is_plain(canvas: Canvas) -> bool:
    return canvas.look.ascii or not canvas.look.colours
