"""Heads-up hands scored by whole ranges, which takes far fewer of them than counting chips.

The worth of a point in a hand is what it would pay if it were checked down, over every pair of holes that the
players might have by then. A card leaves that as it was on average, and so does the roll by which a player
picks a move. So a hand's expected result is the sum, over its decisions, of what each is expected to change.
"""

from copy import copy, deepcopy
from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import fmean, stdev

import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, clear_of, weight_against
from bots.analysis.odds.heads_up import equity_by_hole
from bots.poker.shark.plan import RangePlan
from table.games.cards import DECK
from table.games.poker.card_ids import card_ids
from table.games.poker.deal import cards_needed, make_deal, usual_posts
from table.games.poker.variants import BOARD_SIZE
from table.room.settings import read_settings

GAME = read_settings({"small_blind": 50, "big_blind": 100}).game
STACK = 100 * 100
# The pot from which `between` plays every turn. A line is always explored if its weight times its pot is
# the second.
ALWAYS_PLAYED, ALWAYS_EXPLORED = 60 * 100, 6 * 100


def just(view):
    """The range of a player whose cards are known."""
    return (np.arange(len(HOLES)) == HOLE_OF[card_ids(view.cards)]) * 1.0


@lru_cache(maxsize=8)
def leads_over(hole, board):
    """By hole: how much more often it beats that one than it loses."""
    return np.nan_to_num(2 * equity_by_hole((np.arange(len(HOLES)) == hole) * 1.0, board) - 1)


class OpenPlayer:
    """A policy whose plans are seen. `seen` is its range as they tell it.

    `weights` is the same, for scoring, until it makes a move that it has no plan for. Of the holes that it
    hardly ever has, `pro` solves only the one that it holds. Those are too light to move a score.
    """

    def __init__(self, policy, random):
        self.policy, self.random = policy, random

    def begin(self, view):
        self.seen = self.weights = np.ones(len(HOLES))

    def plan(self, table, view):
        if plan := self.policy.plan(view, self.random):
            return plan
        self.weights = just(view)
        return RangePlan([self.policy.choose(view, self.random)], np.ones((1, len(HOLES))))

    def played(self, chances):
        self.seen, self.weights = self.seen * chances, self.weights * chances

    def finish(self, view):
        self.policy.hand_finished(view, self.random)

    def copy(self):
        """It shares only what a hand does not change."""
        policy = self.policy
        hand, endgame = policy._hand, getattr(policy, "_endgame", None)
        shared = [policy._strategy, policy._habits, self.random, endgame and endgame._place]
        shared += [hand.path.blueprint, hand.rival] if hand else []
        return deepcopy(self, {id(each): each for each in shared})


