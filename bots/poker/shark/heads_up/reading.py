"""What a rival's move says of their hand."""

from copy import deepcopy

import numpy as np

from bots.analysis.holes import Array
from bots.poker.shark.heads_up.opponent import Habit
from bots.poker.shark.heads_up.range_mix import RangeMix

# They may choose their sizes otherwise, so a hand that would bet some other amount counts for this much.
OTHER_SIZES = 0.25
# The floor under every hand: a share of how often the move is made at all, and a little more.
ANYTHING, NEVER_SURE = 0.05, 0.002


def chance_of_move(sound: RangeMix, move: int, habit: Habit) -> Array:
    """By row, for a rival whose play is the `sound` one, but for their habit."""
    mix = deepcopy(sound)
    _play_with(mix, habit)
    chances = mix.chances[:, move]
    if move in mix.raises:
        chances = chances + OTHER_SIZES * (mix.chances[:, mix.raises].sum(1) - chances)
    return np.asarray(chances + ANYTHING * (mix.held @ chances) + NEVER_SURE)


def _play_with(mix: RangeMix, habit: Habit) -> None:
    raising = mix.share(*mix.raises)
    if habit.raises < 0 and raising:
        for move in mix.raises:
            mix.shift(move, mix.call, -habit.raises * mix.share(move) / raising, best=False)
    elif habit.raises > 0 and mix.raises and raising < 1:
        # Nothing says which hands make the extra raises, or how large.
        share = min(1, habit.raises / (1 - raising)) / len(mix.raises)
        for quiet in range(mix.raises.start):
            for number, move in enumerate(mix.raises):
                mix.spill(quiet, move, share / (1 - number * share))
    if habit.folds > 0:
        mix.shift(mix.call, mix.fold, habit.folds, best=False)
    elif habit.folds < 0:
        mix.shift(mix.fold, mix.call, -habit.folds, best=True)
