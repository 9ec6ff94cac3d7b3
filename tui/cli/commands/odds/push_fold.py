"""`holecard odds push-fold`: heads-up charts for going all-in and for calling."""

import json
from typing import Annotated

import typer

from table.amounts import read_number
from table.errors import Refused
from tui.cli import options as flags

DEEPEST = 1000
# Past about this many big blinds, limps and small raises matter.
_SHORT = 15


def push_fold(
    depth: Annotated[
        str,
        typer.Argument(metavar="STACK", help="The shorter stack, in big blinds, before anything is posted."),
    ],
    each_ante: Annotated[
        str, typer.Option("--ante", metavar="BB", help="From each player, such as 0.125.")
    ] = "0",
    as_json: flags.Json = False,
) -> None:
    """Heads-up: which hands go all-in from the small blind, and which call.

    Example: holecard odds push-fold 10 --ante 0.125
    """
    from bots.analysis.holes import KINDS
    from bots.analysis.odds.push_fold import share_of_hands, solve_push_fold
    from tui.cli.reports.printing import new_console
    from tui.cli.reports.ranges import TitledRange, print_ranges

    stack, ante = read_number(depth, unit="bb"), read_number(each_ante, unit="bb")
    if not 0 < stack <= DEEPEST:
        raise Refused("bad_usage", f"Give the stack in big blinds: above 0, and at most {DEEPEST:,}.")
    if ante >= stack:
        raise Refused(
            "bad_usage", "The ante would take the whole stack. Give it in big blinds, such as 0.125."
        )
    solved = solve_push_fold(stack, ante)
    pushed, called = share_of_hands(solved.push), share_of_hands(solved.call)
    if as_json:
        answer = {
            "stack": stack,
            "ante": ante,
            "push": dict(zip(KINDS, solved.push.tolist(), strict=True)),
            "call": dict(zip(KINDS, solved.call.tolist(), strict=True)),
            "push_share": pushed,
            "call_share": called,
            "value_bb": solved.value,
            "exploitability_bb": solved.exploitability,
        }
        print(json.dumps(answer))
        return
    console = new_console()
    pushing = TitledRange(f"Small blind pushes {pushed:.1%}", solved.push)
    print_ranges(console, [pushing, TitledRange(f"Big blind calls {called:.1%}", solved.call)])
    for verb, held in (("Push", solved.push), ("Call", solved.call)):
        if mixed := [f"{kind} {often:.1%}" for kind, often in zip(KINDS, held, strict=True) if 0 < often < 1]:
            console.print(f"{verb} in part: {', '.join(mixed)}.")
    antes = f"an ante of {ante:g}" if ante else "no ante"
    console.print(
        f"Solved for {stack:g} big blinds and {antes}, counting only chips,"
        f" where the small blind must go all-in or fold. It {'loses' if solved.value < 0 else 'wins'}"
        f" {100 * abs(solved.value):.2f} big blinds per 100 hands."
        f" A best response would gain {100 * solved.exploitability:.4f} per 100."
    )
    if stack > _SHORT:
        console.print("This deep, limps and small raises do better than these charts.")
