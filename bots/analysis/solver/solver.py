"""Running the kernel over a spot, measuring how near it has come, and reading what it has learnt."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import chain
from math import ceil, inf, prod
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLES, Array
from bots.analysis.solver.betting import Betting, Node, Sizes, grow
from bots.analysis.solver.boards import Board
from bots.analysis.solver.kernel.passes import visit
from bots.analysis.solver.kernel.state import LEARN, PLAY, RESPOND, Bench, Learnt, Pass, new_bench, zeros
from bots.analysis.solver.layout.shapes import FIRST_ROW, LANES
from bots.analysis.solver.spot import Spot
from table.games.poker.variants import BOARD_SIZE

# With fewer cells than this to work on, a thread loses more in waiting for others than it saves.
CELLS_IN_A_SHARE = 20_000
# The numbers of shares that divide evenly among the usual numbers of cores.
SHARES = (2, 4, 8, 12, 24, 48)


class Progress(NamedTuple):
    """How far a solve has come."""

    iterations: int
    # As last measured: what best responses would gain, on average, in percent of the pot.
    exploitability: float


class Solver:
    """Two strategies for a spot, which get better with every iteration."""

    def __init__(self, spot: Spot, jobs: int = 1) -> None:
        self.spot, self.iterations = spot, 0
        self._sides = spot.lay_out()
        self._learnt = [Learnt(zeros(cells), zeros(cells)) for cells in spot.cells]
        self._numbers = {board: number for number, board in enumerate(chain(*spot.streets))}
        [first] = spot.streets[0]
        self._weights = [spot.ranges[player][self._holes(first, player)] for player in (0, 1)]
        self._steps = np.array(self._steps_through(first), np.int32)
        # The next cards are divided into shares, in the same way for any `jobs`, so that sums round alike.
        cards = [self._steps_through(board) for board in first.children.values()]
        shares = min(len(cards), sum(spot.cells) // CELLS_IN_A_SHARE)
        shares = max(count for count in SHARES if count <= shares) if shares > 1 else 0
        self._shares = [np.fromiter(chain(*cards[share::shares]), np.int32) for share in range(shares)]
        self.jobs = max(1, min(jobs, shares))
        self._map = ThreadPoolExecutor(self.jobs).map if self.jobs > 1 else map
        shape = max(rows.count for rows in spot.rows), self._sides[0].hands.shape[1]
        self._bench, self._spare_benches = new_bench(*shape), SimpleQueue[Bench]()
        for _ in range(min(jobs, shares)):
            self._spare_benches.put(new_bench(*shape))

    def iterate(self, count: int) -> None:
        for done in range(self.iterations, self.iterations + count):
            # The paper's discounts, but that the average leans further towards the latest play.
            aim = Pass(LEARN, done**1.5 / (done**1.5 + 1), 0.5, (done + 1.0) ** 3)
            self._pass(0, aim)
            self._pass(1, aim)
            self.iterations += 1

    def solve(self, until: float, most_iterations: int) -> Iterator[Progress]:
        """Iterate until the exploitability is no more than `until`. It yields after each iteration."""
        exploitability, due = inf, self.iterations + 10
        while exploitability > until and (done := self.iterations + 1) <= most_iterations:
            self.iterate(1)
            if done in (due, most_iterations):
                exploitability = self.exploitability()
                # Measuring costs most of an iteration. Twice as many seldom do more than quarter it.
                due = max(done + 2 + done // 30, int(done * min(2, (exploitability / until) ** 0.5)))
            yield Progress(done, exploitability)

    def value(self, player: int) -> float:
        """The chips that a player can expect to take from the pot, less those that they will put in."""
        return self._value(player, PLAY)

    def best_response(self, player: int) -> float:
        """The same, if they knew the other's strategy and made the most of it."""
        return self._value(player, RESPOND)

    def exploitability(self) -> float:
        pot = self.spot.root.betting.stake(0) + self.spot.root.betting.stake(1)
        return max(100 * (self.best_response(0) + self.best_response(1) - pot) / 2 / pot, 0.0)

    def strategy(self, board: Board, node: Node) -> Array:
        """By move and hole: its chance. It is 0 for a hole that is not in the range."""
        player, moves = node.betting.actor, len(node.moves)
        holes = self._holes(board, player)
        chunks = ceil(len(holes) / LANES)
        first = self._sides[player].boards[self._numbers[board]]["cells"]
        cells = self._learnt[player].played[first + chunks * self.spot.rows[player].before[node] :]
        played = cells[: chunks * moves].reshape(chunks, moves, LANES).swapaxes(0, 1).reshape(moves, -1)
        # As in the kernel, a hand that never came here makes every move as often.
        played = played.astype(float) + ~played.any(0)
        return _by_hole(played / played.sum(0), holes)

    def winnings(self, boards: Sequence[Board], node: Node, purpose: int) -> Array:
        """By move and hole: the actor's net chips, summed over the rival's reach. `boards` lead there."""
        player, numbers = node.betting.actor, [self._numbers[board] for board in boards]
        self._start(player)
        steps = np.array(numbers[:-1] + self._steps_through(boards[-1]), np.int32)
        self._visit(steps, player, Pass(purpose), self._bench)
        rows = [self.spot.rows[player].at[child] for child in node.children]
        chance = prod(self._sides[player].boards["chance"][numbers[1:]].tolist())
        return _by_hole(self._by_row(self._bench.values)[rows] / chance, self._holes(boards[-1], player))

    def _value(self, player: int, purpose: int) -> float:
        self._pass(player, Pass(purpose))
        weights = self._weights[player]
        net = weights @ self._by_row(self._bench.values)[FIRST_ROW, : len(weights)] / self.spot.deals
        return float(net) + self.spot.root.betting.stake(player)

    def _pass(self, player: int, aim: Pass) -> None:
        self._start(player)
        if not self._shares:
            self._visit(self._steps, player, aim, self._bench)
            return
        self._visit(self._steps[:1], player, aim, self._bench)
        for values in self._map(partial(self._visit_share, player, aim), self._shares):
            self._bench.values[: len(values)] += values
        self._visit(self._steps[-1:], player, aim, self._bench)

    def _visit_share(self, player: int, aim: Pass, steps: Array) -> Array:
        """Returns what its boards hand back to the first street's rows."""
        bench = self._spare_benches.get()
        mine, theirs = (slice(self.spot.rows[each].starts[1] * bench.stride) for each in (player, 1 - player))
        bench.reach[theirs], bench.values[mine] = self._bench.reach[theirs], 0
        self._visit(steps, player, aim, bench)
        values = bench.values[mine].copy()
        self._spare_benches.put(bench)
        return values

    def _start(self, player: int) -> None:
        weights = self._weights[1 - player]
        self._by_row(self._bench.reach)[FIRST_ROW, : len(weights)] = weights

    def _visit(self, steps: Array, me: int, aim: Pass, bench: Bench) -> None:
        visit(steps, self._sides[me], self._sides[1 - me], self._learnt[me], self._learnt[1 - me], aim, bench)

    def _steps_through(self, board: Board) -> list[int]:
        within = chain.from_iterable(map(self._steps_through, board.children.values()))
        return [self._numbers[board], *within, ~self._numbers[board]]

    def _by_row(self, chunks: Array) -> Array:
        return chunks.reshape(-1, self._bench.stride * LANES)

    def _holes(self, board: Board, player: int) -> Array:
        """By slot."""
        side, number = self._sides[player], self._numbers[board]
        return np.asarray(side.hands[number, : side.boards[number]["hands"]]["hole"])


def _by_hole(by_slot: Array, holes: Array) -> Array:
    by_hole = np.zeros((len(by_slot), len(HOLES)))
    by_hole[:, holes] = by_slot[:, : len(holes)]
    return by_hole


@cache
def warm_up() -> None:
    """Compile the kernel, or load it from the disk, before any clock is running."""
    root = grow(Betting(BOARD_SIZE, pot=2, stack=1), {BOARD_SIZE: Sizes(())})
    Solver(Spot(range(BOARD_SIZE), [np.ones(len(HOLES))] * 2, root)).iterate(1)
