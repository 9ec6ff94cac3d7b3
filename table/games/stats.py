"""What a game tells the statistics. docs/history.md defines each figure."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypedDict

from table.games.outline import Position

# The figures that say how often a player does something, of the chances that they had.
Habit = Literal[
    "vpip", "pfr", "three_bet", "aggression", "cbet", "fold_to_cbet", "steal", "fold_to_steal",
    "went_to_showdown", "won_at_showdown",
]  # fmt: skip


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
    cbet: float | None
    fold_to_cbet: float | None
    steal: float | None
    fold_to_steal: float | None
    went_to_showdown: float | None
    won_at_showdown: float | None
    # What each share is a share of.
    chances: dict[Habit, int]


class PositionStats(TypedDict):
    """How a player does, and how they play, in one position."""

    hands: int
    net: int
    per_100: float | None
    vpip: float | None
    pfr: float | None


class Splits(TypedDict, total=False):
    """Where a player's chips were won, in a game that `measures_style`."""

    showdown_net: int
    non_showdown_net: int
    by_position: dict[Position, PositionStats]
