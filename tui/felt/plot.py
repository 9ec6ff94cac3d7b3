"""Winnings over time, as lines of braille dots or of plain marks."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
AXIS = -1


class PlotRow(NamedTuple):
    """One row of a plot, with the figure on its axis."""

    label: str
    # Each is a character, and the line it belongs to or `AXIS`.
    cells: list[tuple[str, int]]


def plot(
    points: Sequence[Sequence[float]], width: int, height: int, marks: str = "", as_shares: bool = False
) -> list[PlotRow]:
    """A point is its place along the bottom, then a value for each line. The first line is drawn on top.

    Its axis is at 0, or for shares at 100%.
    """
    across, down = (1, 1) if marks else (2, 4)
    axis = float(as_shares)
    values = [axis, *(value for point in points for value in point[1:])]
    top, span = max(values), (max(values) - min(values)) or 1

    def y_of(value: float) -> int:
        return round((top - value) / span * (height * down - 1))

    zero = y_of(axis) // down
    grid = [[("·" if row == zero else " ", AXIS)] * width for row in range(height)]
    xs = [round(point[0] / (points[-1][0] or 1) * (width * across - 1)) for point in points]
    for line in reversed(range(len(points[0]) - 1 if points else 0)):
        for (x, y), (to_x, to_y) in pairwise(
            zip(xs, (y_of(point[line + 1]) for point in points), strict=True)
        ):
            steps = max(1, to_x - x, abs(to_y - y))
            for step in range(steps + 1):
                row, dot_y = divmod(y + round((to_y - y) * step / steps), down)
                column, dot_x = divmod(x + round((to_x - x) * step / steps), across)
                char, owner = grid[row][column]
                dots = (ord(char) if owner == line else 0x2800) | _DOTS[dot_y][dot_x]
                grid[row][column] = (marks[line] if marks else chr(dots), line)
    # A few dollars need their cents.
    places = 2 if span < 10 and (top % 1 or span % 1) else 0
    labels = {0: f"{top:+,.{places}f}", height - 1: f"{top - span:+,.{places}f}", zero: "0"}
    if as_shares:
        labels = {height - 1: f"{top - span:.0%}", 0: f"{top:.0%}"}
    return [PlotRow(labels.get(row, ""), cells) for row, cells in enumerate(grid)]
