"""The actor's observation, as `observe` would give it.

The cards are unpredictable, so a flag is written as 0 or 1 where an `if` would be guessed wrong.
"""

from bots.compiled.compiling import inner
from bots.environments.kernel.bits import count, highest
from bots.environments.kernel.dealing import FACE_UP, clockwise, hole_cards
from bots.environments.kernel.ranking import STRAIGHT_OUTS, held, in_suit, made_hand, rank_of, suit_of
from bots.environments.kernel.state import PREFLOP, RIVER, Seen, Table
from bots.environments.layout import ACE, CALL
from bots.environments.options import BIG_BLIND
from table.games.poker.variants import BOARD_SIZE


@inner
def observe(table: Table, seen: Seen) -> None:
    """`seen` starts as zeros."""
    first, second = hole_cards(table, table.actor)
    _see_made_hand(table, first, second, seen)
    _see_cards(table, first, second, seen)
    seen.street[table.street] = 1
    seen.seats, seen.rivals, seen.position = table.seats, count(table.live) - 1, table.seats - 1 - table.actor
    seen.pot = table.pot / BIG_BLIND
    seen.to_call = (table.totals[CALL] - table.players[table.actor].bet) / BIG_BLIND
    seats, actor = table.seats, table.actor
    for steps in range(seats):
        seen.players[steps] = table.players[clockwise(seats, actor, steps)].seen


@inner
def _see_cards(table: Table, first: int, second: int, seen: Seen) -> None:
    seen.cards[first] = seen.cards[second] = 1
    seen.high_rank, seen.low_rank = rank_of(max(first, second)) / ACE, rank_of(min(first, second)) / ACE
    seen.suited = suit_of(first) == suit_of(second)
    face_up = FACE_UP[table.street]
    for place in range(BOARD_SIZE):
        seen.board[table.deck[place]] = place < face_up


@inner
def _see_made_hand(table: Table, first: int, second: int, seen: Seen) -> None:
    cards = table.players[table.actor].cards | table.board
    category, makers = made_hand(cards)
    rank = highest(makers)
    seen.made[category] = 1
    seen.made_rank = rank / ACE
    seen.overcards = count(held(table.board)[0] >> (rank + 1))
    seen.board_made[table.board_made] = table.street > PREFLOP
    suited, also_suited = count(in_suit(cards, suit_of(first))), count(in_suit(cards, suit_of(second)))
    has_cards_to_come = table.street < RIVER
    seen.flush_draw = has_cards_to_come & ((suited == 4) | (also_suited == 4))
    seen.straight_outs = has_cards_to_come * STRAIGHT_OUTS[held(cards)[0]]
