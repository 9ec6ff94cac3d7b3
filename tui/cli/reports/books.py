"""Nights and seasons, for a person to read."""

from collections.abc import Callable, Sequence

from rich.console import Console
from rich.text import Text

from table.protocol.books import NightPlayer, NightReply, NightReport, NightSummary, SeasonReply
from tui.cli.output import is_utf8
from tui.cli.reports.printing import COLOURS, new_console, new_table, print_plot
from tui.words.books import (
    corrected_by,
    corrections_in,
    describe_entry,
    describe_settling,
    describe_span,
    graphed,
    local_time,
)
from tui.words.numbers import amount, signed

_MARKS = "*o+x#@%&="


def print_nights(nights: Sequence[NightSummary]) -> None:
    for night in nights:
        print(f"{night['id']:>4}  {describe_span(night):30}  {night['title']}")
    if not nights:
        print("There has been no night yet.")


def print_night(found: NightReply, in_full: bool) -> None:
    """`in_full` lists every buy-in and cash-out, and not only the corrections."""
    night, console = found["night"], new_console()
    assert night
    console.print(Text.assemble((night["title"], "bold"), f" · night {night['id']} · {describe_span(night)}"))
    _print_results(console, night)
    names, points = graphed(found["graph"], None, len(_MARKS))
    if names:
        # Fine dots are clearer, where there are colours to tell the lines apart.
        in_dots = console.color_system is not None and not console.no_color and is_utf8()
        print_plot(console, points, "" if in_dots else _MARKS)
        keys = (
            (f"{'━━' if in_dots else mark} {name}   ", colour)
            for mark, name, colour in zip(_MARKS, names, COLOURS, strict=False)
        )
        console.print(Text.assemble(" " * 13, *keys, "\n"))
    print("To settle, in play chips:" if night["payments"] else "Everyone is even.")
    for payment in night["payments"]:
        print(f"  {describe_settling(payment)}")
    if entries := night["entries"] if in_full else corrections_in(night):
        print()
    for entry in entries:
        print(f"{local_time(entry['time']):%H:%M}  {describe_entry(entry)}")


def _print_results(console: Console, night: NightReport) -> None:
    added = corrected_by(night)
    columns: dict[str, Callable[[NightPlayer], str]] = {
        "Bought": lambda each: amount(each["bought"]),
        "Cashed": lambda each: amount(each["cashed"]),
    }
    if not night["ended"]:
        columns["On table"] = lambda each: amount(each["on_table"])
    if added:
        columns["Corrected"] = lambda each: signed(added[each["name"]])
    grid = new_table("", *columns, "Net")
    for each in night["players"]:
        grid.add_row(Text(each["name"]), *(cell(each) for cell in columns.values()), signed(each["net"]))
    if night["house_net"]:
        grid.add_row("House", *[""] * len(columns), signed(night["house_net"]))
    console.print(grid)


def print_season(season: SeasonReply) -> None:
    if not season["players"]:
        print("Nobody has played a night in that time.")
        return
    grid = new_table("", "Nights", "Net", "Best night", "Tournament wins")
    for each in season["players"]:
        figures = amount(each["nights"]), signed(each["net"]), signed(each["best_night"])
        grid.add_row(Text(each["name"]), *figures, amount(each["tournament_wins"]))
    if season["house_net"]:
        grid.add_row("House", "", signed(season["house_net"]))
    new_console().print(grid)
