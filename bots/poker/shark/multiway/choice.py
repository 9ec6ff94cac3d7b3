"""Playing any hand by its equity against the ranges that rivals have shown."""

from math import prod
from random import Random

import numpy as np
from numpy.random import Generator

from bots.analysis.holes import HOLES, Array
from bots.analysis.starting_hands import percentile
from bots.poker.shark.multiway.habits import FOLDS, RAISES, Habits
from bots.poker.shark.multiway.ranges import Ranges
from bots.poker.shark.strategy import Strategy
from table import Action, HoldemView
from table.games.poker.equity import card_ids
from table.games.poker.ranking import place_of_seven

TRIALS = 700
SHORT_STACK_BLINDS = 12
# The share of hands opened, by the number of players still to act.
OPENING = {0: 0.2, 1: 0.6, 2: 0.55, 3: 0.34, 4: 0.25, 5: 0.2}
EARLY_OPENING = 0.14
# Looking one bet ahead flatters a bet, so it must beat the quiet move by this share of its chips.
MARGIN = 0.15
# More for a raise after the flop, which ends a rival's bluffing.
RAISE_MARGIN = 0.55


def choose(view: HoldemView, habits: Habits, strategy: Strategy, random: Random) -> Action:
    bets, stacks = view.bets, view.stacks
    reach = min(
        bets[view.seat] + stacks[view.seat],
        max(bets[seat] + stacks[seat] for seat in view.live if seat != view.seat),
    )
    unopened = view.street == "preflop" and max(bets.values()) <= view.big_blind
    if unopened and reach > SHORT_STACK_BLINDS * view.big_blind:
        return _open(view)
    ranges = Ranges(view, habits, strategy)
    futures = SampledEndings(view, ranges, np.random.default_rng(random.getrandbits(64)))
    worth = {view.check_or_fold(): 0.0}
    if not (unopened and view.to_call and view.raise_range):
        worth[view.check_or_call()] = futures.worth(view.to_call)
    if view.raise_range:
        margin = _margin(view, habits, ranges)
        for total in (reach,) if unopened else _sizes(view, reach):
            action = view.raise_to(total)
            added = action.amount - bets[view.seat]
            worth[action] = futures.worth(added) - margin * added * (0.3 if total == reach else 1)
    return max(worth, key=worth.__getitem__)


def _margin(view: HoldemView, habits: Habits, ranges: Ranges) -> float:
    if view.street == "preflop":
        return MARGIN
    if view.to_call:
        return RAISE_MARGIN
    # A check loses nothing if someone behind will do the betting.
    behind = view.live[view.live.index(view.seat) + 1 :]
    return MARGIN + 1 - prod(1 - habits.shares(seat, ranges.reading.spot(seat))[1] for seat in behind)


def _open(view: HoldemView) -> Action:
    place, count = view.seats.index(view.seat), len(view.seats)
    share = OPENING.get(place if count == 2 else (1 - place) % count, EARLY_OPENING)
    limpers, rank = sum(event.kind == "call" for event in view.actions), percentile(view.cards)
    if rank < share / (1 + limpers / 2):
        return view.raise_to(view.big_blind * (2.5 + 1.5 * limpers))
    return view.check_or_call() if limpers and rank < share else view.check_or_fold()


def _sizes(view: HoldemView, reach: int) -> set[int]:
    fractions = (1.0,) if view.street == "preflop" else (0.75,) if view.to_call else (0.5, 0.85)
    step = max(1, view.big_blind // 2)
    totals = (round(view.pot_raise(fraction) / step) * step for fraction in fractions)
    return {reach if total > 0.5 * reach else total for total in totals}


class SampledEndings:
    """A sample of the ways the hand could be: each rival's cards, and the rest of the board."""

    def __init__(self, view: HoldemView, ranges: Ranges, random: Generator) -> None:
        self._view, self._ranges = view, ranges
        mine, board = card_ids(view.cards), card_ids(view.board)
        held = np.array([random.choice(len(HOLES), TRIALS, p=w / w.sum()) for w in ranges.weights.values()])
        boards, held = _run_outs(held, mine + board, 5 - len(board), random)
        columns = [[card] * held.shape[1] for card in board] + boards.T.tolist()
        self._held = held
        self._mine = np.array([place_of_seven(*mine, *cards) for cards in zip(*columns, strict=True)])
        self._theirs = np.array([list(map(place_of_seven, *HOLES[row].T.tolist(), *columns)) for row in held])
        self._rolls = random.random(held.shape)

    def worth(self, added: int) -> float:
        """The chips that putting in this many more is expected to gain over folding."""
        view, reading = self._view, self._ranges.reading
        players, raising = reading.chips.players, added > view.to_call
        me = players[view.seat]
        total, at_risk = me.bet + added, me.paid + added
        staying, pushing = np.ones(self._held.shape, bool), np.zeros(self._held.shape, bool)
        calls = np.zeros(len(self._held))
        for row, seat in enumerate(self._ranges.weights):
            calls[row] = max(0, min(players[seat].stack, total - players[seat].bet))
            if calls[row]:
                chances = self._ranges.chances(seat, reading.spot(seat, total * raising, added))
                staying[row] = self._rolls[row] >= chances[FOLDS][self._held[row]]
                pushing[row] = self._rolls[row] > 1 - chances[RAISES][self._held[row]]
        pot = reading.chips.dead + sum(min(player.paid, at_risk) for player in players.values()) + added
        rivals = np.where(staying, self._theirs, 10**4)
        shares = (self._mine <= rivals.min(0)) / (1 + (rivals == self._mine).sum(0))
        called = staying.any(0)
        behind = min(me.stack - added, max(players[seat].stack for seat in self._ranges.weights))
        if behind > 0 and called.any():
            shares[called] *= self._kept(shares[called].mean(), behind / (pot + added))
            # Faced with a raise, a hand that is behind must often give up.
            if (raised := pushing.any(0)).any():
                shares[raised] *= min(1, 1.3 * shares[raised].mean())
        return float((shares * (pot + calls @ staying)).mean() - added)

    def _kept(self, equity: float, pots_behind: float) -> float:
        """The share of its equity that a hand collects: later bets drive out the weak and pay the strong."""
        view = self._view
        if view.street == "river":
            return 1
        in_position = view.seat == view.live[-1]
        streets = {"preflop": 1.2, "flop": 1, "turn": 0.6}[view.street]
        return float(1 + streets * min(1, pots_behind) * (0.7 * (equity - 0.5) - (0 if in_position else 0.1)))


def _run_outs(held: Array, seen: tuple[int, ...], to_come: int, random: Generator) -> tuple[Array, Array]:
    """The cards to come for each trial, and `held` without the trials in which two rivals share a card."""
    cards = HOLES[held.T].reshape(held.shape[1], -1)
    possible = np.diff(np.sort(cards)).all(1)
    # With many rivals nearly every trial has a clash. Each is scored apart, so those can be kept.
    if possible.mean() > 1 / 3:
        held, cards = held[:, possible], cards[possible]
    order = random.random((len(cards), 52))
    order[:, seen] = 2
    np.put_along_axis(order, cards, 2, 1)
    return np.argpartition(order, to_come)[:, :to_come], held
