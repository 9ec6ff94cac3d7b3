"""Tables and plots for commands that print."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from tui.felt.plot import AXIS, plot

PLOT_ROWS = 12
COLOURS = ("cyan", "yellow", "magenta", "green", "red", "blue", "white", "bright_cyan", "bright_yellow")


def new_console() -> Console:
    # Names and faults are a user's text.
    return Console(markup=False, highlight=False, emoji=False)


def is_narrow(console: Console) -> bool:
    """Whether a table must keep to its main columns."""
    return console.width < 72


def new_table(*headings: str) -> Table:
    """Where it is too wide, the names give way and the figures do not."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if column else "left", no_wrap=bool(column))
    return table


def print_plot(console: Console, points: Sequence[Sequence[float]], marks: str) -> None:
    for label, cells in plot(points, max(10, min(console.width, 100) - 14), PLOT_ROWS, marks):
        marked = ((char, "dim" if line == AXIS else COLOURS[line]) for char, line in cells)
        console.print(Text.assemble(f"{label:>11} │", *marked))
