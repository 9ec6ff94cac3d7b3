"""Who can hold what on each board."""

from collections.abc import Sequence

import numpy as np

from bots.analysis.holes import HOLES, Array, clear_of
from bots.analysis.solver.boards import Board, Streets
from bots.analysis.solver.layout.shapes import BOARD, END, HAND, LANES
from bots.analysis.strengths import HOLE_CARDS, Cards, strengths_on
from bots.analysis.suits import RENAMED_HOLES


def count_cells(moves: Sequence[int], streets: Streets, weights: Array) -> Array:
    """By board, for a player who has so many moves on each street."""
    held = HOLE_CARDS.bits[weights > 0]
    hands = [(_cards_of(boards).bits[:, None] & held == 0).sum(1) for boards in streets]
    return np.concatenate([count * -(-each // LANES) for count, each in zip(moves, hands, strict=True)])


def list_hands(streets: Streets, ranges: Sequence[Array]) -> list[Array]:
    """For each player, by board and slot."""
    width = LANES * (max(int(np.count_nonzero(weights)) for weights in ranges) // LANES + 1)
    hands = [_hands(streets, np.flatnonzero(weights), width) for weights in ranges]
    for mine, theirs in (hands, hands[::-1]):
        mine["twin"] = np.take_along_axis(_slots(theirs), mine["hole"], 1)
    return hands


def list_boards(streets: Streets, hands: Array, cells: Array) -> Array:
    # Neither the board so far nor anyone's four cards can come.
    facts = [
        (0, street, 0, 1 / (49 - len(board.cards)), board.merges)
        for street, boards in enumerate(streets)
        for board in boards
    ]
    boards = np.array(facts, BOARD)
    boards["hands"], boards["cells"] = (hands["strength"] < END).sum(1), np.cumsum(cells) - cells
    return boards


def _hands(streets: Streets, holes: Array, width: int) -> Array:
    """On each board, the holes that it allows. On the river the weakest come first."""
    lists: list[Array] = []
    for street, boards in enumerate(streets):
        if boards is streets[-1]:
            strengths = strengths_on(_cards_of(boards), HOLE_CARDS.at(holes)).astype(np.uint16)
        else:
            strengths = clear_of([board.cards for board in boards])[:, holes].astype(np.uint16)
        strengths[strengths == 0] = END
        order = np.argsort(strengths, kind="stable")
        hands = np.zeros((len(boards), width), HAND)
        hands["strength"] = END
        listed = hands[:, : len(holes)]
        listed["strength"], listed["hole"] = np.take_along_axis(strengths, order, 1), holes[order]
        hands["low"], hands["high"] = HOLES.T[:, hands["hole"]]
        if boards is not streets[-1]:
            for board, on_board, slots in zip(boards, hands, _slots(hands), strict=True):
                on_board["leader"] = slots[_leaders(board)[on_board["hole"]]]
        if street:
            _find_parents(streets[street - 1], lists[-1], hands)
        lists.append(hands)
    return np.concatenate(lists)


def _find_parents(parents: Sequence[Board], their_hands: Array, hands: Array) -> None:
    """A hand's value on the board before is the mean over those like it, and over every copy of this one."""
    first = 0
    for parent, slots in zip(parents, _slots(their_hands), strict=True):
        on_children, leaders = hands[first : first + len(parent.children)], _leaders(parent)
        copies = np.array([[child.copies] for child in parent.children.values()])
        on_children["parent"] = slots[leaders][on_children["hole"]]
        on_children["share"] = copies / np.bincount(leaders)[leaders][on_children["hole"]]
        first += len(parent.children)


def _leaders(board: Board) -> Array:
    """By hole."""
    return np.asarray(RENAMED_HOLES[board.renamings].min(0))


def _slots(hands: Array) -> Array:
    """By board and hole. One that is not listed gets the last slot, which is always empty."""
    slots = np.full((len(hands), len(HOLES)), hands.shape[1] - 1, np.uint16)
    boards, listed = np.nonzero(hands["strength"] < END)
    slots[boards, hands["hole"][boards, listed]] = listed
    return slots


def _cards_of(boards: Sequence[Board]) -> Cards:
    return Cards.of([board.cards for board in boards])
