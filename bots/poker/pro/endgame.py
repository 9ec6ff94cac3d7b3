"""The turn and river between two players, solved again as the hand goes on.

It keeps a range for each. A rival's bet or raise is solved from just before it, with the amount that they
really made. The answer is then sound against whichever hands of that range they made it with.
"""

from collections.abc import Mapping

import numpy as np

from bots.analysis.holes import HOLE_OF, Array, clear_of
from bots.analysis.solver.betting import Betting, Move
from bots.analysis.solver.place import Place
from bots.analysis.solver.real_hands import action_for, betting_between, move_of
from bots.poker.pro.effort import solve
from bots.poker.shark.heads_up.ladder import ladder_on
from bots.poker.shark.heads_up.opponent import OpponentModel, TurnKind
from bots.poker.shark.heads_up.player import HeadsUpHand
from bots.poker.shark.heads_up.range_mix import RangeMix
from bots.poker.shark.heads_up.reading import chance_of_move
from bots.poker.shark.plan import RangePlan, continues
from bots.poker.shark.spots import BOARD_SIZES
from bots.poker.shark.strategy import Strategy
from table import HoldemView
from table.games.log import Event
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import DECISIONS, RAISES, ChipCount

# Its own holes that are lighter than this share of the heaviest are left out, to save time.
LIGHTEST = 0.004
# A rarer move than this is more likely what is left of the first iterations than strategy.
LEAST_CHANCE = 0.03
# Heads-up, how much a rival's move is read as `shark` would mean it. The rest is as the solution would.
TRAINED = 0.75
# Whatever a rival's check seems to say, every hand keeps this much of the average weight.
TRAPS = 0.1


class Endgame:
    """From one seat. `ranges` are by seat, after `start` events. `heads_up` is for a hand dealt to two."""

    def __init__(
        self,
        view: HoldemView,
        start: int,
        ranges: Mapping[int, Array],
        strategy: Strategy,
        heads_up: HeadsUpHand | None,
    ) -> None:
        self._view, self._events, self._strategy = view, start, strategy
        self._heads_up = heads_up
        self._rival = heads_up.rival if heads_up else OpponentModel()
        self._chips = ChipCount(view.started, view.actions[:start])
        self._seats, self._me = view.live, view.live.index(view.seat)
        self._ranges = [ranges[seat] for seat in self._seats]
        # Where the hand is in the last solution, if it still is.
        self._place: Place | None = None

    def is_continued_by(self, view: HoldemView) -> bool:
        return continues(self._view, view)

    def plan(self, view: HoldemView) -> RangePlan:
        self._view = view
        for event in view.actions[self._events :]:
            if event.kind in DECISIONS:
                self._follow(event)
            self._chips.follow(event)
            self._events += 1
        if not self._place:
            self._place = self._solve(betting_between(self._chips, self._seats, view.seat), None)
        place = self._place
        return RangePlan([action_for(move, view) for move in place.node.moves], _as_played(place))

    def _follow(self, event: Event) -> None:
        betting = betting_between(self._chips, self._seats, event.seat)
        move, weights = move_of(event, betting), self._ranges[betting.actor]
        is_mine = betting.actor == self._me
        trained = None if is_mine or not self._heads_up else self._heads_up.read_move(self._events, weights)
        if trained is not None and move.kind == "check" and not betting.is_closed_by(move):
            # There is no price to get right, so the solving can begin after it.
            chances = trained + TRAPS * trained.mean()
        elif is_mine:
            place, taken = self._step(betting, move, afresh=False)
            chances = _as_played(place)[taken]
        else:
            chances = self._rivals_chances(*self._step(betting, move, afresh=move.kind in RAISES))
            if trained is not None:
                as_solved = (1 - TRAINED) * chances / (weights @ chances)
                chances = TRAINED * trained / (weights @ trained) + as_solved
        self._ranges[betting.actor] = weights * chances

    def _step(self, betting: Betting, move: Move, afresh: bool) -> tuple[Place, int]:
        """Go on through a solution that has this move. Returns where it was made, and which it is there."""
        place = self._place
        if afresh or not place or move not in place.node.moves:
            place = self._solve(betting, move if move.kind in RAISES else None)
        taken = place.node.moves.index(move)
        self._place = None if betting.is_closed_by(move) else place.after(taken)
        return place, taken

    def _solve(self, betting: Betting, made: Move | None) -> Place:
        board = card_ids(self._chips.boards[0])
        ranges = [weights * clear_of(board) for weights in self._ranges]
        ranges = [weights / (weights.max() or 1) for weights in ranges]
        mine, held = ranges[self._me], HOLE_OF[card_ids(self._view.cards)]
        mine[mine < LIGHTEST] = 0
        # Whatever it has been thought to hold, it has to know how to play this.
        mine[held] = max(mine[held], LIGHTEST)
        return solve(board, ranges, betting, made, self._view.big_blind)

    def _rivals_chances(self, place: Place, taken: int) -> Array:
        """By hole: the solution's, changed to fit their habits."""
        ladder, betting = ladder_on(self._strategy, place.cards), place.node.betting
        order = np.argsort(ladder.rungs, kind="stable")
        held = (self._ranges[betting.actor] * ladder.possible)[order]
        mix = RangeMix(_as_played(place).T[order], held / held.sum(), can_fold=any(betting.bets))
        street = BOARD_SIZES.index(betting.board_size)
        kind = TurnKind(street, betting.actor == 1, any(betting.bets) + betting.raises)
        return np.asarray(chance_of_move(mix, taken, self._rival.habit(kind))[np.argsort(order)])


def _as_played(place: Place) -> Array:
    """By move and hole. One that was left out of the solving checks or calls."""
    chances = place.strategy * (place.strategy >= LEAST_CHANCE)
    chances[int(any(place.node.betting.bets)), ~chances.any(0)] = 1
    return np.asarray(chances / chances.sum(0))
