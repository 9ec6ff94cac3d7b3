"""Proposing stacks and levels, for a speed or for a length of evening.

Stacks wander as a random walk does, so each minute brings the end nearer by the square of the big blind. It
comes when those add up to a set share of the square of all the chips. docs/benchmarks.md checks that.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from math import log
from typing import Literal, NamedTuple, TypedDict

MOST_LEVELS = 50
USUAL_STACK = 10_000
BREAK_S = 300

# Fitted to bots who take five seconds over each decision.
_SHARE_THAT_ENDS_IT = 1 / 200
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


class Preset(NamedTuple):
    """What a speed stands for."""

    starting_big_blinds: int
    level_minutes: int
    # What the blinds are multiplied by at each level.
    growth: float


SPEEDS: Mapping[SpeedName, Preset] = {
    "turbo": Preset(50, 4, 1.5),
    "regular": Preset(100, 8, 1.4),
    "deep": Preset(200, 12, 1.3),
}


class Structure(TypedDict):
    """The options that a speed or a length stands for."""

    starting_stack: int
    level_seconds: int
    levels: list[list[int]]
    break_every: int


class Ending(NamedTuple):
    """When a tournament will probably end."""

    level: int
    # Of play, without the breaks.
    minutes: float


def likely_ending(big_blinds: Sequence[int], level_minutes: float, chips: int) -> Ending:
    to_go = _SHARE_THAT_ENDS_IT * chips**2
    for level, blind in enumerate(big_blinds, start=1):
        if to_go <= level_minutes * blind**2 or level == len(big_blinds):
            break
        to_go -= level_minutes * blind**2
    return Ending(level, (level - 1) * level_minutes + to_go / blind**2)


def propose(entrants: int, speed: SpeedName | None, minutes: int | None, stack: int) -> Structure:
    """With `minutes`, it is whichever structure near the speed comes nearest to them, breaks included."""
    depth, level_minutes, growth = SPEEDS[speed or _speed_for(minutes)]
    first, chips = _rounded(stack / depth), entrants * stack
    ladders = [
        _carried_on([[first // 2, first]], growth + more, chips) for more in (0, 0.05, -0.05, 0.1, 0.3)
    ]
    levels = ladders[0]
    if minutes:
        levels, level_minutes = min(
            product(ladders, range(1, 481)),
            key=lambda each: _percent_out(each[0], each[1], chips, minutes) // 3,
        )
    return {
        "starting_stack": stack,
        "level_seconds": 60 * level_minutes,
        "levels": levels,
        "break_every": _levels_in_an_hour(level_minutes),
    }


def _speed_for(minutes: int | None) -> SpeedName:
    if minutes and minutes < 45:
        return "turbo"
    return "deep" if minutes and minutes > 210 else "regular"


def _levels_in_an_hour(level_minutes: int) -> int:
    return max(1, round(60 / level_minutes))


def _percent_out(levels: list[list[int]], level_minutes: int, chips: int, wished: int) -> float:
    level, minutes = likely_ending([big for _, big in levels], level_minutes, chips)
    minutes += (level - 1) // _levels_in_an_hour(level_minutes) * BREAK_S / 60
    return 100 * abs(minutes / wished - 1)


def usual_levels(chips: int = 0) -> list[list[int]]:
    """A sit-and-go's, with more where a larger field has too many `chips` for those to end it."""
    return _carried_on(_SIT_AND_GO_LEVELS, 1.5, chips)


def _carried_on(levels: list[list[int]], growth: float, chips: int) -> list[list[int]]:
    """Until a small blind is half of all the chips, which ends it even if the last two only ever fold."""
    levels, ideal, has_ante = list(levels), float(levels[-1][1]), len(levels[-1]) == 3
    while levels[-1][1] < min(chips, _ROUND_BLINDS[-1]) and len(levels) < MOST_LEVELS:
        ideal *= growth
        big = _rounded(ideal, above=levels[-1][1])
        levels.append([big // 2, big, big // 10] if has_ante else [big // 2, big])
    return levels


def _rounded(big_blind: float, above: int = 0) -> int:
    return min((each for each in _ROUND_BLINDS if each > above), key=lambda each: abs(log(each / big_blind)))
