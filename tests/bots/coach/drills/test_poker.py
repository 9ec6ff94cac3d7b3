from itertools import compress
from random import Random

import pytest

from bots.analysis.holes import KINDS
from bots.coach.charts import opening_chart
from bots.coach.drills.catalogue import make_drill
from bots.coach.drills.poker.pot_odds import MARGIN
from table.games.cards import DECK
from table.games.poker.ranking import strength


def right_answers(kind, key):
    spot = make_drill(kind).spot(key, Random(1))
    return [choice.kind for choice in spot.choices if spot.judge(choice).is_right]


@pytest.mark.parametrize("behind", range(1, 9))
def test_an_opening_is_dealt_in_its_seat_and_judged_by_the_reviews_chart(behind):
    drill, chart = make_drill("opening"), opening_chart(behind)
    for kind, name in enumerate(KINDS):
        spot = drill.spot(f"{behind}/{name}", Random(kind))
        view = spot.hand.view(spot.hand.waiting[0])
        assert len(view.live) == behind + 1 and view.cards[0][0] + view.cards[1][0] == name[:2]
        assert (view.cards[0][1] == view.cards[1][1]) == name.endswith("s")
        folding, raising = (spot.judge(choice).is_right for choice in spot.choices)
        assert (folding, raising) == (
            chart.close[kind] or not chart.opens[kind],
            chart.close[kind] or chart.opens[kind],
        )


@pytest.mark.parametrize(
    ("key", "right"),
    [
        ("push/10/K5o", ["all_in"]),
        ("push/10/72o", ["fold"]),
        ("call/10/A2o", ["call"]),
        ("call/10/J5s", ["fold"]),
        # Pushed about three times in four, so it gains nothing either way.
        ("push/10/43s", ["fold", "all_in"]),
    ],
)
def test_push_or_fold_from_either_seat(key, right):
    assert right_answers("push-fold", key) == right


@pytest.mark.parametrize(
    ("kind", "near", "far"), [("opening", "3/K8o", "3/72o"), ("push-fold", "call/10/Q8o", "call/10/32o")]
)
def test_spots_lean_to_the_edge_and_folding_everything_scores_about_half(kind, near, far):
    drill, random = make_drill(kind), Random(1)
    spots = [drill.spot(drill.next_key(random), random) for _ in range(400)]
    assert 0.45 < sum(spot.judge(spot.choices[0]).is_right for spot in spots) / len(spots) < 0.62
    assert drill.weights[near] > 5 * drill.weights[far]


def test_every_kind_of_draw_is_dealt_on_both_sides_of_its_price():
    drill, random = make_drill("pot-odds"), Random(1)
    for key in drill.weights:
        spot = drill.spot(key, random)
        view, rival = spot.hand.view(2), spot.hand.public()["players"][0]["cards"]
        assert [each.kind for each in spot.choices if spot.judge(each).is_right] == [key.split("/")[-1]]
        if view.street == "turn":
            rivers = [card for card in DECK if card not in (*view.cards, *view.board, *rival)]
            wins = [
                strength([*view.cards, *view.board, card]) > strength([*rival, *view.board, card])
                for card in rivers
            ]
            edge = sum(wins) / 44 - view.to_call / (view.pot + view.to_call)
            assert edge >= MARGIN if key.endswith("call") else edge <= -MARGIN
            mark = spot.judge(spot.choices[0])
            assert f"{sum(wins)} outs in 44 cards" in mark.words
            assert set(mark.exhibit.rows[f"Your {sum(wins)} outs"]) == set(compress(rivers, wins))
