"""The start of a hand: the button, the stacks and the shuffle."""

import numpy as np

from bots.compiled.compiling import inner
from bots.environments.kernel.ranking import as_set
from bots.environments.kernel.state import NOT_YET, PREFLOP, RIVER, Player, Table
from bots.environments.options import BIG_BLIND
from table.games.poker.variants import BOARD_SIZE

# By street: how many of the board's cards are face up.
FACE_UP = np.array([0, 3, 4, 5])


@inner
def deal(table: Table) -> None:
    _shuffle(table, BOARD_SIZE + 2 * table.seats)
    table.first_seat = _draw(table, table.seats)
    table.street, table.board, table.pot = PREFLOP, 0, 0
    table.live = table.with_chips = (1 << table.seats) - 1
    for place in range(table.seats):
        first, second = hole_cards(table, place)
        stack = table.least_stack + _draw(table, table.most_stack - table.least_stack + 1)
        _sit_down(table.players[place], as_set(first) | as_set(second), stack)


@inner
def hole_cards(table: Table, place: int) -> tuple[int, int]:
    return table.deck[BOARD_SIZE + 2 * place], table.deck[BOARD_SIZE + 2 * place + 1]


@inner
def board_on(table: Table, street: int) -> int:
    cards = 0
    for place in range(BOARD_SIZE):
        cards |= as_set(table.deck[place]) * (place < FACE_UP[street])
    return cards


@inner
def seat_of(table: Table, place: int) -> np.uint8:
    return clockwise(table.seats, table.first_seat, place)


@inner
def clockwise(seats: int, place: int, steps: int) -> np.uint8:
    """Up to one lap, which saves a division. An unsigned index is not checked for counting from the end."""
    reached = np.uint8(place + steps)
    return reached if reached < seats else np.uint8(reached - seats)


@inner
def _sit_down(player: Player, cards: int, stack: int) -> None:
    player.cards, player.stack = cards, stack
    player.bet, player.paid, player.acted_at = 0, 0, NOT_YET
    player.seen.live, player.seen.stack = 1, stack / BIG_BLIND
    for street in range(RIVER + 1):
        player.seen.bets[street] = player.seen.raises[street] = 0


@inner
def _shuffle(table: Table, cards: int) -> None:
    """Fisher-Yates, only as far as the hand can reach. The order that it starts from makes no difference."""
    deck = table.deck
    for place in range(cards):
        other = place + _draw(table, len(deck) - place)
        deck[place], deck[other] = deck[other], deck[place]


@inner
def _draw(table: Table, count: int) -> int:
    """A random number below `count`, from the top 53 bits of the table's own SplitMix64."""
    table.random += np.uint64(0x9E3779B97F4A7C15)
    bits = table.random
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return int(np.int64(bits >> np.uint64(11)) * 2.0**-53 * count)
