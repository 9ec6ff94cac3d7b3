"""Proposing stacks and levels, for a speed or for a length of evening.

A tournament ends at about the level where all its chips make only so many big blinds. So the number of
levels follows from the field, the depth and how quickly the blinds grow, and their length from the time.
"""

from collections.abc import Mapping, Sequence
from math import log
from typing import Literal, NamedTuple, TypedDict

MOST_LEVELS = 50
USUAL_STACK = 10_000
BREAK_S = 300
# Measured with bots: see docs/benchmarks.md.
ENDS_AT_BIG_BLINDS = 25

_HOUR_S = 3600
# The big blinds that a card room would use.
_ROUND_BLINDS = sorted(
    {2, 4, 6, 8, 10, 16, 20, 30, 40, 50, 60, 80, 1_000_000}
    | {blind * 10**zeros for blind in (10, 12, 15, 20, 25, 30, 40, 50, 60, 80) for zeros in range(1, 5)}
)
_SIT_AND_GO_LEVELS = [
    [10, 20], [15, 30], [25, 50], [50, 100], [75, 150, 15], [100, 200, 25], [150, 300, 30], [200, 400, 50],
    [300, 600, 75], [500, 1000, 100], [1000, 2000, 200], [2000, 4000, 400],
]  # fmt: skip

SpeedName = Literal["turbo", "regular", "deep"]


class Speed(NamedTuple):
    """A preset."""

    starting_big_blinds: int
    level_minutes: int
    # What the blinds are multiplied by at each level.
    growth: float


SPEEDS: Mapping[SpeedName, Speed] = {
    "turbo": Speed(50, 4, 1.5),
    "regular": Speed(100, 8, 1.4),
    "deep": Speed(200, 12, 1.3),
}


class Structure(TypedDict):
    """The options that a speed or a length stands for."""

    starting_stack: int
    level_seconds: int
    levels: list[list[int]]
    break_every: int


def propose(entrants: int, speed: SpeedName | None, minutes: int | None, stack: int) -> Structure:
    """With `minutes`, the levels are as long as it takes to fill them, breaks included."""
    usual: SpeedName = (
        "regular" if not minutes else "turbo" if minutes < 75 else "deep" if minutes > 210 else "regular"
    )
    depth, level_minutes, growth = SPEEDS[speed or usual]
    first = _rounded(stack / depth)
    if minutes:
        rise = max(growth, entrants * stack / ENDS_AT_BIG_BLINDS / first)
        playing_minutes = minutes - (minutes - 1) // 65 * BREAK_S // 60
        level_minutes = max(1, round(playing_minutes / (log(rise, growth) + 0.5)))
        # Levels are whole minutes, so the growth takes up the difference. The end is halfway through one.
        growth = rise ** (1 / max(1, playing_minutes / level_minutes - 0.5))
    return {
        "starting_stack": stack,
        "level_seconds": 60 * level_minutes,
        "levels": _carried_on([[first // 2, first]], growth, entrants * stack),
        "break_every": round(_HOUR_S / (60 * level_minutes)) or 1,
    }


def usual_levels(chips: int = 0) -> list[list[int]]:
    """A sit-and-go's, with more where a larger field has too many `chips` for those to end it."""
    return _carried_on(_SIT_AND_GO_LEVELS, 1.5, chips)


def last_level(levels: Sequence[int], chips: int) -> int:
    """The one in which it will probably end, counting from 1. `levels` are their big blinds."""
    return min(
        range(1, len(levels) + 1), key=lambda level: abs(log(levels[level - 1] * ENDS_AT_BIG_BLINDS / chips))
    )


def _carried_on(levels: list[list[int]], growth: float, chips: int) -> list[list[int]]:
    """Until two players could not both pay an orbit or two."""
    levels, ideal, has_ante = list(levels), float(levels[-1][1]), len(levels[-1]) == 3
    while levels[-1][1] < min(chips / 4, _ROUND_BLINDS[-1]) and len(levels) < MOST_LEVELS:
        ideal *= growth
        big = _rounded(ideal, above=levels[-1][1])
        levels.append([big // 2, big, big // 10] if has_ante else [big // 2, big])
    return levels


def _rounded(big_blind: float, above: int = 0) -> int:
    return min((each for each in _ROUND_BLINDS if each > above), key=lambda each: abs(log(each / big_blind)))
