"""The tree of moves, as rows."""

from collections.abc import Iterable, Iterator

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.solver.betting import Node
from bots.analysis.solver.layout.shapes import DEAL, DECISION, ENDINGS, FIRST_ROW, LANES, SPARE_ROW, STREET
from table.games.poker.variants import BOARD_SIZE


class Rows:
    """The numbering of one player's rows."""

    def __init__(self, root: Node, player: int) -> None:
        self._player = player
        self._streets: list[list[Node]] = [[] for _ in range(root.betting.board_size, BOARD_SIZE + 1)]
        for node in root.walk():
            self._streets[node.betting.board_size - root.betting.board_size].append(node)
        # By node: the row of what the player last did.
        self.at: dict[Node, int] = {}
        # By decision of theirs: how many moves their earlier ones on its street have.
        self.before: dict[Node, int] = {}
        # By street: its first row, and how many moves it has.
        self.starts: list[int] = []
        self.moves: list[int] = []
        self.count, arrivals = FIRST_ROW, [root]
        for nodes in self._streets:
            self._number_street(arrivals, nodes)
            arrivals = [node.children[0] for node in nodes if node.kind == "deal"]

    def _number_street(self, arrivals: list[Node], nodes: list[Node]) -> None:
        self.starts.append(self.count)
        self._number(arrivals)
        first_move = self.count
        for node in nodes:
            if node.kind == "decision" and node.betting.actor == self._player:
                self.before[node] = self.count - first_move
                self._number(node.children)
            elif node.kind == "decision":
                self.at.update(dict.fromkeys(node.children, self.at[node]))
        self.moves.append(self.count - first_move)

    def _number(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self.at[node] = self.count
            self.count += 1

    def as_arrays(self, rivals: "Rows") -> list[Array]:
        """The streets, decisions, deals, folds and showdowns of a `Side`."""
        streets, parts = [], list[list[object]](([], [], [], []))
        decisions, deals, folds, showdowns = parts
        for start, nodes in zip([*self.starts, self.count], [*self._streets, []], strict=True):
            streets.append((start, *map(len, parts)))
            for node in nodes:
                if node in self.before:
                    first_move = self.at[node.children[0]]
                    decisions.append((self.at[node], first_move, len(node.moves), self.before[node]))
                elif node.kind == "deal":
                    deals.append((self.at[node], self.at[node.children[0]]))
            folds += self._in_lanes([node for node in nodes if node.kind == "fold"], rivals)
            showdowns += self._in_lanes([node for node in nodes if node.kind == "showdown"], rivals)
        shapes = STREET, DECISION, DEAL, ENDINGS, ENDINGS
        return [np.array(part, shape) for part, shape in zip([streets, *parts], shapes, strict=True)]

    def _in_lanes(self, endings: list[Node], rivals: "Rows") -> Iterator[object]:
        lanes = [(self.at[node], rivals.at[node], self._chips(node)) for node in endings]
        lanes += [(SPARE_ROW, SPARE_ROW, 0.0)] * (-len(lanes) % LANES)
        for at in range(0, len(lanes), LANES):
            yield tuple(zip(*lanes[at : at + LANES], strict=True))

    def _chips(self, ending: Node) -> float:
        if ending.kind == "fold" and ending.betting.actor != self._player:
            return -ending.betting.stake(self._player)
        return ending.betting.stake(1 - self._player)
