"""A match's result, for a person to read."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath
from typing import cast

from rich.console import Console
from rich.text import Text

from bots.arena.match import Match
from bots.arena.terms import names_for
from bots.scoring.results import BotResult, BotTotals, FieldResult
from table.bot_names import is_file
from tui.cli.reports.printing import COLOURS, new_console, new_table, print_plot
from tui.words.numbers import describe_rate, percent

_SHORT = {"small-blind": "small", "big-blind": "big"}


def _print_faults(console: Console, bots: Sequence[BotTotals]) -> None:
    for bot in bots:
        if bot["faults"]:
            console.print(f"{bot['name']} had {bot['faults']:,} faults. {bot['first_fault']}", style="red")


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
    table = new_table(
        "Bot",
        f"{unit.capitalize()} per 100, 95%",
        *(("VPIP", "PFR", "Aggr") if has_style else ()),
        "ms each",
        "Faults",
    )
    for number, bot in enumerate(bots):
        shares = map(percent, (bot["stats_vpip"], bot["stats_pfr"], bot["aggression"])) if has_style else ()
        name = Text(f"{number + 1} {bot['name']}", COLOURS[number])
        table.add_row(
            name, describe_rate(bot), *shares, f"{bot['ms_per_decision']:.3f}", f"{bot['faults']:,}"
        )
    console.print(table)
    if has_style:
        _print_leaks(console, [bots[index] for index in match.own_bots] or bots, match.terms.save)
    if match.tally.plot:
        console.print(f"{unit.capitalize()} won in all, as the match went on", style="dim")
        print_plot(console, match.tally.points, "123456789")
    console.print(f"\n{result['verdict']}", style="bold")
    _print_faults(console, bots)


def _print_leaks(console: Console, bots: Sequence[BotResult], saved: Path | None) -> None:
    """Of the user's own bots, if any played."""
    for heading, key in (
        ("Per 100 in each position", "by_position"),
        ("Per 100, by where its hand ended", "by_street"),
    ):
        rows = [(bot["name"], cast(Mapping[str, float], bot.get(key))) for bot in bots]
        table = new_table(heading, *(_SHORT.get(each, each).capitalize() for each in rows[0][1]))
        for name, rates in rows:
            table.add_row(Text(name), *(f"{rate:+z,.0f}" for rate in rates.values()))
        console.print(table)
    if worst := bots[0]["worst_hands"]:
        table = new_table(f"Worst for {bots[0]['name']}", "Lost", "Held", "Board")
        for each in worst:
            table.add_row(
                f"Hand {each['hand']}", f"{each['lost']:,.1f}", *map(" ".join, (each["cards"], each["board"]))
            )
        console.print(table)
        again = f"holecard replay {saved} shows them." if saved else "To replay them, add --save FILE."
        console.print(f"{again}\n", style="dim")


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
