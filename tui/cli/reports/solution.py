"""What was solved, on what assumptions, and how it came out."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bots.analysis.solver.betting import PLAYERS
from bots.analysis.solver.question import Question, in_percents
from tui.words.numbers import counted
from tui.words.solver import in_chips, name_move

if TYPE_CHECKING:
    from bots.analysis.solver.solver import Solver


def print_solution(
    question: Question, solver: "Solver", value: Sequence[float], exploitability: float, seconds: float
) -> None:
    from bots.analysis.solver.place import Place

    first, sizes = Place.first(solver), question.sizes
    print(f"{' '.join(question.board)}, pot {question.pot:,}, {question.stack:,} behind")
    print(f"Bets {in_percents(sizes.bets)}; raises {in_percents(sizes.raises)}\n")
    for player, name in enumerate(PLAYERS):
        hands = int((first.reach[player] > 0).sum())
        print(f"{name:6} expects {in_chips(value[player], question.pot)}, from {counted(hands, 'hand')}")
    print(f"\n{PLAYERS[0]} begins:")
    for move, share in zip(first.node.moves, first.strategy @ first.holdings(0), strict=True):
        print(f"  {name_move(move, first.node.betting):14}{share:6.1%}")
    effort = f"{solver.iterations:,} iterations in {seconds:,.2f} s"
    print(f"\nExploitable by {exploitability:.2g}% of the pot,\nafter {effort}.")
    print("It holds only for these ranges and sizes.")
