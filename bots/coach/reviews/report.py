"""What graded hands add up to."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bots.coach.grading.verdicts import ERRORS, Option, Verdict, played_in, weight_of
from bots.coach.reviews.coach import GradedHand
from bots.coach.reviews.hands import OwnHand
from bots.coach.tally import Tally


class GradedMove(NamedTuple):
    """One decision of one hand."""

    graded: GradedHand
    verdict: Verdict

    @property
    def hand(self) -> OwnHand:
        return self.graded.hand

    @property
    def played(self) -> Option:
        return played_in(self.verdict)

    @property
    def is_error(self) -> bool:
        return self.played["grade"] in ERRORS


@dataclass
class Report:
    """The hands that have been added so far."""

    tally: Tally = field(default_factory=Tally)
    moves: list[GradedMove] = field(default_factory=list)
    # In chips, which add up only where there is one big blind, in one currency.
    net: int = 0
    luck: float = 0
    luck_bb: float = 0
    stakes: set[tuple[int, str]] = field(default_factory=set)

    def add(self, graded: GradedHand) -> None:
        hand = graded.hand
        self.tally = self.tally.plus(Tally.of_poker(graded))
        self.moves += (GradedMove(graded, verdict) for verdict in graded.verdicts)
        self.net += hand.won or 0
        self.luck += hand.luck
        self.luck_bb += hand.luck / hand.known["big_blind"]
        self.stakes.add((hand.known["big_blind"], hand.currency))

    def costliest_first(self) -> list[GradedMove]:
        """Errors, and then the other decisions as they were added."""
        return sorted(self.moves, key=lambda move: (not move.is_error, -weight_of(move.verdict)))
