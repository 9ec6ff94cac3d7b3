"""How well some hands were played, in either game."""

from operator import add
from typing import NamedTuple

from bots.coach.grading.verdicts import ERRORS, played_in
from bots.coach.reviews.coach import GradedHand


class Tally(NamedTuple):
    """`net` and `cost` are in each hand's own big blinds, or minimum bets."""

    hands: int = 0
    net: float = 0
    # Decisions, and those of them that were faulted.
    graded: int = 0
    errors: int = 0
    # Of the errors that have one.
    cost: float = 0

    @classmethod
    def of_poker(cls, graded: GradedHand) -> "Tally":
        hand, moves = graded.hand, list(map(played_in, graded.verdicts))
        return cls(
            hands=1,
            net=(hand.won or 0) / hand.known["big_blind"],
            graded=sum(move["grade"] != "ungraded" for move in moves),
            errors=sum(move["grade"] in ERRORS for move in moves),
            cost=sum(move["loss_bb"] or 0 for move in moves),
        )

    def plus(self, other: "Tally") -> "Tally":
        return Tally(*map(add, self, other))

    @property
    def accuracy(self) -> float | None:
        return 1 - self.errors / self.graded if self.graded else None
