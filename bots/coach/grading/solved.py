"""The turn and river between two players, solved.

Each decision is solved from just before the rival's last move, with both players' real amounts in the tree.
So the rival is given the hands that the solution would make that move with. Each move then narrows its
player's range for the next solve, partly as the solution means it and partly as people do.
Nobody knows the true mix, so a move is an error only if it is one on two very different readings.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from bots.analysis.holes import HOLE_OF, Array, clear_of
from bots.analysis.solver.betting import Betting, Move, grow
from bots.analysis.solver.place import Place
from bots.analysis.solver.real_hands import betting_between, move_of
from bots.analysis.solver.solver import Solver
from bots.analysis.solver.spot import Spot
from bots.coach.grading.ranges import likely_ranges
from bots.coach.grading.solution import advice_from, is_faulted, pardon
from bots.coach.grading.verdicts import Advice
from bots.poker.pro.effort import RIVER, TURN, sizes_for
from table import Action, HoldemView
from table.games.log import Event
from table.games.poker.card_ids import card_ids
from table.games.poker.walk import DECISIONS, RAISES, ChipCount

# The exploitability to solve to, in percent of the pot.
UNTIL = {TURN: 0.5, RIVER: 0.02}
# The most iterations times cells. It counts work and not time, so that a hand always gets the same verdict.
MOST_WORK = {TURN: 40_000_000, RIVER: 20_000_000}
# Holes lighter than this share of the heaviest are left out, to save time.
LIGHTEST = 0.004
# A solution says little of a move that it makes with less of a range than this.
SELDOM = 0.03


class Reading(NamedTuple):
    """How much of a move's meaning is taken from the solution. The rest is as people mean it."""

    mine: float
    theirs: float


MAIN, OTHER = Reading(mine=0.9, theirs=0.25), Reading(mine=0.1, theirs=0.75)


class Endgame:
    """One player's decisions, from when there were `start` events. They must be asked about in order."""

    def __init__(self, view: HoldemView, start: int) -> None:
        self._view, self._events, self._seats = view, start, view.live
        self._chips = ChipCount(view.started, view.actions[:start])
        self._ranges = {reading: likely_ranges(view, start) for reading in (MAIN, OTHER)}
        self._do_readings_differ = False
        # Where the hand is in the last solution, if it still is.
        self._place: Place | None = None

    def advise(self, view: HoldemView, played: Action | None) -> Advice:
        self._view, last = view, view.actions[-1]
        lead = last if last.kind in DECISIONS and len(view.actions) > self._events else None
        for event in view.actions[self._events : len(view.actions) - bool(lead)]:
            self._follow(event)
        self._place, place = self._solve(MAIN, lead, played)
        advice = advice_from(place, view, played)
        if self._do_readings_differ and is_faulted(advice, played):
            _, other = self._solve(OTHER, lead, played)
            pardon(advice, advice_from(other, view, played))
        if lead:
            self._follow(lead)
        self._place = place
        return advice

    def _follow(self, event: Event) -> None:
        if event.kind in DECISIONS:
            usual = self._as_people_mean(event.seat)
            solved, self._place = _step(self._place, event)
            self._do_readings_differ |= solved is not None
            for reading, ranges in self._ranges.items():
                weights = ranges[event.seat]
                chances = usual / (weights @ usual)
                if solved is not None:
                    share = reading.mine if event.seat == self._view.seat else reading.theirs
                    chances = (1 - share) * chances + share * solved / (weights @ solved)
                ranges[event.seat] = weights * chances
        self._chips.follow(event)
        self._events += 1

    def _as_people_mean(self, seat: int) -> Array:
        """By hole, in proportion: the chance of the next move."""
        before, after = (likely_ranges(self._view, self._events + more)[seat] for more in (0, 1))
        return np.asarray(np.divide(after, before, out=np.full(len(after), 1e-9), where=before > 0))

    def _solve(self, reading: Reading, lead: Event | None, played: Action | None) -> tuple[Place, Place]:
        """Returns the place before the rival's `lead`, and the player's own, which may be in another tree."""
        ranges = dict(self._ranges[reading])
        betting = betting_between(self._chips, self._seats, (lead or self._view).seat)
        made = move_of(lead, betting) if lead else None
        first = self._solved(ranges, betting, made, played)
        if not lead or not made:
            return first, first
        if place := _step(first, lead)[1]:
            return first, place
        ranges[lead.seat] = ranges[lead.seat] * self._as_people_mean(lead.seat)
        return first, self._solved(ranges, betting.after(made), None, played)

    def _solved(
        self, ranges: Mapping[int, Array], betting: Betting, made: Move | None, played: Action | None
    ) -> Place:
        view, board, street = self._view, card_ids(self._view.board), betting.board_size
        is_raise = played and played.kind in RAISES
        tried = move_of(played, betting.after(made) if made else betting) if played and is_raise else None
        root = grow(betting, sizes_for(betting, made, view.big_blind), made, tried)
        weights = [ranges[seat] * clear_of(board) for seat in self._seats]
        weights = [np.where(each < LIGHTEST * each.max(), 0, each / each.max()) for each in weights]
        # However unlikely it looks to a rival, this is the hand to be graded.
        mine, held = weights[self._seats.index(view.seat)], HOLE_OF[card_ids(view.cards)]
        mine[held] = max(mine[held], LIGHTEST)
        solver = Solver(Spot(board, weights, root))
        for _ in solver.solve(UNTIL[street], MOST_WORK[street] // sum(solver.spot.cells) + 1):
            pass
        return Place.first(solver)


def _step(place: Place | None, event: Event) -> tuple[Array | None, Place | None]:
    """Each hole's chance of a move, and the place after it. There is neither if it is seldom made."""
    if not place or (move := move_of(event, place.node.betting)) not in place.node.moves:
        return None, None
    taken, betting = place.node.moves.index(move), place.node.betting
    if place.holdings(betting.actor) @ place.strategy[taken] < SELDOM:
        return None, None
    return place.strategy[taken], None if betting.is_closed_by(move) else place.after(taken)
