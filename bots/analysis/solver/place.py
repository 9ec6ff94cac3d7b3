"""Walking through a solved tree, with the cards as they are really named."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from bots.analysis.holes import HOLDS, HOLE_OF, HOLES, Array, clear_of, weight_against
from bots.analysis.solver.betting import Node
from bots.analysis.solver.boards import Board
from bots.analysis.solver.kernel.state import PLAY, RESPOND
from bots.analysis.solver.solver import Solver
from bots.analysis.suits import RENAMED_CARDS


@dataclass(frozen=True, eq=False)
class Place:
    """One point in the hand, on one board. Its arrays are by hole."""

    solver: Solver
    node: Node
    # The board's card ids.
    cards: tuple[int, ...]
    # For each player: each hole's weight, times the chance that they play it this way.
    reach: tuple[Array, ...]
    # The solver's boards that stand for this one and those before it, and what it calls each card there.
    boards: tuple[Board, ...]
    renamed: Array

    @classmethod
    def first(cls, solver: Solver) -> "Place":
        [board] = solver.spot.streets[0]
        return cls(solver, solver.spot.root, board.cards, tuple(solver.spot.ranges), (board,), np.arange(52))

    def after(self, move: int) -> "Place":
        """At a decision, by the move's place among the node's."""
        reach = list(self.reach)
        reach[self.node.betting.actor] = reach[self.node.betting.actor] * self.strategy[move]
        return replace(self, node=self.node.children[move], reach=tuple(reach))

    def dealt(self, card: int) -> "Place":
        """At a deal, for any card that is not on the board."""
        board, renaming = self.boards[-1].standing_for(self.renamed[card])
        reach = tuple(weights * ~HOLDS[card] for weights in self.reach)
        renamed = RENAMED_CARDS[renaming, self.renamed]
        return Place(
            self.solver, self.node.children[0], (*self.cards, card), reach, (*self.boards, board), renamed
        )

    @cached_property
    def strategy(self) -> Array:
        """At a decision, by move: the actor's chance of making it."""
        return self._really(self.solver.strategy(self.boards[-1], self.node))

    @cached_property
    def values(self) -> Array:
        """At a decision, by move: the chips that the actor can expect of it, where a fold is 0.

        It is NaN for a hole that is not in their range, or that leaves the rival nothing to hold.
        """
        return self._values(PLAY)

    @cached_property
    def best_values(self) -> Array:
        """The same, if they go on as well as they can. The solution is vague after a move that it shuns."""
        return self._values(RESPOND)

    def _values(self, purpose: int) -> Array:
        betting = self.node.betting
        rivals = self.reach[1 - betting.actor]
        met = weight_against(rivals)
        # The kernel's sums are float32s, so a very small remainder of them is only noise.
        met[(met <= 1e-5 * rivals.sum()) | ~self.strategy.any(0)] = np.nan
        net = self._really(self.solver.winnings(self.boards, self.node, purpose)) / met
        return np.asarray(net + betting.stake(betting.actor))

    def holdings(self, player: int) -> Array:
        """How likely the player is to hold each hole here, given what the other may hold. All 0 if never."""
        weights = self.reach[player] * np.maximum(0, weight_against(self.reach[1 - player]))
        return np.asarray(weights / (weights.sum() or 1))

    @property
    def how_often(self) -> float:
        """The chance that the players' moves lead here, given the cards."""
        first, second = (weights * clear_of(self.cards) for weights in self.solver.spot.ranges)
        deals = first @ weight_against(second)
        return float(self.reach[0] @ weight_against(self.reach[1]) / deals) if deals else 0

    def _really(self, by_move: Array) -> Array:
        return np.asarray(by_move[:, HOLE_OF[*self.renamed[HOLES].T]])
