"""A person's own errors, dealt again."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bots.coach.drills.catalogue import KINDS, OWN_ERRORS
from bots.coach.drills.drill import ListedDrill, Spot, Verdict
from bots.coach.grading.known import game_of, up_to
from bots.coach.grading.redeal import deal_again
from bots.coach.grading.verdicts import ERRORS, best_in, nearest, words_for
from bots.coach.reviews.report import GradedMove
from table.errors import Refused
from table.games.actions import Action

TITLE = KINDS[OWN_ERRORS].title
MOST_SPOTS = 100


def errors_drill(errors: Sequence[GradedMove]) -> ListedDrill:
    """In their order. There must be one at least."""
    return ListedDrill(OWN_ERRORS, TITLE, list(map(_spot, errors[:MOST_SPOTS])))


def _spot(move: GradedMove) -> Spot:
    hand, at = move.hand, move.verdict["at"]
    known = up_to(hand.known, at)
    # No rival's card is ever shown, so any will do.
    dealt = deal_again(known, Random(0))
    return Spot(
        f"{hand.table} {hand.id} {at}", game_of(known), dealt, hand.names, partial(_judge, move), aids=True
    )


def _judge(move: GradedMove, action: Action) -> Verdict:
    """By the verdict that was kept, so a bet stands for the nearest in size that it weighed."""
    verdict, best = move.verdict, best_in(move.verdict)
    if (place := nearest(verdict, action)) is None or not best:
        raise Refused("illegal_action", "The coach has not weighed that move here. Try another.")
    chosen = verdict["options"][place]
    is_error, words = chosen["grade"] in ERRORS, words_for(chosen).capitalize()
    if action.amount not in (0, chosen["amount"]):
        words = f"Judged as {words_for(chosen)}"
    better = f"; better: {words_for(best)}" if is_error else ""
    return Verdict(not is_error, f"{words}: {chosen['grade']}{better}. {chosen['why']}")
