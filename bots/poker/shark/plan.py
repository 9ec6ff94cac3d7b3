"""What the ways of playing a whole range have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.analysis.holes import Array
from table import Action, HoldemView


class RangePlan(NamedTuple):
    """What a player would do at one turn, whatever they held."""

    actions: Sequence[Action]
    # By action and hole.
    chances: Array


def continues(seen: HoldemView, view: HoldemView) -> bool:
    """A bot that lost the dealer for a while may have missed the end of a hand."""
    is_same_deal = (seen.cards, seen.names, seen.started) == (view.cards, view.names, view.started)
    return is_same_deal and view.actions[: len(seen.actions)] == seen.actions
