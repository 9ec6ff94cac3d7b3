"""How a whole range divides among the moves at one turn."""

import numpy as np

from bots.analysis.holes import Array


class RangeMix:
    """`chances` has a row for each hand or bucket, from the worst to the best. `held` is each one's share."""

    def __init__(self, chances: Array, held: Array, can_fold: bool) -> None:
        self.chances, self.held = chances, held
        # The columns. Bets or raises go from the smallest to the largest.
        self.fold, self.call = 0, int(can_fold)
        self.raises = range(self.call + 1, chances.shape[1])

    def share(self, *moves: int) -> float:
        return sum(float(self.held @ self.chances[:, move]) for move in moves)

    def shift(self, source: int, target: int, share: float, best: bool) -> None:
        """This `share` of the range stops making one move, and makes the other: its best hands, or its worst.

        Those are the ones that were nearest to playing the other way.
        """
        order = slice(None, None, -1 if best else 1)
        chances = self.chances[order]
        making = self.held[order] * chances[:, source]
        ahead = np.cumsum(making) - making
        moved = chances[:, source] * np.clip((share - ahead) / (making + 1e-9), 0, 1)
        chances[:, source] -= moved
        chances[:, target] += moved

    def spill(self, source: int, target: int, share: float | Array) -> None:
        """That share of each row's chance of one move goes to the other."""
        moved = self.chances[:, source] * share
        self.chances[:, source] -= moved
        self.chances[:, target] += moved

    def favour(self, rows: Array, moves: range, times: float) -> None:
        if times != 1:
            self.chances[rows, moves.start : moves.stop] *= times
            self.chances /= self.chances.sum(1, keepdims=True)
