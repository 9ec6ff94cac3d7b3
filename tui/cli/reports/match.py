"""A match's result, for a person to read."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any

from rich.console import Console
from rich.text import Text

from bots.arena.match import Match, names_for
from bots.arena.runners.block import CONTESTS
from bots.loader.find import is_file
from tui.cli.reports.printing import COLOURS, new_console, new_table, print_plot

_STYLE = {"vpip": "VPIP", "pfr": "PFR", "aggression": "Aggr"}


def _rate(cell: Any, between: str = " ") -> str:
    return f"{cell['per_100']:+.2f}{between}± " + ("?" if cell["ci95"] is None else f"{cell['ci95']:.2f}")


def _print_faults(console: Console, bots: list[Any]) -> None:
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
    unit, style = CONTESTS[match.plan.game.name].unit, [key for key in _STYLE if key in bots[0]]
    console.print(f"{result['hands']:,} hands in {result['seconds']:.1f} s, seed {result['seed']}")
    table = new_table(
        "Bot", f"{unit.capitalize()} per 100, 95%", *(_STYLE[key] for key in style), "ms each", "Faults"
    )
    for number, bot in enumerate(bots):
        shares = ["-" if bot[key] is None else f"{bot[key]:.0%}" for key in style]
        name = Text(f"{number + 1} {bot['name']}", COLOURS[number])
        table.add_row(name, _rate(bot), *shares, f"{bot['ms_per_decision']:.3f}", f"{bot['faults']:,}")
    console.print(table)
    points = [[hands, *winnings] for *winnings, hands in match.tally.plot]
    if points:
        console.print(f"{unit.capitalize()} won in all, as the match went on", style="dim")
        print_plot(console, [[0] * len(points[0]), *points], "123456789")
    console.print(f"\n{result['verdict']}", style="bold")
    _print_faults(console, bots)


def print_cross_table(result: dict[str, Any]) -> None:
    console, bots = new_console(), result["bots"]
    console.print(
        f"{result['hands']:,} hands, seed {result['seed']}. Each row's win rate per 100 against each column."
    )
    table = new_table("", *(bot["name"] for bot in bots), "Average")
    for bot in bots:
        table.add_row(
            Text(bot["name"]), *(_rate(cell, "\n") if cell else "" for cell in [*bot["against"], bot])
        )
    console.print(table)
    _print_faults(console, bots)
