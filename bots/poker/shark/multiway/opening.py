"""Entering a pot that nobody has raised, with a stack too deep to push."""

from math import prod

from bots.analysis.starting_hands import percentile
from bots.poker.shark.multiway.habits import Habits, Profile
from bots.poker.shark.multiway.situations import FOLDS, HandSoFar, Situation
from table import Action, HoldemView

# The share of hands opened, by the number of players still to act.
OPENING = (0.25, 0.46, 0.44, 0.29, 0.21, 0.17, 0.15, 0.13, 0.12)
HEADS_UP_OPENING = 0.75
# The least and the most that those shares are multiplied by, as the players behind fold less or more.
STEALING = (0.9, 1.2)
# In big blinds.
OPEN_TO, FOR_EACH_LIMPER = 2.5, 1.5
# Someone who both opens and three-bets more of their hands than this will do the raising for everyone.
WILD = 0.4
# The share of hands that limp in front of such a player. Any hand may hit a flop and win their stack, but
# against one who shoves there is no flop to see first.
LIMPING, LIMPING_TO_A_SHOVE = 0.8, 0.45


def open_the_pot(view: HoldemView, hand: HandSoFar, habits: Habits) -> Action:
    limpers, rank = len(hand.entered), percentile(view.cards)
    # A straddle is the blind to raise over.
    total = int(max(view.big_blind, hand.chips.price()) * (OPEN_TO + FOR_EACH_LIMPER * limpers))
    behind = {seat: habits.of(view, seat) for seat in hand.yet_to_act(view.seat)}
    if_raised = {seat: hand.spot_after(seat, view.seat, total) for seat in behind}
    if wild := [each for seat, each in behind.items() if _is_wild(each, hand.spot(seat), if_raised[seat])]:
        share = LIMPING_TO_A_SHOVE if any(each.shoves() for each in wild) else LIMPING
        return view.check_or_call() if rank < share else view.check_or_fold()
    share = HEADS_UP_OPENING if behind and len(view.seats) == 2 else OPENING[: len(behind) + 1][-1]
    folding = prod(
        behind[seat].shares(spot)[0] / spot.usual_shares()[FOLDS] for seat, spot in if_raised.items()
    )
    share *= min(max(folding, STEALING[0]), STEALING[1])
    if rank < share / (1 + limpers / 2):
        return view.raise_to(total)
    return view.check_or_call() if limpers and rank < share else view.check_or_fold()


def _is_wild(player: Profile, *spots: Situation) -> bool:
    return all(player.shares(spot)[1] > WILD for spot in spots)
