"""A match's result, for a person to read."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bots.arena.match import Match
from bots.arena.terms import names_for
from bots.scoring.results import BotResult, BotTotals, FieldResult
from table.bot_names import is_file
from tui.cli.reports.leaks import print_leaks
from tui.cli.reports.printing import COLOURS, is_narrow, new_console, new_table, print_plot
from tui.words.numbers import counted, describe_rate, percent


def _print_faults(console: Console, bots: Sequence[BotTotals]) -> None:
    for bot in bots:
        if bot["faults"]:
            console.print(
                f"{bot['name']} had {counted(bot['faults'], 'fault')}. {bot['first_fault']}", style="red"
            )


def print_which_is_which(given: Sequence[str]) -> None:
    """Where different files have the same name, as two versions of a bot do."""
    stems = Counter(PurePath(bot).stem for bot in set(given) if is_file(bot))
    named = zip(names_for(given), given, strict=True)
    if twins := [f"{name} is {bot}" for name, bot in named if stems[PurePath(bot).stem] > 1]:
        new_console().print("; ".join(twins))


def print_match(match: Match) -> None:
    result, console = match.result(), new_console()
    if not (bots := result["bots"]):
        return
    unit, has_style = match.contest.unit, match.plan.game.measures_style
    console.print(f"{result['hands']:,} hands in {result['seconds']:.1f} s, seed {result['seed']}")
    console.print(_rates(bots, unit, has_style, is_narrow(console)))
    if has_style:
        print_leaks(console, [bots[index] for index in match.own_bots] or bots, match.terms.save)
    if match.tally.plot:
        console.print(f"{unit.capitalize()} won in all, as the match went on", style="dim")
        print_plot(console, match.tally.points, "123456789")
    console.print(f"\n{result['verdict']}", style="bold")
    _print_faults(console, bots)


def _rates(bots: Sequence[BotResult], unit: str, has_style: bool, only_rates: bool) -> Table:
    style = ("VPIP", "PFR", "Aggr") if has_style else ()
    more = () if only_rates else (*style, "ms each", "Faults")
    table = new_table("Bot", f"{unit.capitalize()} per 100, 95%", *more)
    for number, bot in enumerate(bots):
        shares = (bot["stats_vpip"], bot["stats_pfr"], bot["aggression"]) if has_style else ()
        more = (
            ()
            if only_rates
            else (*map(percent, shares), f"{bot['ms_per_decision']:.3f}", f"{bot['faults']:,}")
        )
        table.add_row(Text(f"{number + 1} {bot['name']}", COLOURS[number]), describe_rate(bot), *more)
    return table


def print_cross_table(result: FieldResult) -> None:
    console, bots = new_console(), result["bots"]
    console.print(
        f"{result['hands']:,} hands, seed {result['seed']}. Each row's win rate per 100 against each column."
    )
    table = new_table("", *(bot["name"] for bot in bots), "Average")
    for bot in bots:
        table.add_row(
            Text(bot["name"]),
            *(describe_rate(cell, between="\n") if cell else "" for cell in [*bot["against"], bot]),
        )
    console.print(table)
    _print_faults(console, bots)
