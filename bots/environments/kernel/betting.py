"""Whose turn it is, what they may do, and what follows from it."""

from bots.compiled.compiling import inner
from bots.environments.kernel.bits import count, has, lowest
from bots.environments.kernel.dealing import board_on, clockwise
from bots.environments.kernel.ranking import made_hand
from bots.environments.kernel.state import MASKED, NOBODY, NOT_YET, RIVER, Table
from bots.environments.layout import ALL_IN, CALL, FOLD, HALF_POT, LEAST_RAISE, POT_FRACTIONS
from bots.environments.options import BIG_BLIND, SMALL_BLIND

# Whole numbers are quicker.
_HALVES = tuple(int(2 * fraction) for fraction in POT_FRACTIONS)


@inner
def post_blinds(table: Table) -> None:
    # Heads-up, the button posts the small blind.
    small, big = (1, 0) if table.seats == 2 else (0, 1)
    _bet_to(table, small, SMALL_BLIND)
    _bet_to(table, big, BIG_BLIND)
    table.price = table.full_raise = BIG_BLIND
    table.waiting, table.reach = table.with_chips, _reach(table)
    table.actor = clockwise(table.seats, big, 1)


@inner
def act(table: Table, action: int) -> None:
    """Take an action that is on offer, and pass the turn."""
    place, total = table.actor, table.totals[action]
    if action == FOLD:
        _fold(table, place)
    else:
        if total > table.price:
            _count_raise(table, place, total)
        _bet_to(table, place, total)
        table.players[place].acted_at = table.price
    table.waiting &= ~(1 << place)
    table.actor = _next_to_act(table, place + 1)
    if table.actor == NOBODY and count(table.with_chips) > 1 and table.street < RIVER:
        _deal_street(table)


@inner
def offer(table: Table) -> None:
    """Work out the actor's choices, as `choices` does."""
    player, price = table.players[table.actor], table.price
    most, owed, least = player.bet + player.stack, price - player.bet, price + table.full_raise
    # TDA 47: betting reopens only for a player who faces a full raise since they last acted.
    is_open = (player.acted_at == NOT_YET) | (price - player.acted_at >= table.full_raise)
    # A raise that puts every rival all-in is the same as going all-in.
    ceiling = min(most, player.bet + table.reach - player.paid) if is_open else 0
    table.totals[FOLD] = player.bet if owed else MASKED
    table.totals[CALL] = min(price, most)
    table.totals[LEAST_RAISE] = least if least < ceiling else MASKED
    for size in range(len(_HALVES)):
        total = price + (table.pot + owed) * _HALVES[size] // 2
        table.totals[HALF_POT + size] = total if (least < total) & (total < ceiling) else MASKED
    table.totals[ALL_IN] = most if price < ceiling else MASKED


@inner
def _fold(table: Table, place: int) -> None:
    table.live &= ~(1 << place)
    table.with_chips &= table.live
    table.players[place].seen.live = 0
    table.reach = _reach(table)


@inner
def _count_raise(table: Table, place: int, total: int) -> None:
    # A short all-in raises the price, but not the size of the next raise.
    table.full_raise = max(table.full_raise, total - table.price)
    table.price, table.waiting = total, table.with_chips
    table.players[place].seen.raises[table.street] += 1


@inner
def _bet_to(table: Table, place: int, total: int) -> None:
    player = table.players[place]
    chips = total - player.bet
    player.stack -= chips
    player.paid += chips
    player.bet = total
    player.seen.stack, player.seen.bets[table.street] = player.stack / BIG_BLIND, total / BIG_BLIND
    table.pot += chips
    if not player.stack:
        table.with_chips &= ~(1 << place)


@inner
def _reach(table: Table) -> int:
    """The second largest of the stacks that the live players started with."""
    largest = second = 0
    for place in range(table.seats):
        player = table.players[place]
        started = (player.stack + player.paid) * has(table.live, place)
        largest, second = max(largest, started), max(second, min(largest, started))
    return second


@inner
def _next_to_act(table: Table, first: int) -> int:
    """The first who is waiting, clockwise from this place."""
    if not table.waiting:
        return NOBODY
    onwards = table.waiting >> first << first
    place = lowest(onwards if onwards else table.waiting)
    # No check is asked of a player whose rivals have all folded or are all-in.
    return place if count(table.with_chips) > 1 or table.players[place].bet < table.price else NOBODY


@inner
def _deal_street(table: Table) -> None:
    table.street += 1
    table.board = board_on(table, table.street)
    table.board_made, _ = made_hand(table.board)
    table.price, table.full_raise = 0, BIG_BLIND
    for place in range(table.seats):
        player = table.players[place]
        player.bet, player.acted_at = 0, NOT_YET
    table.waiting, table.actor = table.with_chips, lowest(table.with_chips)
