"""The actor's observation, as `observe` would give it."""

from bots.environments import layout as at
from bots.environments.kernel.compiling import inner
from bots.environments.kernel.dealing import FACE_UP, clockwise, hole_cards
from bots.environments.kernel.ranking import (
    COUNT,
    STRAIGHT_OUTS,
    category_of,
    leading_rank,
    ranks_of,
    strength,
    suits_of,
)
from bots.environments.kernel.state import PREFLOP, RIVER, Table
from bots.environments.options import BIG_BLIND
from bots.environments.views import Observation


@inner
def observe(table: Table, seen: Observation) -> None:
    for index in range(at.OBSERVATION_SIZE):
        seen[index] = 0
    _see_cards(table, seen)
    _see_made_hand(table, seen)
    seen[at.STREET + table.street] = 1
    seen[at.SEATS], seen[at.RIVALS] = table.seats, table.live - 1
    seen[at.POSITION] = table.seats - 1 - table.actor
    seen[at.POT] = table.pot / BIG_BLIND
    seen[at.TO_CALL] = (table.totals[at.CALL] - table.players[table.actor].bet) / BIG_BLIND
    for steps in range(table.seats):
        row = table.players[clockwise(table, table.actor, steps)].row
        for column in range(at.ROW):
            seen[at.PLAYERS + steps * at.ROW + column] = row[column]


@inner
def _see_cards(table: Table, seen: Observation) -> None:
    first, second = hole_cards(table, table.actor)
    seen[at.CARDS + first] = seen[at.CARDS + second] = 1
    seen[at.HIGH_RANK] = (max(first, second) >> 2) / at.ACE
    seen[at.LOW_RANK] = (min(first, second) >> 2) / at.ACE
    seen[at.SUITED] = first & 3 == second & 3
    for place in range(FACE_UP[table.street]):
        seen[at.BOARD + table.deck[place]] = 1


@inner
def _see_made_hand(table: Table, seen: Observation) -> None:
    own = table.players[table.actor].cards
    cards = own | table.board
    worth = strength(cards)
    rank = leading_rank(worth)
    seen[at.MADE + category_of(worth)] = 1
    seen[at.MADE_RANK] = rank / at.ACE
    seen[at.OVERCARDS] = COUNT[ranks_of(table.board) >> (rank + 1)]
    if table.street > PREFLOP:
        seen[at.BOARD_MADE + table.board_made] = 1
    if table.street < RIVER:
        seen[at.STRAIGHT_DRAW] = STRAIGHT_OUTS[ranks_of(cards)]
        for suit in range(4):
            if COUNT[suits_of(cards)[suit]] == 4 and suits_of(own)[suit]:
                seen[at.FLUSH_DRAW] = 1
