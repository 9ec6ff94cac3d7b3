"""The end of a hand: the showdown, and the main and side pots."""

from bots.environments.kernel.compiling import inner
from bots.environments.kernel.dealing import board_on
from bots.environments.kernel.ranking import strength
from bots.environments.kernel.state import RIVER, Table

# Below any hand's strength.
_OUT = -1


@inner
def pay(table: Table) -> None:
    """A pot for each amount that a live player paid, least first. An uncalled bet is a pot with one claim."""
    _show_down(table)
    taken = cap = 0
    while taken < table.pot:
        cap = _next_cap(table, cap)
        so_far = 0
        for place in range(table.seats):
            so_far += min(table.players[place].paid, cap)
        _award(table, so_far - taken, cap)
        taken = so_far


@inner
def _show_down(table: Table) -> None:
    board = board_on(table, RIVER)
    for place in range(table.seats):
        player = table.players[place]
        player.won, player.strength = 0, strength(player.cards | board) if player.live else _OUT


@inner
def _next_cap(table: Table, last: int) -> int:
    cap: int = table.pot
    for place in range(table.seats):
        player = table.players[place]
        if player.live and player.paid > last:
            cap = min(cap, player.paid)
    return cap


@inner
def _award(table: Table, chips: int, cap: int) -> None:
    """To the best of those who paid all of `cap`. Odd chips go one each from the button's left."""
    best, winners = _OUT, 0
    for place in range(table.seats):
        player = table.players[place]
        if player.paid >= cap and player.strength >= best:
            winners = winners + 1 if player.strength == best else 1
            best = player.strength
    share, odd_chips = divmod(chips, winners)
    for place in range(table.seats):
        player = table.players[place]
        if player.paid >= cap and player.strength == best:
            player.won += share + (odd_chips > 0)
            odd_chips -= 1
