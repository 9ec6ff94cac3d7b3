"""Going through the boards. Their rows on the bench are used again by the next board of the same street."""

from bots.analysis.holes import Array
from bots.analysis.solver.kernel.decisions import follow_down, follow_up
from bots.analysis.solver.kernel.endings import add_folds, add_showdowns
from bots.analysis.solver.kernel.lanes import every, store
from bots.analysis.solver.kernel.state import Bench, Learnt, Pass
from bots.analysis.solver.layout.shapes import LANES, Side
from bots.compiled.compiling import entry, inner


@entry
def visit(steps: Array, me: Side, rival: Side, mine: Learnt, theirs: Learnt, aim: Pass, bench: Bench) -> None:
    """A step is a board's number to enter it, or `~number` to leave it."""
    for step in steps:
        if step >= 0:
            _enter(step, me, rival, theirs, aim, bench)
        else:
            _leave(~step, me, rival, mine, aim, bench)


@inner
def _enter(number: int, me: Side, rival: Side, theirs: Learnt, aim: Pass, bench: Bench) -> None:
    board = rival.boards[number]
    street, chunks = board.street, -(-board.hands // LANES)
    if street:
        _take_reach(number, rival, bench)
    for at in range(rival.streets[street].decisions, rival.streets[street + 1].decisions):
        decision = rival.decisions[at]
        follow_down(decision, board.cells + decision.before * chunks, chunks, theirs, aim, bench)
    for at in range(me.streets[street].rows * bench.stride, me.streets[street + 1].rows * bench.stride):
        store(bench.values, at, every(0))


@inner
def _leave(number: int, me: Side, rival: Side, mine: Learnt, aim: Pass, bench: Bench) -> None:
    board, rivals = me.boards[number], rival.boards[number].hands
    here, later, chunks = me.streets[board.street], me.streets[board.street + 1], -(-board.hands // LANES)
    hands, theirs = me.hands[number], rival.hands[number]
    for at in range(here.folds, later.folds):
        add_folds(me.folds[at], hands, theirs, board.hands, rivals, bench)
    for at in range(here.showdowns, later.showdowns):
        add_showdowns(me.showdowns[at], hands, theirs, board.hands, rivals, bench)
    if board.merges:
        _follow_leaders(number, me, bench)
    for at in range(later.decisions - 1, here.decisions - 1, -1):
        decision = me.decisions[at]
        follow_up(decision, board.cells + decision.before * chunks, chunks, mine, aim, bench)
    if board.street:
        _hand_back_values(number, me, bench)


@inner
def _take_reach(number: int, rival: Side, bench: Bench) -> None:
    """From the board before, in this one's order."""
    board, hands = rival.boards[number], rival.hands[number]
    reach, chance = bench.reach.reshape(-1, bench.stride * LANES), board.chance
    for at in range(rival.streets[board.street - 1].deals, rival.streets[board.street].deals):
        before, after = reach[rival.deals[at].row], reach[rival.deals[at].next_row]
        for slot in range(board.hands):
            after[slot] = before[hands[slot].parent] * chance


@inner
def _hand_back_values(number: int, me: Side, bench: Bench) -> None:
    board, hands = me.boards[number], me.hands[number]
    values = bench.values.reshape(-1, bench.stride * LANES)
    for at in range(me.streets[board.street - 1].deals, me.streets[board.street].deals):
        before, after = values[me.deals[at].row], values[me.deals[at].next_row]
        for slot in range(board.hands):
            before[hands[slot].parent] += after[slot] * hands[slot].share


@inner
def _follow_leaders(number: int, me: Side, bench: Bench) -> None:
    """Where suits are alike, only the first of the hands that are alike has been handed its values."""
    board, hands = me.boards[number], me.hands[number]
    values = bench.values.reshape(-1, bench.stride * LANES)
    for row in range(me.streets[board.street].rows, me.streets[board.street + 1].rows):
        for slot in range(board.hands):
            values[row, slot] = values[row, hands[slot].leader]
