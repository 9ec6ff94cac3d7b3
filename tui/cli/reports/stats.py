"""Statistics, for a person to read."""

from collections.abc import Callable, Sequence

from rich.columns import Columns
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from table.histories.reader import History
from table.protocol.history import ROOM_CHIPS, HandFilter, PlayerStats
from table.text import name_key
from tui.cli.reports.printing import COLOURS, new_console, new_table, print_plot
from tui.words.statistics import (
    Figure,
    in_whole_units,
    later_figures,
    lines_of,
    main_figures,
    position_rows,
    section_of,
    sections,
)

_MARKS = "*o+x"
# Imports can make many sections, some of a hand or two.
_WORTH_A_PLOT = 10


def print_stats(history: History, players: Sequence[PlayerStats], which: HandFilter) -> None:
    console = new_console()
    for title, rows, has_more in sections(players, (history.viewer, which.get("player"))):
        console.print(title, style="bold")
        console.print(_table_of(rows, main_figures))
        if later_figures(rows[0]):
            console.print(_table_of(rows, later_figures))
        if has_more:
            console.print("Those seen less often are left out. --player finds any of them.\n", style="dim")
        for player in (each for each in rows if name_key(each["name"]) == name_key(history.viewer or "")):
            if player["currency"] != ROOM_CHIPS and player["hands"] < _WORTH_A_PLOT:
                continue
            if "by_position" in player:
                console.print(_positions_of(player))
            _print_winnings(console, player, history.winnings(which | section_of(player), player["name"]))
    if not history.viewer:
        console.print("For someone's results by position and a plot, add --name NAME.", style="dim")


def _table_of(players: Sequence[PlayerStats], figures: Callable[[PlayerStats], dict[str, Figure]]) -> Table:
    table = new_table("", *figures(players[0]))
    for player in players:
        table.add_row(
            Text(player["name"], overflow="ellipsis"), *(each.words for each in figures(player).values())
        )
    return table


def _positions_of(player: PlayerStats) -> Table:
    (_, *headings), *rows = position_rows(player)
    table = new_table(player["name"], *headings)
    for row in rows:
        table.add_row(*row)
    return table


def _print_winnings(console: Console, player: PlayerStats, points: Sequence[Sequence[float]]) -> None:
    names = lines_of(player)
    console.print(f"{'':13}{player['name']}")
    print_plot(console, [point[: len(names) + 1] for point in in_whole_units(player, points)], _MARKS)
    keys = [
        Text(f"{mark} {name}", colour) for mark, name, colour in zip(_MARKS, names, COLOURS, strict=False)
    ]
    console.print(Padding(Columns(keys, padding=(0, 3)), (0, 0, 1, 13), expand=False))
