"""A bot's view as a policy takes it: an observation, and the action behind each number.

This is the definition of both. The kernel has a quicker copy, which the tests hold to this one.
"""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from bots.environments import layout as at
from table import Action, HoldemView
from table.games.cards import RANKS, Card
from table.games.log import BlindKind, Street
from table.games.poker.ranking import CARD_IDS, STRAIGHTS, Category, MadeHand, made_hand
from table.games.poker.variants import BOARD_SIZE, HOLDEM

Observation = NDArray[np.float32]

_STREETS = get_args(Street)
_BLINDS = get_args(BlindKind)
_CATEGORIES = get_args(Category)


def observe(view: HoldemView) -> Observation:
    """What this seat knows of a no-limit hold'em hand, as a row of `Batch.observation` would have it."""
    _check_game(view)
    seen = np.zeros(at.OBSERVATION_SIZE, np.float32)
    _see_cards(seen, view.cards, view.board)
    seen[at.STREET + _STREETS.index(view.street)] = 1
    seen[at.SEATS] = len(view.seats)
    seen[at.RIVALS] = sum(seat != view.seat for seat in view.live)
    seen[at.POSITION] = view.position
    seen[at.POT] = view.pot / view.big_blind
    seen[at.TO_CALL] = view.to_call / view.big_blind
    players = _player_rows(view).ravel()
    seen[at.PLAYERS : at.PLAYERS + len(players)] = players
    return seen


def choices(view: HoldemView) -> list[Action | None]:
    """For each action's number, the `Action` that it stands for here, or None where it is masked."""
    _check_game(view)
    offered: list[Action | None] = [None] * at.ACTIONS
    if "fold" not in view.legal:
        return offered
    offered[at.FOLD] = Action("fold") if view.to_call else None
    offered[at.CALL] = view.check_or_call()
    if view.raise_range:
        least, most = view.raise_range
        stacks, bets = view.stacks, view.bets
        # A raise that puts every rival all-in is the same as going all-in.
        ceiling = min(most, max(stacks[seat] + bets[seat] for seat in view.live if seat != view.seat))
        offered[at.LEAST_RAISE] = view.raise_to(least) if least < ceiling else None
        for number, total in enumerate(map(view.pot_raise, at.POT_FRACTIONS), start=at.HALF_POT):
            offered[number] = view.raise_to(total) if least < total < ceiling else None
        offered[at.ALL_IN] = view.raise_to(most)
    return offered


def _check_game(view: HoldemView) -> None:
    if not isinstance(view, HoldemView):
        raise ValueError(f"A policy needs a HoldemView, not a {type(view).__name__}.")
    if (view.game, view.betting) != (HOLDEM.name, "no-limit"):
        raise ValueError(f"A policy plays only no-limit hold'em, and this is {view.betting} {view.game}.")
    if len(view.boards) > 1:
        raise ValueError("A policy plays only hands with one board, and this has two.")


def _see_cards(seen: Observation, cards: Sequence[Card], board: Sequence[Card]) -> None:
    for first, some in ((at.CARDS, cards), (at.BOARD, board)):
        for card in some:
            seen[first + CARD_IDS[card]] = 1
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    seen[at.HIGH_RANK], seen[at.LOW_RANK] = high / at.ACE, low / at.ACE
    seen[at.SUITED] = cards[0][1] == cards[1][1]

    made = HOLDEM.made_hand(cards, board)
    made_rank = RANKS.index(made.ranks[0])
    seen[at.MADE + _category(made)] = 1
    seen[at.MADE_RANK] = made_rank / at.ACE
    seen[at.OVERCARDS] = len({card[0] for card in board if RANKS.index(card[0]) > made_rank})
    if board:
        seen[at.BOARD_MADE + _category(made_hand(board))] = 1
    if len(board) < BOARD_SIZE:
        suits = Counter(card[1] for card in (*cards, *board))
        seen[at.FLUSH_DRAW] = any(suits[card[1]] == 4 for card in cards)
        seen[at.STRAIGHT_DRAW] = _straight_outs({card[0] for card in (*cards, *board)})


def _category(made: MadeHand) -> int:
    """A royal flush is the best straight flush."""
    return _CATEGORIES.index("straight flush" if made.category == "royal flush" else made.category)


def _straight_outs(ranks: set[str]) -> int:
    """How many ranks would make a straight, where there is none yet."""
    gaps = [straight - ranks for straight in STRAIGHTS]
    return len({rank for gap in gaps if len(gap) == 1 for rank in gap}) if all(gaps) else 0


def _player_rows(view: HoldemView) -> NDArray[np.float64]:
    """Clockwise from the observer."""
    seats, stacks, live = view.seats, view.stacks, view.live
    rows = {seat: [seat in live, stacks[seat]] + [0] * (at.ROW - at.BETS) for seat in seats}
    for street, seat, kind, amount, _ in view.actions:
        number = _STREETS.index(street)
        if kind in ("bet", "raise"):
            rows[seat][at.BETS + number] = amount
            rows[seat][at.RAISES + number] += 1
        elif kind == "call" or kind in _BLINDS:
            rows[seat][at.BETS + number] += amount
        elif kind == "uncalled":
            rows[seat][at.BETS + number] -= amount
    place = seats.index(view.seat)
    players = np.array([rows[seat] for seat in seats[place:] + seats[:place]], np.float64)
    players[:, at.STACK : at.RAISES] /= view.big_blind
    return players
