"""A spot to solve, and how large it is."""

from collections.abc import Sequence

import numpy as np

from bots.analysis.holes import Array, clear_of, weight_against
from bots.analysis.solver.betting import Node
from bots.analysis.solver.boards import deal_out
from bots.analysis.solver.layout.hands import count_cells, list_boards, list_hands
from bots.analysis.solver.layout.rows import Rows
from bots.analysis.solver.layout.shapes import CELL_BYTES, HAND, LANES, Side


class Spot:
    """A board's card ids, each player's weight for each hole, and the moves from here on."""

    def __init__(self, board: Sequence[int], ranges: Sequence[Array], root: Node) -> None:
        self.root = root
        self.ranges = [weights * clear_of(board) for weights in ranges]
        # The weight of all the ways to deal the two hands.
        self.deals = float(self.ranges[0] @ weight_against(self.ranges[1]))
        self.streets = deal_out(board, self.ranges)
        self.rows = [Rows(root, player) for player in (0, 1)]
        self._cells = [count_cells(self.rows[me].moves, self.streets, self.ranges[me]) for me in (0, 1)]
        # For each player. An iteration takes time in proportion to these.
        self.cells = [int(each.sum()) for each in self._cells]

    def bytes_to_solve(self, jobs: int) -> int:
        """Each cell twice, the lists of hands, and on each bench two numbers for each row and slot."""
        slots = max(int(np.count_nonzero(weights)) for weights in self.ranges) + LANES
        hands = 2 * sum(map(len, self.streets)) * slots * HAND.itemsize
        bench = 2 * max(rows.count for rows in self.rows) * slots * CELL_BYTES // LANES
        return 2 * sum(self.cells) * CELL_BYTES + hands + (jobs + 1) * bench

    def lay_out(self) -> list[Side]:
        sides = []
        for me, hands in enumerate(list_hands(self.streets, self.ranges)):
            streets, decisions, deals, folds, showdowns = self.rows[me].as_arrays(self.rows[1 - me])
            boards = list_boards(self.streets, hands, self._cells[me])
            sides.append(Side(streets, decisions, deals, folds, showdowns, boards, hands))
        return sides
