"""The standings, in 80 columns."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from bots.league.league import League
from bots.league.standings import Standing, Standings
from tui.cli.reports.league.words import describe_league, interval_of, key_to, mark_on, span_of
from tui.cli.reports.printing import is_narrow, new_console, new_table

_BAR, _LONGEST_NAME = 17, 24


def print_league(league: League, standings: Standings) -> None:
    console, lines = new_console(), standings.lines()
    console.print("\n".join(describe_league(league, standings)))
    console.print(_table(lines, is_narrow(console)))
    console.print("\n".join(key_to(lines)), style="dim")
    for stray in league.strays:
        console.print(stray, style="yellow")
    console.print(f"Report: {league.results.report}\nLogs:   {league.results.logs}", soft_wrap=True)


def _table(lines: Sequence[Standing], is_short: bool) -> Table:
    """A short one has no bars and no faults."""
    table = new_table("#", "Entry", "Per 100", "±", "", *([] if is_short else ["", "Faults"]), "Forfeits")
    table.columns[0].justify, table.columns[0].no_wrap = "right", True
    table.columns[1].justify, table.columns[1].no_wrap = "left", False
    for line in lines:
        name = Text(line["name"], no_wrap=True, overflow="ellipsis")
        name.truncate(_LONGEST_NAME)
        rate, margin = f"{line['per_100']:+z,.1f}", "?" if line["ci95"] is None else f"{line['ci95']:,.1f}"
        more = [] if is_short else [_bar(line, lines), _count(line["faults"])]
        mark = Text(mark_on(line), "yellow")
        table.add_row(str(line["rank"]), name, rate, margin, mark, *more, _count(line["forfeits"]))
    return table


def _count(count: int) -> Text:
    return Text(f"{count:,}", "red" if count else "dim")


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
