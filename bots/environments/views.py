"""A bot's view as a policy takes it: an observation, and the action behind each number.

This is the definition of both. The kernel has a quicker copy, which the tests hold to this one.
"""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from bots.environments.layout import (
    ACE,
    ACTIONS,
    ALL_IN,
    CALL,
    FOLD,
    HALF_POT,
    LEAST_RAISE,
    OBSERVATION_SIZE,
    POT_FRACTIONS,
    SEEN,
)
from table import Action, HoldemView
from table.games.cards import RANKS, Card
from table.games.log import BlindKind, Street
from table.games.poker.card_ids import CARD_IDS
from table.games.poker.ranking import STRAIGHTS, Category, MadeHand, made_hand
from table.games.poker.variants import BOARD_SIZE, HOLDEM
from table.games.poker.walk import RAISES

_STREETS = get_args(Street)
_BLINDS = get_args(BlindKind)
_CATEGORIES = get_args(Category)


def observe(view: HoldemView) -> NDArray[np.float32]:
    """What this seat knows of a no-limit hold'em hand, as a row of `Batch.observation` would have it."""
    _check_game(view)
    observation = np.zeros(OBSERVATION_SIZE, np.float32)
    seen = observation.view(SEEN)[0]
    _see_cards(seen, view.cards, view.board)
    _see_made_hand(seen, view.cards, view.board)
    _see_players(seen, view)
    seen["street"][_STREETS.index(view.street)] = 1
    seen["pot"], seen["to_call"] = view.pot / view.big_blind, view.to_call / view.big_blind
    return observation


def choices(view: HoldemView) -> list[Action | None]:
    """For each action's number, the `Action` that it stands for here, or None where it is masked."""
    _check_game(view)
    offered: list[Action | None] = [None] * ACTIONS
    if "fold" not in view.legal:
        return offered
    offered[FOLD] = Action("fold") if view.to_call else None
    offered[CALL] = view.check_or_call()
    if view.raise_range:
        least, most = view.raise_range
        stacks, bets = view.stacks, view.bets
        # A raise that puts every rival all-in is the same as going all-in.
        ceiling = min(most, max(stacks[seat] + bets[seat] for seat in view.live if seat != view.seat))
        offered[LEAST_RAISE] = view.raise_to(least) if least < ceiling else None
        for number, total in enumerate(map(view.pot_raise, POT_FRACTIONS), start=HALF_POT):
            offered[number] = view.raise_to(total) if least < total < ceiling else None
        offered[ALL_IN] = view.raise_to(most)
    return offered


def _check_game(view: HoldemView) -> None:
    if not isinstance(view, HoldemView):
        raise ValueError(f"A policy needs a HoldemView, not a {type(view).__name__}.")
    if (view.game, view.betting) != (HOLDEM.name, "no-limit"):
        raise ValueError(f"A policy plays only no-limit hold'em, and this is {view.betting} {view.game}.")
    if len(view.boards) > 1:
        raise ValueError("A policy plays only hands with one board, and this has two.")


def _see_cards(seen: np.void, cards: Sequence[Card], board: Sequence[Card]) -> None:
    seen["cards"][[CARD_IDS[card] for card in cards]] = 1
    seen["board"][[CARD_IDS[card] for card in board]] = 1
    seen["low_rank"], seen["high_rank"] = sorted(RANKS.index(card[0]) / ACE for card in cards)
    seen["suited"] = cards[0][1] == cards[1][1]


def _see_made_hand(seen: np.void, cards: Sequence[Card], board: Sequence[Card]) -> None:
    made = HOLDEM.made_hand(cards, board)
    rank = RANKS.index(made.ranks[0])
    seen["made"][_category(made)] = 1
    seen["made_rank"] = rank / ACE
    seen["overcards"] = len({card[0] for card in board if RANKS.index(card[0]) > rank})
    if board:
        seen["board_made"][_category(made_hand(board))] = 1
    if len(board) < BOARD_SIZE:
        suits = Counter(card[1] for card in (*cards, *board))
        seen["flush_draw"] = any(suits[card[1]] == 4 for card in cards)
        seen["straight_outs"] = _straight_outs({card[0] for card in (*cards, *board)})


def _category(made: MadeHand) -> int:
    """A royal flush is the best straight flush."""
    return _CATEGORIES.index("straight flush" if made.category == "royal flush" else made.category)


def _straight_outs(ranks: set[str]) -> int:
    """How many ranks would make a straight, where there is none yet."""
    gaps = [straight - ranks for straight in STRAIGHTS]
    return len({rank for gap in gaps if len(gap) == 1 for rank in gap}) if all(gaps) else 0


def _see_players(seen: np.void, view: HoldemView) -> None:
    seats, stacks, live = view.seats, view.stacks, view.live
    seen["seats"], seen["position"] = len(seats), view.position
    seen["rivals"] = sum(seat != view.seat for seat in live)
    bets, raises = _betting(view)
    place = seats.index(view.seat)
    for steps, seat in enumerate(seats[place:] + seats[:place]):
        big_blinds = [chips / view.big_blind for chips in bets[seat]]
        seen["players"][steps] = seat in live, stacks[seat] / view.big_blind, big_blinds, raises[seat]


def _betting(view: HoldemView) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
    """By seat and street: the chips put in, and the number of bets and raises."""
    bets = {seat: [0] * len(_STREETS) for seat in view.seats}
    raises = {seat: [0] * len(_STREETS) for seat in view.seats}
    for event in view.actions:
        street = _STREETS.index(event.street)
        if event.kind in RAISES:
            bets[event.seat][street] = event.amount
            raises[event.seat][street] += 1
        elif event.kind == "call" or event.kind in _BLINDS:
            bets[event.seat][street] += event.amount
        elif event.kind == "uncalled":
            bets[event.seat][street] -= event.amount
    return bets, raises
