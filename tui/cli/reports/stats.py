"""Statistics, for a person to read."""

from collections.abc import Sequence

from rich.text import Text

from table.histories.reader import HistoryReader
from table.protocol.history import HandFilter, PlayerStats
from table.text import name_key
from tui.cli.reports.printing import COLOURS, new_console, new_table, print_plot
from tui.words.statistics import figures, lines_of, section_of, sections

_MARKS = "*o"


def print_stats(history: HistoryReader, players: Sequence[PlayerStats], which: HandFilter) -> None:
    console = new_console()
    for title, rows in sections(players):
        console.print(title, style="bold")
        grid = new_table("", *figures(rows[0]))
        for player in rows:
            grid.add_row(
                Text(player["name"], overflow="ellipsis"), *(each.words for each in figures(player).values())
            )
        console.print(grid)
        for player in (each for each in rows if name_key(each["name"]) == name_key(history.viewer or "")):
            names = lines_of(player)
            points = history.winnings(which | section_of(player), player["name"])
            print_plot(console, [point[: len(names) + 1] for point in points], _MARKS)
            keys = (
                (f"   {mark} {name}", colour)
                for mark, name, colour in zip(_MARKS, names, COLOURS, strict=False)
            )
            console.print(Text.assemble(f"{'':13}{player['name']}", *keys, "\n"))
    if not history.viewer:
        console.print("For a plot of someone's winnings, add --name NAME.", style="dim")
