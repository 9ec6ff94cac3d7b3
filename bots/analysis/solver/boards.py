"""Every board that a spot can come to, but for those that differ only in the names of suits."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from bots.analysis.holes import Array
from bots.analysis.suits import RENAMED_CARDS, renamings_keeping
from table.games.poker.variants import BOARD_SIZE


@dataclass(eq=False, slots=True)
class Board:
    """Some cards, in the order that they were dealt."""

    cards: tuple[int, ...]
    # The renamings of suits that change nothing so far: no range, and no street's cards.
    renamings: Array
    # How many of its parent's next cards it stands for.
    copies: int = 1
    # By the next card. Of cards that are alike, only the lowest is here.
    children: dict[int, "Board"] = field(default_factory=dict)

    @property
    def merges(self) -> bool:
        """Whether any of its children stands for other cards too."""
        return bool(self.children) and len(self.renamings) > 1

    def standing_for(self, card: int) -> tuple["Board", int]:
        """The child that stands for this next card, and the renaming that makes the card its own."""
        renaming = int(self.renamings[RENAMED_CARDS[self.renamings, card].argmin()])
        return self.children[int(RENAMED_CARDS[renaming, card])], renaming


# From the first board to the river. A board's children are together, in their parents' order.
Streets = Sequence[Sequence[Board]]


def deal_out(cards: Sequence[int], ranges: Sequence[Array]) -> Streets:
    streets = [[Board(tuple(cards), renamings_keeping(ranges, [cards]))]]
    for _ in range(len(cards), BOARD_SIZE):
        streets.append([child for board in streets[-1] for child in _deal_one(board)])
    return streets


def _deal_one(board: Board) -> list[Board]:
    renamed = RENAMED_CARDS[board.renamings]
    for card, copies in enumerate(np.bincount(renamed.min(0)).tolist()):
        if copies and card not in board.cards:
            renamings = board.renamings if copies == 1 else board.renamings[renamed[:, card] == card]
            board.children[card] = Board((*board.cards, card), renamings, copies)
    return list(board.children.values())
