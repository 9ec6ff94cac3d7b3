import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import calculate_icm

from table.games.poker.chops import CHOPS, icm

STACKS = st.lists(st.integers(1, 10**7), min_size=2, max_size=6)
PRIZES = st.lists(st.integers(0, 10**8), min_size=6, max_size=6).map(lambda each: sorted(each, reverse=True))


@given(STACKS, PRIZES, st.integers(1, 6))
def test_icm_agrees_with_pokerkit(stacks, prizes, paid):
    prizes = prizes[: min(paid, len(stacks))]
    assert icm(stacks, prizes) == pytest.approx(calculate_icm(prizes, stacks), rel=1e-6, abs=1e-3)


@pytest.mark.parametrize("method", CHOPS)
@given(STACKS, PRIZES)
def test_a_chop_pays_exactly_the_prizes_and_everyone_at_least_the_last(method, stacks, prizes):
    prizes = prizes[: len(stacks)]
    shares = CHOPS[method](stacks, prizes)
    assert sum(shares) == sum(prizes) and min(shares) >= prizes[-1]
