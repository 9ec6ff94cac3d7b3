"""Where a match's poker bots won and lost, for a person to read."""

import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from bots.scoring.results import BotResult
from tui.cli.reports.printing import is_narrow, new_table

KeyT = TypeVar("KeyT", bound=str)


def print_leaks(console: Console, bots: Sequence[BotResult], saved: Path | None) -> None:
    """The worst hands are the first bot's."""
    _print_rates(console, "Per 100 hands in each position", {bot["name"]: bot["by_position"] for bot in bots})
    _print_rates(
        console, "Per 100 hands, by how far each went", {bot["name"]: bot["by_street"] for bot in bots}
    )
    if worst := bots[0]["worst_hands"]:
        table = new_table("Hand", "Lost", "Held", "Board")
        table.collapse_padding = False
        table.columns[2].justify = table.columns[3].justify = "left"
        for each in worst:
            table.add_row(
                str(each["hand"]), f"{each['lost']:,.1f}", " ".join(each["cards"]), " ".join(each["board"])
            )
        command = shlex.join(["holecard", "replay", str(saved), "--hand", str(worst[0]["hand"])])
        again = f"To see one: {command}" if saved else "To replay them, add --save FILE."
        _print_under(console, f"The worst hands for {bots[0]['name']}. {again}", table)


def _print_rates(console: Console, title: str, by_bot: Mapping[str, Mapping[KeyT, float]]) -> None:
    table = new_table("", *(key.removesuffix("-blind").capitalize() for key in next(iter(by_bot.values()))))
    table.collapse_padding = is_narrow(console)
    for name, rates in by_bot.items():
        table.add_row(Text(name), *(f"{rate:+z,.0f}" for rate in rates.values()))
    _print_under(console, title, table)


def _print_under(console: Console, title: str, table: Table) -> None:
    table.show_edge, table.box = False, None
    console.print(title, style="dim")
    console.print(Padding(table, (0, 0, 1, 1), expand=False))
