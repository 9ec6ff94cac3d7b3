from itertools import pairwise

import pytest

from bots.analysis.holes import KINDS
from bots.coach.charts import opening_chart


def test_each_seat_opens_all_that_the_one_before_it_does():
    charts = [*map(opening_chart, range(9, 0, -1)), opening_chart(1, heads_up=True)]
    for earlier, later in pairwise(charts):
        assert (later.opens >= earlier.opens).all()


@pytest.mark.parametrize(("behind", "least", "most"), [(8, 0.09, 0.12), (5, 0.16, 0.2), (2, 0.4, 0.47)])
def test_a_seat_opens_about_as_many_hands_as_good_players_do(behind, least, most):
    assert least < opening_chart(behind).share < most


def test_aces_and_seven_deuce_are_never_close():
    for chart in map(opening_chart, range(1, 10)):
        aces, rags = KINDS.index("AA"), KINDS.index("72o")
        assert chart.opens[aces] and not chart.opens[rags] and not chart.close[[aces, rags]].any()
