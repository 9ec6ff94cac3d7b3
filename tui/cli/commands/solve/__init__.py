"""`holecard solve`: a flop, turn or river between two ranges."""

import json
import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tui.cli import options as flags

if TYPE_CHECKING:
    from bots.analysis.solver.solver import Solver


def solve(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="BOARD FIRST SECOND",
            help="A flop, turn or river; the range of the player who acts first; and the other's.",
        ),
    ],
    pot: Annotated[str, typer.Option(metavar="CHIPS", help="What is in the middle.")] = "100",
    stack: Annotated[str, typer.Option(metavar="CHIPS", help="What each player has behind.")] = "400",
    bets: Annotated[
        str, typer.Option(metavar="PERCENTS", help="The bets allowed, as percents of the pot or all-in.")
    ] = "50,100",
    raises: Annotated[
        str, typer.Option(metavar="PERCENTS", help="Likewise, of the pot after a call; or none.")
    ] = "all-in",
    until: Annotated[
        str, typer.Option(metavar="PERCENT", help="Stop at this exploitability, in percent of the pot.")
    ] = "0.5",
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, help="Cores to use. Default: all.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Solve a flop, turn or river between two ranges, and walk through the result.

    Example: holecard solve Qs8h3d2c 99+,AT+,KQ,A5s JJ-44,AQ,KQ,JTs,T9s --pot 200 --stack 600
    """
    from tui.cli.commands.solve.running import run_solver
    from tui.cli.commands.solve.typed import read_question, read_until
    from tui.cli.reports.solution import print_solution

    question, target = read_question(words, pot, stack, bets, raises), read_until(until)
    solver, solved = run_solver(question, target, jobs or os.cpu_count() or 1)
    if as_json:
        print(json.dumps(solved))
    else:
        if sys.stdin.isatty() and sys.stdout.isatty():
            _browse(solver, solved["exploitability_percent"])
        print_solution(question, solver, solved["value"], solved["exploitability_percent"], solved["seconds"])
    if solved["exploitability_percent"] > target:
        print(f"It stopped before it reached {target:g}% of the pot.", file=sys.stderr)
        raise typer.Exit(1)


def _browse(solver: "Solver", exploitability: float) -> None:
    from bots.analysis.solver.place import Place
    from table.storage.folder import RoomFolder
    from tui.cli.launch import LookFlags, prepare_screen, show_screen
    from tui.screens.solver.screen import SolverScreen

    folder = RoomFolder()
    preferences = prepare_screen(folder, LookFlags())
    if show_screen(lambda: SolverScreen(Place.first(solver), exploitability), folder, preferences):
        raise typer.Exit(1)
