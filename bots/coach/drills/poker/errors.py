"""A person's own errors, dealt again."""

from collections.abc import Sequence
from functools import partial

from bots.coach.drills.catalogue import DRILLS, OWN_ERRORS
from bots.coach.drills.drill import ListedDrill, Mark, Spot
from bots.coach.grading.known import after, game_of, set_up, up_to
from bots.coach.grading.verdicts import ERRORS, best_in, played_in, words_for
from bots.coach.reviews.coach import Coach
from bots.coach.reviews.report import GradedMove
from table.games.actions import Action

TITLE = DRILLS[OWN_ERRORS].title


def errors_drill(errors: Sequence[GradedMove], coach: Coach) -> ListedDrill:
    """In their order. There must be one at least."""
    return ListedDrill(OWN_ERRORS, TITLE, [_spot(move, coach) for move in errors])


def key_of(move: GradedMove) -> str:
    return f"{move.hand.table} {move.hand.id} {move.verdict['at']}"


def _spot(move: GradedMove, coach: Coach) -> Spot:
    known = up_to(move.hand.known, move.verdict["at"])
    # An answer is never played, so nobody else needs cards.
    dealt, judge = set_up(known, {known["seat"]: known["cards"]}, ()), partial(_judge, move, coach)
    return Spot(key_of(move), game_of(known), dealt, move.hand.names, judge, aids=True)


def _judge(move: GradedMove, coach: Coach, action: Action) -> Mark:
    """As a review would. A kept verdict has weighed only a few sizes, so any other move is graded afresh."""
    verdict = move.verdict
    if action.kind != move.played["kind"] or action.amount not in (0, move.played["amount"]):
        verdict = coach.last_verdict(after(up_to(move.hand.known, verdict["at"]), action))
    chosen, best = played_in(verdict), best_in(verdict)
    is_error = chosen["grade"] in ERRORS
    better = f"; better: {words_for(best)}" if best and is_error else ""
    return Mark(not is_error, f"{words_for(chosen).capitalize()}: {chosen['grade']}{better}. {chosen['why']}")
