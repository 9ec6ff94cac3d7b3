"""`holecard odds icm`: what each stack is worth in prize money."""

import json
import re
from itertools import takewhile
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from table.amounts import read_number
from table.errors import Refused
from table.games.poker import chops
from tui.cli import options as flags

# Each one more doubles the work.
MOST_PLAYERS = 16


class IcmCommand(TyperCommand):
    """Its prizes may be several words: `50, 30, 20`, or after the stacks `50 30 20`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if "--prizes" in args[:-1]:
            first = args.index("--prizes") + 1
            follows_stacks = sum(not word.startswith("-") for word in args[:first]) > 1
            more = list(takewhile(lambda word: not word.startswith("-"), args[first + 1 :]))
            while more and (follows_stacks or args[first].endswith((",", "/"))):
                args[first : first + 2] = [f"{args[first]} {more.pop(0)}"]
        return super().parse_args(ctx, args)


def icm(
    words: Annotated[list[str], typer.Argument(metavar="STACK...", help="Each player's chips.")],
    prizes: Annotated[str, typer.Option(metavar="A,B,C", help="The prizes, first place first.")],
    as_json: flags.Json = False,
) -> None:
    """What each stack is worth in prizes, by the Independent Chip Model.

    Example: holecard odds icm 5000 3000 2k --prizes 50,30,20
    """
    if not 2 <= len(words) <= MOST_PLAYERS:
        raise Refused(
            "bad_usage", f"Give 2 to {MOST_PLAYERS} stacks with spaces between, as in: 5000 3000 2000."
        )
    stacks = [read_number(word.removesuffix(","), unit="bb") for word in words]
    if not all(stacks):
        raise Refused("bad_usage", "Leave out anyone who has no chips, and their prize.")
    money = _prizes(prizes)
    worth = chops.icm(stacks, money)
    if as_json:
        print(json.dumps({"equity": worth}))
        return
    from tui.cli.reports.printing import new_console, new_table

    table = new_table("Stack", "Of chips", "Worth", "Of prizes")
    table.columns[0].justify = "right"
    places = 2 if sum(worth) >= 10 else 4
    for stack, each in zip(stacks, worth, strict=True):
        table.add_row(
            f"{stack:,.15g}", f"{stack / sum(stacks):.1%}", f"{each:,.{places}f}", f"{each / sum(worth):.1%}"
        )
    console = new_console()
    console.print(table)
    played_for = " / ".join(f"{prize:,.15g}" for prize in money[: len(stacks)])
    console.print(f"For prizes of {played_for}. The model leaves out skill, position and the blinds.")


def _prizes(text: str) -> list[float]:
    """With slashes or spaces between them, a comma can mark thousands."""
    parts = re.split(r"\s*/\s*|,?\s+" if re.search(r"[/\s]", text.strip()) else ",", text.strip(" ,"))
    money = [read_number(part.removesuffix("%")) for part in parts]
    if any(re.match(r"0\d", part) for part in parts) or money != sorted(money, reverse=True) or not money[0]:
        raise Refused("bad_usage", "Give the prizes from the largest down, as 1500,900,600 or 1,500/900/600.")
    return money
