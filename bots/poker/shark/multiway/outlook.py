"""What a check, call or raise may lead to, looking as far as the rivals' answers."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bots.analysis.holes import Array
from bots.poker.shark.multiway.potential import potential_of
from bots.poker.shark.multiway.ranges import Ranges
from bots.poker.shark.multiway.showdowns import Showdowns
from bots.poker.shark.multiway.situations import FOLDS, RAISES
from table import HoldemView

# A raise behind is taken to be of this many pots.
NEXT_RAISE = 0.7

# The later streets are not played out. These say what they add to a hand's equity, as shares of it.
# They matter less as the river nears.
STREETS_LEFT = {"preflop": 1, "flop": 1, "turn": 0.6, "river": 0}
# Bets drive out the weak and pay the strong: the gain for each point of equity above a middling hand's.
STRENGTH = 0.6
# And this much more against a rival who never lets up.
PRESSURE = 1
OUT_OF_POSITION = -0.1
# Before the flop: a rival who will bet every street pays a hand that hits.
BARRELS = 0.48
# The stack, in pots, at which strength and position count in full.
ROOM_TO_BET = 2
# Those at which barrels begin to count, and count in full.
ROOM_TO_BARREL = (5, 12)
# A rival who never folds pays off with their stack. This share of it counts, up to this many pots.
PAID_OFF, MOST_POTS_PAID = 0.18, 40


class Prospect(NamedTuple):
    """What one move may lead to."""

    # The chips that it gains over folding.
    worth: float
    # The chances that everybody folds, and that somebody raises.
    folds: float
    raised: float
    # If anybody stays in, its equity beyond an even share with them.
    edge: float


class Outlook:
    """The prospects of the moves in one decision."""

    def __init__(self, view: HoldemView, ranges: Ranges, random: Generator) -> None:
        self._view, self._ranges = view, ranges
        self._showdowns = Showdowns(view, ranges.weights, random)
        self._me = ranges.hand.chips.players[view.seat]
        self._rivals = [ranges.hand.chips.players[seat] for seat in self._showdowns.rivals]
        # The same for every move, so that luck in the sample favours none.
        self._rolls = random.random(self._showdowns.holes.shape)
        self.potential = potential_of(view)
        profiles = [ranges.profiles[rival.seat] for rival in self._rivals]
        self._eagerness = [profile.eagerness() for profile in profiles]
        self._stubbornness = [profile.stubbornness() for profile in profiles]
        self._known: dict[int, Prospect] = {}

    def of(self, total: int) -> Prospect:
        """For making the bet in front up to `total`."""
        if total not in self._known:
            self._known[total] = self._weigh(total)
        return self._known[total]

    def showdown(self, total: int) -> tuple[float, float]:
        """If somebody goes on against `total` and nobody bets again: its equity, and the chips won."""
        staying, _ = self._answers(total)
        shares, won = self._showdowns.shares(staying), self._winnings(total, staying)
        called = staying.any(0) | (not staying.any())
        return float(shares[called].mean()), float(won[called].mean())

    def _weigh(self, total: int) -> Prospect:
        added = total - self._me.bet
        staying, raising = self._answers(total)
        called, raised = staying.any(0), raising.any(0)
        won = self._winnings(total, staying)
        shares = self._showdowns.shares(staying)
        if (flat := called & ~raised).any():
            won[flat] += shares[flat] * self._later_streets(total, staying[:, flat], shares[flat].mean())
        if raised.any():
            won[raised] = self._if_raised(total, staying[:, raised], shares[raised].mean())
        edge = (shares - 1 / (1 + staying.sum(0)))[called].mean() if called.any() else 0
        return Prospect(
            float(won.mean() - added), float(1 - called.mean()), float(raised.mean()), float(edge)
        )

    def _answers(self, total: int) -> tuple[Array, Array]:
        """By rival and trial: who stays in, and who raises."""
        holes, hand = self._showdowns.holes, self._ranges.hand
        staying, raising = np.ones(holes.shape, bool), np.zeros(holes.shape, bool)
        for row, rival in enumerate(self._rivals):
            if rival.stack and (rival.bet < total or rival.seat not in hand.acted):
                chances = self._ranges.chances(rival.seat, hand.spot_after(rival.seat, self._me.seat, total))
                staying[row] = self._rolls[row] >= chances[FOLDS][holes[row]]
                raising[row] = staying[row] & (self._rolls[row] > 1 - chances[RAISES][holes[row]])
        return staying, raising

    def _winnings(self, total: int, staying: Array) -> Array:
        """By trial: what a showdown would pay, side pots and all, once those who stay had called."""
        chips, me = self._ranges.hand.chips, self._me
        at_risk = me.paid - me.bet + total
        limits = np.array([min(at_risk, rival.paid + rival.stack) for rival in self._rivals])[:, None]
        paid = np.where(staying, limits, np.array([rival.paid for rival in self._rivals])[:, None])
        others = [player.paid for player in chips.players.values() if player.folded] + [at_risk]
        won, below, dead = np.zeros(staying.shape[1]), 0, chips.dead
        for level in sorted({at_risk, *limits.ravel().tolist()}):
            pot = np.clip(paid - below, 0, level - below).sum(0) + dead
            pot += sum(max(0, min(each, level) - below) for each in others)
            won += pot * self._showdowns.shares(staying & (limits >= level))
            below, dead = level, 0
        return won

    def _behind(self, total: int, staying: Array) -> float:
        """The chips that could still be bet against those who stay."""
        stacks = np.array([rival.most for rival in self._rivals])[:, None]
        return max(0, float(np.minimum(self._me.most, (stacks * staying).max(0)).mean()) - total)

    def _pot(self, total: int, staying: Array) -> float:
        """On average, once those who stay have called."""
        calls = [max(0, min(rival.stack, total - rival.bet)) for rival in self._rivals]
        return float(self._view.pot + total - self._me.bet + calls @ staying.mean(1))

    def _if_raised(self, total: int, staying: Array, equity: float) -> float:
        """The better of giving up and calling."""
        pot = self._pot(total, staying)
        call = int(min(NEXT_RAISE * pot, self._behind(total, staying)))
        later = self._later_streets(total + call, staying, equity)
        return max(0, equity * (self._pot(total + call, staying) + later) - call)

    def _later_streets(self, total: int, staying: Array, equity: float) -> float:
        """What the bets to come add to the pot that a hand is playing for. For a weak one it is a loss."""
        view, stays = self._view, staying.mean(1)
        pot, behind = self._pot(total, staying), self._behind(total, staying)
        after_me = [view.seats.index(rival.seat) > view.seats.index(view.seat) for rival in self._rivals]
        # Among many, it takes more than an even share to stand the betting.
        middling = (1 / (1 + stays.sum()) + 1 / 2) / 2
        eagerness = max(stays * self._eagerness)
        share = (STRENGTH + PRESSURE * eagerness) * (equity - middling) + self.potential.implied_odds
        share += OUT_OF_POSITION * min(1, stays @ after_me)
        gain = share * min(pot, behind / ROOM_TO_BET)
        if view.street == "preflop":
            gain += BARRELS * eagerness * pot * np.interp(behind / pot, ROOM_TO_BARREL, (0, 1))
        at_stake = max(0, min(behind, MOST_POTS_PAID * view.pot) - ROOM_TO_BET * pot)
        gain += PAID_OFF * max(stays * self._stubbornness) * at_stake
        return float(STREETS_LEFT[view.street] * gain)
