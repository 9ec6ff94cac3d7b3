"""What a game tells the statistics. docs/history.md defines each figure."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypedDict


class HandStats(NamedTuple):
    """What one finished hand adds."""

    pot: int
    # The big blind or the least bet, in which win rates are told.
    unit: int
    # By seat: the chips won beyond what an all-in hand was worth, and what the player did.
    luck: Mapping[int, float]
    counts: Mapping[int, Counter[str]]


class Style(TypedDict, total=False):
    """How a player plays, in a game that `measures_style`. A share is None with nothing to count."""

    vpip: float | None
    pfr: float | None
    three_bet: float | None
    aggression: float | None
    aggression_factor: float | None
    flops: int
    showdowns: int
    showdowns_won: int