class ScoredHand:
    """Players are by seat, 1 and 2. Seat 2 has the button."""

    def __init__(self, players, random):
        deal = make_deal(GAME.every_rule, {1: STACK, 2: STACK}, usual_posts(2, False), {})
        self.deal = {**deal, "deck": random.sample(DECK, cards_needed(deal, 2))}
        self.players, self.moves, self._random = players, [], random
        for seat, player in players.items():
            player.begin(self.view_for(self.after(), seat))

    def after(self, *more):
        """The hand so far, and then these moves, as far as the next decision."""
        hand = GAME.start(self.deal)
        for action in [*self.moves, *more]:
            hand.apply(hand.waiting[0], action)
            while not hand.over and not hand.waiting:
                hand.advance()
        return hand

    def view_for(self, hand, seat):
        """Players change seats between hands, and are known by their kind."""
        return replace(
            hand.view(seat), names={each: type(who).__name__ for each, who in self.players.items()}
        )

    def play(self, until=BOARD_SIZE + 1, is_scored=True):
        """To the end, or to a board of so many cards. Returns the big blinds that seat 1 gains."""
        gained = 0
        while (
            not (hand := self.after()).over
            and len((view := self.view_for(hand, hand.waiting[0])).board) < until
        ):
            player, rival = self.players[view.seat], self.players[3 - view.seat]
            plan = player.plan(self, view)
            if is_scored:
                gained += _gain(view, plan, player.weights, rival.weights) * (1 if view.seat == 1 else -1)
            [action] = self._random.choices(plan.actions, plan.chances @ just(view))
            player.played(chance_of(plan, action))
            self.moves.append(action)
        return gained / 100

    def finish(self):
        for seat, player in self.players.items():
            player.finish(self.view_for(self.after(), seat))

    def copy(self):
        other = copy(self)
        other.moves, other.players = (
            list(self.moves),
            {seat: each.copy() for seat, each in self.players.items()},
        )
        return other

    def deals_on(self, board):
        """The weight of all the pairs of holes that the players may have."""
        first, second = (player.weights * clear_of(card_ids(board)) for player in self.players.values())
        return first @ weight_against(second)

    def explore(self, weight, turn):
        """As `play` from the turn, but down every line that matters, and a sample of the others.

        `weight` is what this line counts for. `turn` is this hand as the turn came.
        """
        hand = self.after()
        view = self.view_for(hand, hand.waiting[0])
        player, rival = self.players[view.seat], self.players[3 - view.seat]
        plan = player.plan(self, view)
        gained = (
            weight * _gain(view, plan, player.weights, rival.weights) / 100 * (1 if view.seat == 1 else -1)
        )
        due = self._random.random()
        for action in dict.fromkeys(plan.actions):
            if (then := self.after(action)).over:
                continue
            line, seen = self.copy(), then.view(1)
            line.players[view.seat].played(chance_of(plan, action))
            line.moves.append(action)
            # A river was drawn clear of the real holes, so it is as likely as the ranges at the turn make it.
            drawn = turn.deals_on(seen.board) / turn.deals_on(view.board)
            chance = weight * line.deals_on(seen.board) / self.deals_on(view.board) / drawn
            stakes = seen.pot + abs(seen.bets[1] - seen.bets[2])
            if (due := due + (kept := min(1, chance * stakes / ALWAYS_EXPLORED))) >= 1:
                due -= 1
                gained += line.explore(chance / kept, turn)
        return gained


def chance_of(plan, action):
    """By hole. Two moves of a plan may come to the same action at the table."""
    return plan.chances[[each == action for each in plan.actions]].sum(0)


def _gain(view, plan, mine, theirs):
    board = card_ids(view.board)
    mine, theirs = mine * clear_of(board), theirs * clear_of(board)
    met = mine * weight_against(theirs)
    if np.count_nonzero(theirs) == 1:
        leads = met * leads_over(int(theirs.argmax()), board)
    elif np.count_nonzero(mine) == 1:
        leads = mine * -(theirs @ (leads_over(int(mine.argmax()), board) * clear_of(HOLES[mine.argmax()])))
    else:
        leads = met * np.nan_to_num(2 * equity_by_hole(theirs, board) - 1)
    paid, price = STACK - view.stacks[view.seat], max(view.bets.values())
    gain = 0
    for action, chances in zip(*plan, strict=True):
        if action.kind == "fold":
            gain += chances @ (-paid * met - (paid + view.to_call) * leads)
        elif action.kind in ("bet", "raise"):
            gain += chances @ leads * (action.amount - price)
    return gain / met.sum()


def per_100(results):
    """With the half-width of its 95% interval."""
    return 100 * fmean(results), 196 * stdev(results) / len(results) ** 0.5


def between(first, second, deals, seed):
    """What the first policy wins in each deal. The two must play alike until the turn, and meet as strangers.

    From the turn, a deal is explored from both seats. Small pots matter least, so only some of them are, and
    those count for more.
    """
    random, results = Random(seed), []
    for _ in range(deals):
        hand = ScoredHand({seat: OpenPlayer(second(), random) for seat in (1, 2)}, random)
        hand.play(until=4, is_scored=False)
        kept = 0 if hand.after().over else min(1, hand.after().view(1).pot / ALWAYS_PLAYED)
        leads = [0, 0]
        if random.random() < kept:
            leads = [
                _seated(hand, *each).explore(1 / kept, hand) for each in ((first, second), (second, first))
            ]
        results.append((leads[0] - leads[1]) / 2)
    return results


def _seated(hand, *policies):
    other = hand.copy()
    for player, policy in zip(other.players.values(), policies, strict=True):
        player.policy = policy()
    return other
