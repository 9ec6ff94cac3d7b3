"""Before the flop, by chart. A chart cannot price a move, so it faults only those that are well off it."""

from collections.abc import Callable

import numpy as np

from bots.analysis.holes import KIND_OF, KINDS, Array
from bots.coach.charts import SUITED, opening_chart, places
from bots.coach.grading.ranges import charted, kind_held, likely_ranges
from bots.coach.grading.verdicts import Advice, Grade, option
from bots.poker.shark.multiway.choice import COMMITTED_BEFORE_THE_FLOP, reach_of
from bots.poker.shark.multiway.opening import FOR_EACH_LIMPER, OPEN_TO
from bots.poker.shark.multiway.potential import SUITED_AND_WORKING, potential_of
from bots.poker.shark.multiway.situations import HandSoFar
from table import Action, HoldemView
from table.games.poker.engine.betting import FOLD
from table.games.poker.walk import RAISES

# Folding one of these is a blunder wherever the chart goes on with it easily.
PREMIUM = ("AA", "KK", "QQ", "AKs", "AKo")
# Against a raise, each of these is a share of the hands that go on. Folding one of the first is an error.
SURELY_PLAYED, AMONG_THE_BEST = 0.45, 0.28
# And this is a share of those that fold. Going on with one is an error.
SURELY_FOLDED = 0.4
# Heads-up the button raises nearly anything, so the big blind folds less: at best, this share as often.
HEADS_UP_FOLDS = 0.5
# The share of hands that the big blind raises limpers with, and the same heads-up.
RAISING_LIMPERS, RAISING_ONE_RIVAL = 0.12, 0.3
# The share that the small blind may limp with.
COMPLETING = 0.8

_Judge = Callable[[Action], tuple[Grade, str]]


def has_chart(view: HoldemView, hand: HandSoFar) -> bool:
    """Charts take the stacks to be deep. They stop at a third raise, or at a second after one's own call."""
    if view.to_call and hand.chips.price() > COMMITTED_BEFORE_THE_FLOP * reach_of(view):
        return False
    has_called = view.seat in hand.entered - set(hand.raisers)
    return len(hand.raisers) + has_called < 3


def advise(view: HoldemView, played: Action | None) -> Advice:
    hand, kind = HandSoFar.of(view), kind_held(view)
    if hand.raisers:
        best, chart, judge = _against_a_raise(view, hand, kind)
        usual = view.pot_raise(1 if len(hand.raisers) == 1 else 0.6)
    else:
        best, chart, judge = (_opening if view.to_call else _with_a_free_check)(view, hand, kind)
        usual = int(max(view.big_blind, hand.chips.price()) * (OPEN_TO + FOR_EACH_LIMPER * len(hand.entered)))
    actions = [FOLD, view.check_or_call()]
    if view.raise_range:
        actions.append(played if played and played.kind in RAISES else view.raise_to(usual))
    judged = [(action, *judge(action)) for action in actions]
    best = min(best, len(actions) - 1)
    options = [
        option(view, action, "best" if place == best else grade, "chart", why)
        for place, (action, grade, why) in enumerate(judged)
    ]
    return {"options": options, "best": best, "ranges": [charted(view, chart)]}


# Each of these gives the best move (0 to fold, 1 to check or call, 2 to raise), the chart and a judge.


