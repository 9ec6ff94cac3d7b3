"""What `pro` solves for one decision, and for how long. It counts work, not time, so that a seed repeats."""

from collections.abc import Sequence

from bots.analysis.holes import Array
from bots.analysis.solver.betting import ALL_IN, Betting, Move, Sizes, grow
from bots.analysis.solver.place import Place
from bots.analysis.solver.solver import Solver
from bots.analysis.solver.spot import Spot

TURN, RIVER = 4, 5
# By the street that is being played, and then by street. From the turn, the river need only be a sketch.
SIZES = {
    TURN: {TURN: Sizes((45, 110), (80,), most_raises=1), RIVER: Sizes((50, 130))},
    RIVER: {RIVER: Sizes((33, 75, 150, 300), (70, 200), most_raises=2)},
}
# It may raise all-in only where that is no more than so many pots.
SHOVES_UP_TO = 5
# A bet of more than this share of what is left is all-in in all but name.
COMMITS = 0.7
# At `USUAL_POT` big blinds. They grow with the root of the pot, as errors in a large one cost more.
ITERATIONS = {TURN: 40, RIVER: 150}
USUAL_POT = 8
# The most iterations times cells, which is what holds a decision to its time.
MOST_WORK = {TURN: 20_000_000, RIVER: 3_000_000}


def solve(
    board: Sequence[int], ranges: Sequence[Array], betting: Betting, made: Move | None, big_blind: int
) -> Place:
    """From here to the end of the hand. `made` is a bet or raise that the player to act is known to make."""
    street = len(board)
    solver = Solver(Spot(board, ranges, grow(betting, sizes_for(betting, made, big_blind), made)))
    wanted = ITERATIONS[street] * (_pot(betting, made) / big_blind / USUAL_POT) ** 0.5
    solver.iterate(int(min(wanted, MOST_WORK[street] / sum(solver.spot.cells))) + 1)
    return Place.first(solver)


def sizes_for(betting: Betting, made: Move | None, big_blind: int) -> dict[int, Sizes]:
    street = betting.board_size
    sizes = {each: usual._replace(least=big_blind, commits=COMMITS) for each, usual in SIZES[street].items()}
    if betting.stack <= SHOVES_UP_TO * _pot(betting, made):
        sizes[street] = sizes[street]._replace(raises=(*sizes[street].raises, ALL_IN))
    return sizes


def _pot(betting: Betting, made: Move | None) -> int:
    """Once the last bet has been called."""
    return betting.pot + 2 * (made.total if made else max(betting.bets))
