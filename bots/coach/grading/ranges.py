"""What each player may hold, as an onlooker would read it. Everyone is taken for a sound stranger."""

from random import Random

import numpy as np

from bots.analysis.holes import HOLES, KIND_OF, Array, clear_of
from bots.coach.grading.verdicts import AssumedRange
from bots.poker.shark import is_sharks_game
from bots.poker.shark.heads_up.opponent import OpponentModel
from bots.poker.shark.heads_up.player import HeadsUpHand
from bots.poker.shark.multiway import Habits, public_ranges
from bots.poker.shark.strategy import load
from table import HoldemView
from table.games.poker.equity import card_ids
from table.games.poker.walk import DECISIONS


def likely_ranges(view: HoldemView, events: int | None = None) -> dict[int, Array]:
    """For each seat that was still in after so many events, or is now. The view's cards play no part."""
    events = len(view.actions) if events is None else events
    ranges = _as_trained(view, events) or public_ranges(view, Habits(), load(), events)
    return {seat: weights * clear_of(card_ids(view.board)) for seat, weights in ranges.items()}


def _as_trained(view: HoldemView, events: int) -> dict[int, Array] | None:
    """As `shark` would mean each move. None unless the hand was dealt to two, and is like one it knows."""
    if len(view.started) != 2 or not is_sharks_game(view):
        return None
    hand = HeadsUpHand(view, load(), OpponentModel(), Random(0))
    hand.follow(view)
    ranges = {seat: np.ones(len(HOLES)) for seat in view.seats}
    for at, event in enumerate(view.actions[:events]):
        if event.kind in DECISIONS:
            if (chances := hand.read_move(at, ranges[event.seat])) is None:
                return None
            ranges[event.seat] *= chances
    return ranges


def assumed(view: HoldemView, seat: int, weights: Array) -> AssumedRange:
    """A kind is as heavy as its holes that could be held are, on average."""
    possible = clear_of(card_ids(view.board if seat == view.seat else view.board + view.cards))
    by_kind = np.bincount(KIND_OF, weights * possible) / np.maximum(1, np.bincount(KIND_OF, possible))
    return {"seat": seat, "weights": _digits(by_kind / (by_kind.max() or 1))}


def charted(by_kind: Array) -> AssumedRange:
    return {"seat": None, "weights": _digits(by_kind)}


def _digits(shares: Array) -> str:
    return "".join(str(round(9 * share)) for share in shares.astype(float).tolist())
