"""Whose turn it is, what they may do, and what follows from it."""

from bots.environments.layout import ALL_IN, CALL, FOLD, HALF_POT, LEAST_RAISE, POT_FRACTIONS
from bots.environments.kernel.compiling import inner
from bots.environments.kernel.dealing import board_on, clockwise
from bots.environments.kernel.ranking import category_of, strength
from bots.environments.kernel.state import MASKED, NOBODY, NOT_YET, RIVER, Player, Table
from bots.environments.options import BIG_BLIND, SMALL_BLIND


@inner
def post_blinds(table: Table) -> None:
    # Heads-up, the button posts the small blind.
    small, big = (1, 0) if table.seats == 2 else (0, 1)
    _bet_to(table, table.players[small], SMALL_BLIND)
    _bet_to(table, table.players[big], BIG_BLIND)
    table.price = table.full_raise = BIG_BLIND
    table.actor = clockwise(table, big, 1)


@inner
def act(table: Table, action: int) -> None:
    """Take an action that is on offer, and pass the turn."""
    player, total = table.players[table.actor], table.totals[action]
    if action == FOLD:
        player.live, player.seen.live = False, 0
        table.live -= 1
        table.with_chips -= 1
    else:
        if total > table.price:
            # A short all-in raises the price, but not the size of the next raise.
            table.full_raise = max(table.full_raise, total - table.price)
            table.price = total
            player.seen.raises[table.street] += 1
        _bet_to(table, player, total)
        player.acted_at = table.price
    table.actor = _next_to_act(table, table.actor + 1)
    if table.actor == NOBODY and table.with_chips > 1 and table.street < RIVER:
        _deal_street(table)


@inner
def offer(table: Table) -> None:
    """Work out the actor's choices, as `choices` does."""
    player = table.players[table.actor]
    most, owed = player.bet + player.stack, table.price - player.bet
    least = table.price + table.full_raise
    # No raise goes beyond what the actor has and some rival can match.
    ceiling = min(most, _deepest_rival(table))
    # TDA 47: betting reopens only for a player who faces a full raise since they last acted.
    if player.acted_at != NOT_YET and table.price - player.acted_at < table.full_raise:
        ceiling = 0
    _set(table, FOLD, player.bet, owed > 0)
    _set(table, CALL, min(table.price, most), True)
    _set(table, LEAST_RAISE, least, least < ceiling)
    for size, fraction in enumerate(POT_FRACTIONS):
        total = table.price + int((table.pot + owed) * fraction)
        _set(table, HALF_POT + size, total, least < total < ceiling)
    _set(table, ALL_IN, most, table.price < ceiling)


@inner
def _set(table: Table, action: int, total: int, is_offered: bool) -> None:
    table.totals[action] = total if is_offered else MASKED


@inner
def _deepest_rival(table: Table) -> int:
    """The greatest total that any of them could bet on this street."""
    deepest = 0
    for place in range(table.seats):
        rival = table.players[place]
        is_rival = rival.live & (place != table.actor)
        deepest = max(deepest, is_rival * (rival.bet + rival.stack))
    return deepest


@inner
def _bet_to(table: Table, player: Player, total: int) -> None:
    chips = total - player.bet
    player.stack -= chips
    player.paid += chips
    player.bet = total
    table.pot += chips
    table.with_chips -= player.stack == 0
    player.seen.stack, player.seen.bets[table.street] = player.stack / BIG_BLIND, total / BIG_BLIND


@inner
def _next_to_act(table: Table, first: int) -> int:
    """The first player, clockwise from this place, who has yet to act or to match the price."""
    for steps in range(table.seats):
        place = clockwise(table, first, steps)
        player = table.players[place]
        if player.live and player.stack and player.acted_at < table.price:
            # No check is asked of a player whose rivals have all folded or are all-in.
            return place if table.with_chips > 1 or player.bet < table.price else NOBODY
    return NOBODY


@inner
def _deal_street(table: Table) -> None:
    table.street += 1
    table.board = board_on(table, table.street)
    table.board_made = category_of(strength(table.board))
    table.price, table.full_raise = 0, BIG_BLIND
    for place in range(table.seats):
        player = table.players[place]
        player.bet, player.acted_at = 0, NOT_YET
    table.actor = _next_to_act(table, 0)
