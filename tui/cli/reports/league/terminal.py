"""The standings, in 80 columns."""

from collections.abc import Sequence

from rich.text import Text

from bots.league.league import League
from bots.league.standings import Standing, Standings
from tui.cli.reports.league.words import KEY, TOO_CLOSE, describe_league, interval_of, span_of
from tui.cli.reports.printing import new_console, new_table
from tui.words.numbers import describe_rate

_BAR, _LONGEST_NAME = 19, 24
# A narrower window has no room for the bars.
_BARS_FROM = 80


def print_league(league: League, standings: Standings) -> None:
    console, lines = new_console(), standings.lines()
    console.print("\n".join(describe_league(league, standings)))
    has_bars = console.width >= _BARS_FROM
    table = new_table("#", "Entry", "Per 100", "", *[""] * has_bars, "Faults", "Forfeits")
    table.columns[0].justify, table.columns[0].no_wrap = "right", True
    table.columns[1].justify, table.columns[1].no_wrap = "left", False
    for line in lines:
        name = Text(line["name"], no_wrap=True, overflow="ellipsis")
        name.truncate(_LONGEST_NAME)
        rate = describe_rate(line, places=1)
        widest = max(len(describe_rate(each, places=1).partition("±")[2]) for each in lines)
        table.add_row(
            str(line["rank"]),
            name,
            rate + " " * (widest - len(rate.partition("±")[2])),
            Text("" if line["clear_of_next"] else TOO_CLOSE, "yellow"),
            *[_bar(line, lines)] * has_bars,
            *(Text(f"{count:,}", "red" if count else "dim") for count in (line["faults"], line["forfeits"])),
        )
    console.print(table)
    console.print(KEY, style="dim")
    console.print(f"Report: {league.results.report}", soft_wrap=True)
    console.print(f"Logs:   {league.results.logs}", soft_wrap=True)


def _bar(line: Standing, lines: Sequence[Standing]) -> Text:
    """Its interval, on a scale that all share. A dot marks zero."""
    least, most = span_of(lines)

    def cell(rate: float) -> int:
        return round((rate - least) / (most - least) * (_BAR - 1))

    low, high = map(cell, interval_of(line))
    cells = ["─" if low <= at <= high else "·" if at == cell(0) else " " for at in range(_BAR)]
    cells[cell(line["per_100"])] = "o"
    # Or the table would take the spaces at its end for padding.
    return Text("".join(cells), "green" if line["per_100"] > 0 else "red", justify="left")
