"""The trained strategy: a zip of plain arrays, each read when first needed."""

from collections.abc import Sequence
from functools import cache
from math import log
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from bots.analysis.holes import Array
from bots.poker.shark import STRATEGY_VARIABLE
from bots.poker.shark.spots import spots
from bots.poker.shark.tree import CALL, Tree
from table.errors import Refused

SHIPPED = Path(__file__).with_name("strategy.npz")
# The two kinds of game that are solved, each at several depths.
FULL, PUSH_OR_FOLD = "full", "push"
# A draw is played partly as what it is, and partly as what it may become: the weights of its two equities.
NOW_AND_LATER = (0.65, 0.35)


class Blueprint(NamedTuple):
    """How to play one game at one depth."""

    tree: Tree
    # For each cell, its move's weight. A row is all zeros where training came too seldom to say.
    weights: Array
    # For each edge, how many times in a hundred it is taken, over all hands.
    shares: Array

    def moves(self, node: int) -> range:
        return range(self.tree.first_edge[node], self.tree.first_edge[node + 1])

    def call_at(self, node: int) -> int | None:
        """The edge that checks or calls. Push or fold has none to begin with."""
        return next((edge for edge in self.moves(node) if self.tree.size[edge] == CALL), None)

    def raises_at(self, node: int) -> list[int]:
        """The edges that bet or raise, smallest first."""
        return [edge for edge in self.moves(node) if self.tree.size[edge] > CALL]

    def rows(self, node: int) -> Array:
        """By bucket, then move."""
        cells = self.weights[self.tree.first_cell[node] : self.tree.first_cell[node + 1]]
        return cells.reshape(-1, len(self.moves(node)))


class Strategy:
    """A strategy file, open for reading."""

    def __init__(self, path: Path) -> None:
        try:
            self._file = NpzFile(path.open("rb"), own_fid=True, allow_pickle=False)
            if "buckets/5" not in self._file.files:
                raise BadZipFile
        except (BadZipFile, OSError):
            raise Refused(
                "bad_bot", f"{path} is not a strategy from holecard train. Check {STRATEGY_VARIABLE}."
            ) from None
        # House bots are threads, and share one.
        self._reading = Lock()
        self._arrays: dict[str, Array] = {}
        games = [name.split("/") for name in self._file.files if name.endswith("/weights")]
        self.depths = {
            kind: sorted(int(game[1]) for game in games if game[0] == kind) for kind in (FULL, PUSH_OR_FOLD)
        }

    def _array(self, name: str) -> Array:
        if name not in self._arrays:
            with self._reading:
                self._arrays[name] = self._file[name]
        return self._arrays[name]

    def blueprint(self, kind: str, big_blinds: float) -> Blueprint:
        """The one trained nearest to this depth."""
        depth = min(self.depths[kind], key=lambda each: abs(log(each / big_blinds)))
        *tree, weights, shares = (
            self._array(f"{kind}/{depth}/{part}") for part in (*Tree._fields, "weights", "shares")
        )
        return Blueprint(Tree(*tree), weights, shares)

    def buckets(self, board: Sequence[int], holes: Array) -> Array:
        found = spots(np.array(board, int), holes)
        return self._array(f"buckets/{len(board)}")[found] if board else found

    def equities(self, board: Sequence[int], holes: Array) -> Array:
        """From the flop on: roughly each hand's equity against any two, and what a good card makes of it."""
        return np.asarray(self.bucket_equities(len(board))[self.buckets(board, holes)])

    def bucket_equities(self, cards: int) -> Array:
        """The same by bucket, for a board of so many cards."""
        return self._array(f"equities/{cards}")


@cache
def load(path: Path = SHIPPED) -> Strategy:
    return Strategy(path)
