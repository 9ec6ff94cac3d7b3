"""The cards that a recorded hand tells of, wherever in its actions they come."""

from itertools import chain
from typing import NamedTuple

from table.errors import Refused
from table.games.cards import UNKNOWN, Card, check_distinct
from table.games.poker.variants import BOARD_SIZE, variant_of
from table.histories.recorded.hand import RecordedHand
from table.text import quoted


class Runouts(NamedTuple):
    """The cards dealt to each board. Those that a second shares with the first are only in the first."""

    first: list[Card]
    second: list[Card]
    # Whether the two are dealt side by side, and not one after the other.
    is_double: bool


def find_cards(history: RecordedHand) -> tuple[list[tuple[Card, ...]], Runouts]:
    """Each player's hole cards, from the deal or a later show, or none unless all are known."""
    holes, runouts = _holes(history), _runouts(history)
    check_distinct([*chain(*holes), *runouts.first, *runouts.second])
    size = variant_of(history.game).hole_cards
    return [tuple(hole) if len(hole) == size else () for hole in holes], runouts


def _runouts(history: RecordedHand) -> Runouts:
    streets = [move.cards for move in history.moves if move.verb == "db"]
    if list(map(len, streets[:2])) == [3, 3]:
        return Runouts([*chain(*streets[::2])], [*chain(*streets[1::2])], is_double=True)
    cards = [*chain(*streets)]
    return Runouts(cards[:BOARD_SIZE], cards[BOARD_SIZE:], is_double=False)


def _holes(history: RecordedHand) -> list[list[Card]]:
    size, dealt = variant_of(history.game).hole_cards, [0] * len(history.stacks)
    holes: list[list[Card]] = [[] for _ in dealt]
    for move in history.moves:
        if move.verb == "db" or not move.cards:
            continue
        hole = holes[move.player - 1]
        known = [card for card in move.cards if card != UNKNOWN] if UNKNOWN in move.cards else move.cards
        if move.verb == "dh":
            hole += known
            dealt[move.player - 1] += len(move.cards)
        else:
            check_distinct(known)
            hole += [card for card in known if card not in hole]
        if len(hole) > size:
            held = "".join(hole[:size])
            raise Refused("illegal_action", f"Action {quoted(move.text)}: p{move.player} holds {held}.")
    for player, count in enumerate(dealt, start=1):
        if count not in (0, size):
            raise Refused("illegal_action", f"p{player} must be dealt {size} hole cards, not {count}.")
    return holes
