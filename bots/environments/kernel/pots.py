"""The end of a hand: the showdown, and the main and side pots."""

from bots.compiled.compiling import inner
from bots.environments.kernel.bits import count, has, lowest
from bots.environments.kernel.dealing import board_on
from bots.environments.kernel.ranking import strength
from bots.environments.kernel.state import RIVER, Table


@inner
def pay(table: Table) -> None:
    """A pot for each amount that a live player paid, least first. An uncalled bet is a pot with one rival."""
    for place in range(table.seats):
        table.won[place] = 0
    rivals, taken = table.live, 0
    while rivals:
        cap = table.pot
        for place in range(table.seats):
            cap = min(cap, table.players[place].paid if has(rivals, place) else cap)
        so_far = deeper = 0
        for place in range(table.seats):
            so_far += min(table.players[place].paid, cap)
            deeper |= (table.players[place].paid > cap) << place
        _share_out(table, so_far - taken, _best_hands(table, rivals))
        rivals, taken = rivals & deeper, so_far


@inner
def _best_hands(table: Table, rivals: int) -> int:
    if count(rivals) == 1:
        return rivals
    board, best, winners = board_on(table, RIVER), 0, 0
    for place in range(table.seats):
        if has(rivals, place):
            worth = strength(table.players[place].cards | board)
            if worth > best:
                best, winners = worth, 0
            if worth == best:
                winners |= 1 << place
    return winners


@inner
def _share_out(table: Table, chips: int, winners: int) -> None:
    """Odd chips go one each from the button's left."""
    share, odd_chips = divmod(chips, count(winners))
    for order in range(count(winners)):
        place = lowest(winners)
        table.won[place] += share + (order < odd_chips)
        winners ^= 1 << place
