"""Choosing a move.

A hand that is ahead of those that would call is bet for value. Any other may bluff: the oftener, the more
that a bluff stands to gain and the better the hand suits one. The rest call if the price is right.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from bots.poker.shark.multiway.habits import Habits
from bots.poker.shark.multiway.opening import open_the_pot
from bots.poker.shark.multiway.outlook import Outlook
from bots.poker.shark.multiway.potential import NO_CARDS_TO_COME, STRONG_DRAW
from bots.poker.shark.multiway.ranges import Ranges
from bots.poker.shark.multiway.situations import HandSoFar
from bots.poker.shark.strategy import Strategy
from table import Action, HoldemView


class Raise(NamedTuple):
    """How one kind of bet or raise is made."""

    # Its size.
    pots: float
    # The edge over those who would call that makes it one for value.
    edge: float
    # The gain, in pots, at which the best hands for a bluff always make one.
    sure_gain: float


# A three-bet wins the pot so often that it can afford to be a little behind when it is called.
THREE_BET = Raise(pots=1, edge=-0.05, sure_gain=0.3)
FOUR_BET = Raise(pots=0.6, edge=0.05, sure_gain=0.8)
SMALL_BET = Raise(pots=0.45, edge=0, sure_gain=0.15)
LARGE_BET = Raise(pots=0.9, edge=0.2, sure_gain=0.15)
# A raise ends a rival's bluffing, so it takes a better hand than a bet does.
RAISE = Raise(pots=0.8, edge=0.11, sure_gain=0.1)
RERAISE = Raise(pots=0.7, edge=0.15, sure_gain=0.6)
# Only for value, and only against those who would fold to it less often than `SELDOM`.
OVERBET, SELDOM = Raise(pots=1.5, edge=0.1, sure_gain=1), 0.2

SHORT_STACK_BLINDS = 12
# A raise of more than this share of a stack could not be folded, so it is all-in.
COMMITTED_BEFORE_THE_FLOP, COMMITTED = 0.4, 0.6
# A thin bet is not worth being raised: the further edge that it needs if it is sure to be.
REOPENING = 0.12
# And the further edge, or gain, that a raise needs against a rival who would go on betting, but might fold.
PATIENCE = 0.1
# A push, or a bluff after the flop, rests on a guess at a range. Its gain is docked this share of its chips.
MARGIN = 0.04
# After the flop that grows towards this as it nears all-in, since big pots are seldom given up.
BIG_POT_MARGIN = 0.35
# From this gain, in pots, even the worst hands for a bluff begin to make one. At twice this they all do.
GLARING = 0.3
# A bet that keeps the lead and is called can be followed by another: the pots that gains if it works.
NEXT_BARREL = 0.4
# A strong hand never checks to a rival who bets less often than the first, and always does from the second.
TRAPS = (0.33, 0.58)
# On the river, a bet that is missed cannot be made up.
RIVER_TRAPS = (0.5, 0.75)
# The share of bluffs that are still made into the last street's raiser. Strong hands mostly check there.
LEADS = 0.15


def choose(view: HoldemView, habits: Habits, strategy: Strategy, random: Random) -> Action:
    hand = HandSoFar.of(view)
    if hand.is_unraised and reach_of(view) > SHORT_STACK_BLINDS * view.big_blind:
        return open_the_pot(view, hand, habits)
    return _Decision(view, Ranges(view, habits, strategy), random).action()


class _Decision:
    """One turn to act, with the rivals' ranges read."""

    def __init__(self, view: HoldemView, ranges: Ranges, random: Random) -> None:
        self._view, self._ranges, self._hand, self._random = view, ranges, ranges.hand, random
        self._outlook = Outlook(view, ranges, np.random.default_rng(random.getrandbits(64)))
        self._reach, self._in_front = reach_of(view), view.bets[view.seat]
        # A short stack pushes or folds.
        is_limp = self._hand.is_unraised and view.to_call and view.raise_range
        # What the better of calling and folding is worth.
        self._quiet = 0 if is_limp else max(0, self._outlook.of(self._in_front + view.to_call).worth)

    def action(self) -> Action:
        view = self._view
        if view.raise_range and (total := self._raise()):
            return view.raise_to(total)
        return view.check_or_call() if self._quiet > 0 else view.check_or_fold()

    def _raise(self) -> int | None:
        """The total to bet or raise to, if any."""
        kinds = self._kinds()
        if self._hand.is_unraised or (self._hand.preflop and self._total(kinds[0]) == self._reach):
            # No betting follows a push, so its worth is all that there is to know.
            return self._reach if self._gain(self._reach) > 0 else None
        if kind := next(filter(self._is_for_value, kinds), None):
            return None if self._traps(kind) else self._total(OVERBET if self._can_overbet(kind) else kind)
        # Large bets need their bluffs too, or they would give the hand away.
        kind = kinds[0] if self._outlook.potential in (STRONG_DRAW, NO_CARDS_TO_COME) else kinds[-1]
        return self._total(kind) if self._bluffs(kind) else None

    def _kinds(self) -> tuple[Raise, ...]:
        """Largest first."""
        raises = len(self._hand.raisers)
        if self._hand.preflop:
            return (FOUR_BET,) if raises > 1 else (THREE_BET,)
        if raises:
            return (RERAISE,) if raises > 1 else (RAISE,)
        return LARGE_BET, SMALL_BET

    def _total(self, kind: Raise) -> int:
        view, step = self._view, max(1, self._view.big_blind // 2)
        total = view.raise_to(round(view.pot_raise(kind.pots) / step) * step).amount
        committed = COMMITTED_BEFORE_THE_FLOP if self._hand.preflop else COMMITTED
        return self._reach if total > committed * self._reach else total

    def _gain(self, total: int) -> float:
        """In pots, over calling or folding."""
        added, pot = total - self._in_front, self._view.pot
        if self._hand.preflop:
            margin = MARGIN if total == self._reach else 0
        else:
            margin = max(MARGIN, BIG_POT_MARGIN * added / (self._reach + pot))
        return (self._outlook.of(total).worth - margin * added - self._quiet) / pot

    def _is_for_value(self, kind: Raise) -> bool:
        prospect = self._outlook.of(self._total(kind))
        return prospect.edge > kind.edge + REOPENING * prospect.raised + self._patience()

    def _patience(self) -> float:
        if not self._hand.raisers:
            return 0
        raiser = self._ranges.profiles[self._hand.raisers[-1]]
        return PATIENCE * raiser.eagerness() * (1 - raiser.stubbornness())

    def _can_overbet(self, usual: Raise) -> bool:
        is_called = all(self._outlook.of(self._total(kind)).folds < SELDOM for kind in (usual, OVERBET))
        return is_called and self._is_for_value(OVERBET)

    def _traps(self, kind: Raise) -> bool:
        """Whether to check a strong hand so that a rival may bet. Never after a street that nobody bet."""
        view, hand = self._view, self._hand
        if hand.raisers or (hand.leader is None and view.street != "flop"):
            return False
        bets = [self._ranges.profiles[seat].shares(hand.spot(seat))[1] for seat in hand.yet_to_act(view.seat)]
        if kind == SMALL_BET and view.street != "river":
            # A hand that is not worth three bets loses little by waiting for the next street's.
            bets += [each.stabs() for seat, each in self._ranges.profiles.items() if seat != view.seat]
        never, always = RIVER_TRAPS if view.street == "river" else TRAPS
        return self._random.uniform(never, always) < max(bets, default=0)

    def _bluffs(self, kind: Raise) -> bool:
        view, hand, total = self._view, self._hand, self._total(kind)
        gain = self._gain(total) - self._patience()
        if not hand.raisers and hand.leader == view.seat and view.street != "river":
            folds = self._outlook.of(total).folds
            gain += NEXT_BARREL * (1 - folds) * folds
        chance = min(1, max(self._outlook.potential.nerve * gain / kind.sure_gain, gain / GLARING - 1))
        if not hand.raisers and hand.leader in hand.yet_to_act(view.seat):
            chance *= LEADS
        return self._random.random() < chance


def reach_of(view: HoldemView) -> int:
    """The most that could be bet on this street and called."""
    bets, stacks = view.bets, view.stacks
    most = {seat: bets[seat] + stacks[seat] for seat in view.live}
    return min(most.pop(view.seat), max(most.values()))
