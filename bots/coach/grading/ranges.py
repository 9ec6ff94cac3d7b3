"""What each player may hold, as an onlooker would read it. Everyone is taken for a sound stranger."""

from random import Random

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, KIND_OF, Array, clear_of
from bots.coach.grading.verdicts import AssumedRange
from bots.poker.shark import is_sharks_game
from bots.poker.shark.heads_up.opponent import OpponentModel
from bots.poker.shark.heads_up.player import HeadsUpHand
from bots.poker.shark.multiway import Habits, public_ranges
from bots.poker.shark.multiway.habits import Profile
from bots.poker.shark.multiway.situations import Situation
from bots.poker.shark.strategy import load
from table import HoldemView
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import DECISIONS

# A raise of up to so many pots is a short stack's all-in. A larger one keeps this share of the raising range.
SHORT_PUSH, DEEP_SHOVES = 10, 0.25


class _Stranger(Profile):
    """`shark` fears a stranger's all-in, and can learn better. The coach cannot, so it expects less."""

    def share_as_large(self, spot: Situation) -> float:
        usual = super().share_as_large(spot)
        return max(usual, DEEP_SHOVES, spot.preflop and spot.raised <= SHORT_PUSH)


class Strangers(Habits):
    """Everyone, as the coach takes them."""

    def of(self, view: HoldemView, seat: int) -> Profile:
        return _Stranger()


def likely_ranges(view: HoldemView, events: int | None = None) -> dict[int, Array]:
    """For each seat that was still in after so many events, or is now. The view's cards play no part."""
    events = len(view.actions) if events is None else events
    ranges = _as_trained(view, events) or public_ranges(view, Strangers(), load(), events)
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
    held = kind_held(view) if seat == view.seat else None
    return {"seat": seat, "weights": _digits(by_kind / (by_kind.max() or 1)), "held": held}


def charted(view: HoldemView, by_kind: Array) -> AssumedRange:
    return {"seat": None, "weights": _digits(by_kind), "held": kind_held(view)}


def kind_held(view: HoldemView) -> int:
    return int(KIND_OF[HOLE_OF[card_ids(view.cards)]])


def _digits(shares: Array) -> str:
    return "".join(str(round(9 * share)) for share in shares.astype(float).tolist())
