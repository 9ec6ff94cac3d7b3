"""The turn and river between two players, solved.

Each decision is solved from just before the rival's last move, with both players' real amounts in the tree.
So the rival is given the hands that the solution would make that move with. Each move then narrows its
player's range for the next solve, partly as the solution means it and partly as people do.
"""

import numpy as np

from bots.analysis.holes import HOLE_OF, Array, clear_of
from bots.analysis.solver.betting import Betting, Move, grow
from bots.analysis.solver.place import Place
from bots.analysis.solver.real_hands import betting_between, move_of
from bots.analysis.solver.solver import Solver
from bots.analysis.solver.spot import Spot
from bots.coach.grading.ranges import likely_ranges
from bots.coach.grading.solution import advice_from
from bots.coach.grading.verdicts import Advice
from bots.poker.pro.effort import RIVER, TURN, sizes_for
from table import Action, HoldemView
from table.games.log import Event
from table.games.poker.equity import card_ids
from table.games.poker.walk import DECISIONS, RAISES, ChipCount

# The exploitability to solve to, in percent of the pot.
UNTIL = {TURN: 0.5, RIVER: 0.02}
# The most iterations times cells. It counts work and not time, so that a hand always gets the same verdict.
MOST_WORK = {TURN: 40_000_000, RIVER: 20_000_000}
# Holes lighter than this share of the heaviest are left out, to save time.
LIGHTEST = 0.004
# A solution says little of a move that it makes with less of a range than this.
SELDOM = 0.03
# How much of a move's meaning is taken from the solution.
AS_SOLVED = 0.4


class Endgame:
    """One player's decisions, from when there were `start` events. They must be asked about in order."""

    def __init__(self, view: HoldemView, start: int) -> None:
        self._view, self._events, self._seats = view, start, view.live
        self._chips = ChipCount(view.started, view.actions[:start])
        self._ranges = likely_ranges(view, start)
        # Where the hand is in the last solution, if it still is.
        self._place: Place | None = None

    def advise(self, view: HoldemView, played: Action | None) -> Advice:
        self._view, last = view, view.actions[-1]
        is_led = last.kind in DECISIONS and len(view.actions) > self._events
        for event in view.actions[self._events : len(view.actions) - is_led]:
            self._follow(event)
        self._place = None
        if is_led:
            self._place = self._solve(last, played)
            self._follow(last)
        self._place = self._place or self._solve(None, played)
        return advice_from(self._place, view, played)

    def _follow(self, event: Event) -> None:
        if event.kind in DECISIONS:
            weights = self._ranges[event.seat]
            usual = self._as_people_mean(event.seat)
            chances = usual / (weights @ usual)
            if (solved := self._step(event)) is not None:
                chances = (1 - AS_SOLVED) * chances + AS_SOLVED * solved / (weights @ solved)
            self._ranges[event.seat] = weights * chances
        self._chips.follow(event)
        self._events += 1

    def _as_people_mean(self, seat: int) -> Array:
        """By hole, in proportion: the chance of the next move."""
        before, after = (likely_ranges(self._view, self._events + more)[seat] for more in (0, 1))
        return np.asarray(np.divide(after, before, out=np.full(len(after), 1e-9), where=before > 0))

    def _step(self, event: Event) -> Array | None:
        """Go on through the solution. Returns each hole's chance of that move, unless it is seldom made."""
        place, self._place = self._place, None
        if not place or (move := move_of(event, place.node.betting)) not in place.node.moves:
            return None
        taken, betting = place.node.moves.index(move), place.node.betting
        if place.holdings(betting.actor) @ place.strategy[taken] < SELDOM:
            return None
        if not betting.is_closed_by(move):
            self._place = place.after(taken)
        return np.asarray(place.strategy[taken])

    def _solve(self, lead: Event | None, played: Action | None) -> Place:
        betting = betting_between(self._chips, self._seats, (lead or self._view).seat)
        made = move_of(lead, betting) if lead else None
        facing = betting.after(made) if made else betting
        tried = move_of(played, facing) if played and played.kind in RAISES else None
        solver = Solver(self._spot(betting, made, tried))
        street = betting.board_size
        for _ in solver.solve(UNTIL[street], MOST_WORK[street] // sum(solver.spot.cells) + 1):
            pass
        return Place.first(solver)

    def _spot(self, betting: Betting, made: Move | None, tried: Move | None) -> Spot:
        view, board = self._view, card_ids(self._view.board)
        ranges = [self._ranges[seat] * clear_of(board) for seat in self._seats]
        ranges = [np.where(each < LIGHTEST * each.max(), 0, each / each.max()) for each in ranges]
        # However unlikely it looks to a rival, this is the hand to be graded.
        mine, held = ranges[self._seats.index(view.seat)], HOLE_OF[card_ids(view.cards)]
        mine[held] = max(mine[held], LIGHTEST)
        return Spot(board, ranges, grow(betting, sizes_for(betting, made, view.big_blind), made, tried))