def _opening(view: HoldemView, hand: HandSoFar, kind: int) -> tuple[int, Array, _Judge]:
    behind, limpers = len(hand.yet_to_act(view.seat)), len(hand.entered)
    chart, name, place = opening_chart(behind, len(view.seats) == 2), KINDS[kind], places()[kind]
    opens = bool(chart.opens[kind])
    # Antes are worth fighting for with a few more hands, and limpers change what every middling one is worth.
    has_antes = any(event.kind == "ante" for event in view.actions)
    is_close = chart.close[kind] or (has_antes and not opens and place < 1.4 * chart.share)
    is_close = is_close or (limpers and chart.share / 2 < place < 1.4 * chart.share)
    where = "close to the edge" if is_close else "among them" if opens else "not among them"
    # A straddle is one more player behind, and puts the seats' names out.
    has_straddle = any(event.kind == "straddle" for event in view.actions)
    seat = f"With {behind} to act after you," if has_straddle else f"From {chart.seat}"
    why = f"{seat} the chart raises {chart.share:.0%} of hands, and {name} is {where}."

    def judge(action: Action) -> tuple[Grade, str]:
        if action.kind == "call":
            if behind <= 1 and (place < COMPLETING or len(view.seats) == 2):
                return "fine", "With only the big blind behind, a call is cheap, and good players make some."
            if limpers and (opens or is_close):
                return "fine", f"Behind a limper, {name} may call as well as raise."
            if opens or is_close:
                return "inaccuracy", "A raise may win the blinds at once, and a call never can."
        elif is_close or opens == (action != FOLD):
            return "fine", why
        if action == FOLD:
            return _folding(name, place / chart.share), why
        is_wild = action.kind in RAISES and place > (1 + chart.share) / 2 and not SUITED[kind]
        return "mistake" if is_wild else "inaccuracy", why

    return 2 * opens, np.where(chart.close, 0.5, chart.opens), judge


def _with_a_free_check(view: HoldemView, hand: HandSoFar, kind: int) -> tuple[int, Array, _Judge]:
    share = RAISING_ONE_RIVAL if len(view.seats) == 2 else RAISING_LIMPERS
    name, raising = KINDS[kind], places() < share
    why = f"The chart raises limpers with the best {share:.0%} of hands, and checks the rest."

    def judge(action: Action) -> tuple[Grade, str]:
        if action == FOLD:
            return "blunder" if name in PREMIUM else "mistake", "Checking was free."
        if action.kind == "check" and name in PREMIUM:
            return "inaccuracy", f"{name} is far ahead of a hand that only called, so make them pay."
        return "fine", why

    return 1 + bool(raising[kind]), raising, judge


def _against_a_raise(view: HoldemView, hand: HandSoFar, kind: int) -> tuple[int, Array, _Judge]:
    """The chart is the best of the hands that would have come this far: the more, the better the price."""
    folding, _, raising = hand.spot(view.seat).usual_shares()
    if len(view.seats) == 2 and len(hand.raisers) == 1:
        folding *= HEADS_UP_FOLDS + (1 - HEADS_UP_FOLDS) * folding
    going_on, name = 1 - folding, KINDS[kind]
    held = np.bincount(KIND_OF, likely_ranges(view)[view.seat])
    ahead = (places()[:, None] > places()) @ held / held.sum()
    place, chart, raises = ahead[kind], ahead < going_on, ahead < raising
    limit = min(2 * going_on, 1 - SURELY_FOLDED * folding)
    is_first_to_answer = len(hand.raisers) == 1 or view.seat in hand.raisers
    # Suited hands that work together play far above their place.
    is_playable = place < limit or (is_first_to_answer and potential_of(view) == SUITED_AND_WORKING)
    # Each caller improves the price, and takes away more of the chance to win.
    must_play = place < SURELY_PLAYED * going_on / (1 + len(hand.entered - set(hand.raisers)) / 2)
    where = "well inside" if must_play else "near the edge of" if is_playable else "well outside"
    share = chart[KIND_OF].mean()
    why = f"At this price the chart goes on with {share:.0%} of hands, and {name} is {where} that."
    if raises[kind]:
        why = (
            f"The chart raises again with the best {raises[KIND_OF].mean():.0%} of hands, and {name} is one."
        )

    def judge(action: Action) -> tuple[Grade, str]:
        if action == FOLD:
            return _folding(name, place / going_on) if must_play else "fine", why
        if is_playable:
            return "fine", why
        is_wild = not SUITED[kind] and (place > (1 + limit) / 2 or action.kind in RAISES)
        return "mistake" if is_wild else "inaccuracy", why

    return int(chart[kind]) + int(raises[kind]), np.where(raises, 1, chart / 2), judge


def _folding(name: str, place: float) -> Grade:
    """`place` is among the hands that the chart plays, from 0 for the best to 1."""
    if place >= AMONG_THE_BEST:
        return "inaccuracy"
    return "blunder" if name in PREMIUM else "mistake"
