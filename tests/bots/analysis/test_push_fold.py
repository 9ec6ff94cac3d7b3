import numpy as np
import pytest

from bots.analysis.holes import HOLES, KIND_OF, KINDS, clear_of
from bots.analysis.odds.heads_up import equity_by_hole
from bots.analysis.odds.push_fold import share_of_hands, solve_push_fold


@pytest.mark.parametrize(("stack", "ante"), [(2, 0), (7.5, 0.125), (20, 0.25), (200, 0)])
def test_neither_player_gains_by_playing_any_hole_differently(stack, ante):
    solved = solve_push_fold(stack, ante)
    push, call, facing = solved.push[KIND_OF], solved.call[KIND_OF], clear_of(HOLES)
    called = facing @ call / 1225
    pushing = (1 - called) * (1 + ante) + called * stack * (2 * equity_by_hole(call) - 1) + 0.5 + ante
    calling = stack * (2 * equity_by_hole(push) - 1) + 1 + ante
    assert pushing == pytest.approx(solved.push_gain[KIND_OF]) and calling == pytest.approx(
        solved.call_gain[KIND_OF]
    )
    missed = pushing.clip(0) - push * pushing + (calling.clip(0) - call * calling) * (facing @ push) / 1225
    assert (
        missed.mean() / 2 == pytest.approx(solved.exploitability, abs=1e-12) and solved.exploitability < 1e-5
    )
    assert solved.value == pytest.approx(np.mean(push * pushing) - 0.5 - ante)


def test_antes_and_short_stacks_widen_both_ranges():
    for deep, short in (
        (solve_push_fold(10), solve_push_fold(10, 0.125)),
        (solve_push_fold(10), solve_push_fold(5)),
    ):
        assert share_of_hands(deep.push) < share_of_hands(short.push)
        assert share_of_hands(deep.call) < share_of_hands(short.call)


def test_a_big_blind_who_is_all_in_already_never_folds():
    solved = solve_push_fold(0.8)
    assert solved.call.all() and solved.push[KINDS.index("32o")] == 1
