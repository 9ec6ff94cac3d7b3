"""Going all-in first with a short stack, where there are too many players for the solved chart."""

from bots.coach.grading.sample import Sample
from bots.coach.grading.verdicts import Advice, Option, error_of, option
from bots.poker.shark.multiway.choice import SHORT_STACK_BLINDS, reach_of
from bots.poker.shark.multiway.situations import HandSoFar
from table import Action, HoldemView
from table.games.poker.engine.betting import FOLD

# In big blinds: a smaller loss may be only the sample's error, or the ranges'.
DOUBT = 0.4


def is_first_in(view: HoldemView, hand: HandSoFar) -> bool:
    is_short = reach_of(view) <= SHORT_STACK_BLINDS * view.big_blind
    return hand.is_unraised and is_short and bool(view.to_call and view.raise_range)


def advise(view: HoldemView, played: Action | None) -> Advice:
    sample, push = Sample(view), view.raise_to(reach_of(view))
    prospect = sample.outlook.of(push.amount)
    gain = prospect.worth / view.big_blind
    why = (
        f"All-in wins at once about {prospect.folds:.0%} of the time, "
        f"and in all {'gains' if gain > 0 else 'loses'} about {abs(gain):.1f} big blinds."
    )

    def judged(action: Action, loss: float) -> Option:
        share = (loss - DOUBT) * view.big_blind / view.pot
        return option(view, action, error_of(share) if share > 0 else "fine", "equity", why)

    is_push = played is not None and played.amount >= push.amount
    options = [judged(FOLD, gain), judged(played if played and is_push else push, -gain)]
    if played and played != FOLD and not is_push:
        why_not = "With so short a stack, only all-in and fold are judged."
        options.append(option(view, played, "ungraded", "equity", why_not))
    return sample.advice(options, int(gain > 0))
