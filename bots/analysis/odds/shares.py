"""Shares of a pot, and how sure they are."""

from typing import NamedTuple

import numpy as np

from bots.analysis.holes import Array
from table.errors import Refused


class Shares(NamedTuple):
    """Each player's share of the pot, from 0 to 1."""

    equity: list[float]
    # Only where they were sampled: the half-width of each one's 95% interval, and from how many deals.
    ci95: list[float] | None = None
    samples: int = 0


def pot_split(strengths: Array) -> Array:
    """From strengths by player, and then in any shape: their shares of each pot."""
    wins = strengths == strengths.max(0)
    return np.asarray(wins / wins.sum(0, dtype=np.uint8))


def sampled(shares: Array, weights: Array) -> Shares:
    """From shares by player and deal."""
    chances = weights / weights.sum()
    means = shares @ chances
    variances = np.array([(each - mean) ** 2 @ chances**2 for each, mean in zip(shares, means, strict=True)])
    # What never came up may still happen three times in so many deals.
    errors = np.maximum(1.96 * np.sqrt(variances), 3 * (chances @ chances))
    return Shares(means.tolist(), errors.tolist(), len(weights))


def check_deck(players: int, hole_cards: int, dead: int) -> None:
    if dead > (spare := 52 - 5 - players * hole_cards):
        raise Refused("bad_usage", f"That leaves too few cards to deal. At most {spare} can be dead.")
