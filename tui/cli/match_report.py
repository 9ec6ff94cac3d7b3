"""A match's result, for a person to read."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bots.arena.block import CONTESTS
from bots.arena.match import Match

PLOT_ROWS = 12
_COLOURS = ("cyan", "yellow", "magenta", "green", "red", "blue", "white", "bright_cyan", "bright_yellow")
_STYLE = {"vpip": "VPIP", "pfr": "PFR", "aggression": "Aggr"}


def _console() -> Console:
    # Names and faults are a user's text.
    return Console(markup=False, highlight=False, emoji=False)


def _rate(cell: Any, between: str = " ") -> str:
    return f"{cell['per_100']:+.2f}{between}± " + ("?" if cell["ci95"] is None else f"{cell['ci95']:.2f}")


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if column else "left")
    return table


def _print_faults(console: Console, bots: list[Any]) -> None:
    for bot in bots:
        if bot["faults"]:
            console.print(f"{bot['name']} had {bot['faults']:,} faults. {bot['first_fault']}", style="red")


def print_match(match: Match) -> None:
    result, console = match.result(), _console()
    if not (bots := result["bots"]):
        return
    unit, style = CONTESTS[match.plan.game.name].unit, [key for key in _STYLE if key in bots[0]]
    console.print(f"{result['hands']:,} hands in {result['seconds']:.1f} s, seed {result['seed']}")
    table = _table(
        "Bot", f"{unit.capitalize()} per 100, 95%", *(_STYLE[key] for key in style), "ms each", "Faults"
    )
    for number, bot in enumerate(bots):
        shares = ["-" if bot[key] is None else f"{bot[key]:.0%}" for key in style]
        name = Text(f"{number + 1} {bot['name']}", _COLOURS[number])
        table.add_row(name, _rate(bot), *shares, f"{bot['ms_per_decision']:.3f}", f"{bot['faults']:,}")
    console.print(table)
    for line in _plot(match.tally.plot, min(console.width, 100) - 14):
        console.print(line)
    console.print(f"\n{result['verdict']}", style="bold")
    _print_faults(console, bots)


def _plot(points: list[list[float]], width: int) -> list[Text]:
    """Winnings so far, each bot drawn with its number."""
    values = [0.0, *(value for point in points for value in point[:-1])]
    top, span = max(values), (max(values) - min(values)) or 1

    def row_of(value: float) -> int:
        return round((top - value) / span * (PLOT_ROWS - 1))

    grid = [[("·" if row == row_of(0) else " ", "dim")] * width for row in range(PLOT_ROWS)]
    for *winnings, hands in points:
        for bot, value in enumerate(winnings):
            grid[row_of(value)][round(hands / points[-1][-1] * (width - 1))] = (str(bot + 1), _COLOURS[bot])
    labels = {0: f"{top:+,.0f}", PLOT_ROWS - 1: f"{top - span:+,.0f}", row_of(0): "0"}
    return [Text.assemble(f"{labels.get(row, ''):>11} │", *cells) for row, cells in enumerate(grid)]


def print_cross_table(result: dict[str, Any]) -> None:
    console, bots = _console(), result["bots"]
    console.print(
        f"{result['hands']:,} hands, seed {result['seed']}. Each row's win rate per 100 against each column."
    )
    table = _table("", *(bot["name"] for bot in bots), "Average")
    for bot in bots:
        table.add_row(
            Text(bot["name"]), *(_rate(cell, "\n") if cell else "" for cell in [*bot["against"], bot])
        )
    console.print(table)
    _print_faults(console, bots)
