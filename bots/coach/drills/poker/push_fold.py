"""Push or fold: heads-up with short stacks, from either seat."""

from random import Random

import numpy as np

from bots.analysis.holes import KINDS, Array
from bots.analysis.odds.push_fold import share_of_hands, solve_push_fold
from bots.coach.drills.drill import Mark, RangeExhibit, Spot, WeightedDrill
from bots.coach.drills.poker.dealing import BIG_BLIND, GAME, deal_hand, hole_of, names_at, near_the_edge
from bots.coach.grading.push_fold import DEEPEST, NOISE
from table.games.actions import Action
from table.games.poker.engine.betting import CALL, FOLD

# All of these are in big blinds.
DEPTHS = (4, 6, 8, 10, DEEPEST)
_NEAR = 0.25

_BIG_BLIND_SEAT, _SMALL_BLIND_SEAT = 1, 2
_ALL_IN = Action("all_in")


class PushFoldDrill(WeightedDrill):
    """A key is the play in question, the stacks and a kind of hand, such as push/10/K5o or call/8/Q9s."""

    game = GAME.name

    def weigh(self) -> dict[str, float]:
        weights: dict[str, float] = {}
        for play in ("push", "call"):
            for depth in DEPTHS:
                gains = _gains(play, depth)
                weights |= near_the_edge(
                    f"{play}/{depth}", gains > 0, np.abs(gains) < NOISE, np.abs(gains) / _NEAR
                )
        return weights

    def spot(self, key: str, random: Random) -> Spot:
        play, blinds, name = key.split("/")
        depth, kind = int(blinds), KINDS.index(name)
        mine = _SMALL_BLIND_SEAT if play == "push" else _BIG_BLIND_SEAT
        hand = deal_hand([depth * BIG_BLIND] * 2, {mine: hole_of(kind, random)})
        if play == "push":
            question, choice = f"{name} in the small blind, with {depth} big blinds. All-in or fold?", _ALL_IN
        else:
            hand.apply(_SMALL_BLIND_SEAT, _ALL_IN)
            question, choice = f"{name} against an all-in for {depth} big blinds. Call or fold?", CALL

        def judge(action: Action) -> Mark:
            return _verdict(play, depth, kind, has_folded=action == FOLD)

        return Spot(key, GAME, hand, names_at(2, mine), judge, question, (FOLD, choice))


def _gains(play: str, depth: int) -> Array:
    """By kind: what playing wins beyond folding."""
    solved = solve_push_fold(depth)
    return solved.push_gain if play == "push" else solved.call_gain


def _verdict(play: str, depth: int, kind: int, has_folded: bool) -> Mark:
    solved, gains = solve_push_fold(depth), _gains(play, depth)
    gain, spot = float(gains[kind]), f"{KINDS[kind]} at {depth} big blinds"
    pushes, calls = f"{share_of_hands(solved.push):.0%}", f"{share_of_hands(solved.call):.0%}"
    rival = f"a big blind who calls {calls}" if play == "push" else f"a small blind who pushes {pushes}"
    if abs(gain) < NOISE:
        words = f"{spot} may {play} or fold: the two are within {NOISE} bb of each other."
    elif gain > 0:
        words = f"{play.capitalize()} {spot}: against {rival} of hands, it gains {gain:.2f} bb on a fold."
    else:
        words = f"Fold {spot}: against {rival} of hands, a {play} loses {-gain:.2f} bb more."
    title = f"{play.capitalize()} at {depth} big blinds: {pushes if play == 'push' else calls} of hands"
    exhibit = RangeExhibit(title, (gains > 0).tolist(), (np.abs(gains) < NOISE).tolist(), kind)
    return Mark(abs(gain) < NOISE or has_folded == (gain < 0), words, exhibit)
