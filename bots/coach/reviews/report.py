"""What graded hands add up to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from bots.coach.grading.verdicts import ERRORS, Grade, Option, Verdict, played_in, weight_of
from bots.coach.reviews.coach import GradedHand
from bots.coach.reviews.hands import OwnHand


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

    hands: int = 0
    # In chips, and each hand in its own big blinds.
    net: int = 0
    luck: float = 0
    net_bb: float = 0
    luck_bb: float = 0
    big_blinds: set[int] = field(default_factory=set)
    moves: list[GradedMove] = field(default_factory=list)
    grades: Counter[Grade] = field(default_factory=Counter)
    # Of the errors that have a cost.
    cost_bb: float = 0

    def add(self, graded: GradedHand) -> None:
        hand, big_blind = graded.hand, graded.hand.known["big_blind"]
        self.hands += 1
        self.big_blinds.add(big_blind)
        if hand.won is not None:
            self.net, self.net_bb = self.net + hand.won, self.net_bb + hand.won / big_blind
            self.luck, self.luck_bb = self.luck + hand.luck, self.luck_bb + hand.luck / big_blind
        for move in (GradedMove(graded, verdict) for verdict in graded.verdicts):
            self.moves.append(move)
            self.grades[move.played["grade"]] += 1
            self.cost_bb += move.played["loss_bb"] or 0

    @property
    def errors(self) -> int:
        return sum(self.grades[grade] for grade in ERRORS)

    @property
    def accuracy(self) -> float | None:
        """Of the decisions that were graded, those that were not faulted."""
        graded = self.grades.total() - self.grades["ungraded"]
        return 1 - self.errors / graded if graded else None

    def costliest_first(self) -> list[GradedMove]:
        """Errors, and then the other decisions as they were added."""
        return sorted(self.moves, key=lambda move: (not move.is_error, -weight_of(move.verdict)))
