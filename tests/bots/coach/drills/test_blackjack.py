import json
from random import Random

import pytest

from bots.analysis.blackjack.cards_left import cards_of, starting_hands
from bots.analysis.blackjack.chart import cell_of
from bots.analysis.blackjack.hi_lo import tag_of
from bots.analysis.blackjack.odds import Odds
from bots.blackjack.players import Basic
from bots.coach.drills.blackjack.indices import INDEX_PLAYS
from bots.coach.drills.catalogue import make_drill
from table.errors import Refused
from table.games.actions import Action
from table.games.blackjack.rules import POINT_RANKS, PRESETS
from tests.support.blackjack import rules_with
from tests.support.reference import shared


@pytest.mark.parametrize(
    ("kind", "preset"), [("basic", "standard"), ("soft", "single-deck"), ("basic", "simple")]
)
def test_every_cell_is_dealt_as_its_key_says_and_the_charts_play_is_right(kind, preset):
    drill, random = make_drill(kind, rules_with(**PRESETS[preset])), Random(1)
    for key in drill.weights:
        spot = drill.spot(key, random)
        view = spot.hand.view(1)
        assert "/".join(map(str, (*cell_of(view), len(view.cards)))) == key
        assert spot.judge(Action(Basic().act(view))).is_right


def test_a_wrong_play_is_told_why_and_what_it_costs():
    verdict = make_drill("pairs").spot("pair/10/6/2", Random(1)).judge(Action("split"))
    assert not verdict.is_right and verdict.exhibit.marked == ("pair", 10, 6)
    assert verdict.words.startswith("Stand on two 10s against 6. To split costs 0.")


def test_close_cells_are_dealt_more_than_obvious_ones():
    weights = make_drill("hard").weights
    assert weights["hard/12/3/2"] > 4 * weights["hard/18/5/2"]


def test_pairs_need_rules_that_allow_splitting():
    with pytest.raises(Refused, match="no splitting"):
        make_drill("pairs", rules_with(**PRESETS["simple"]))


def test_the_indices_are_the_published_ones():
    published = json.loads(shared("blackjack/hi_lo.json").read_text())
    insurance, *plays = INDEX_PLAYS
    ours = {
        ("TT" if kind == "pair" else str(number), POINT_RANKS[up - 1], play, count)
        for (kind, number, up), play, count, _ in plays
    }
    assert ours == {tuple(each.values()) for each in published["index_plays"]}
    assert insurance.true_count == published["insurance_at"]


def gain_at(index, true_count):
    """What the play gains on the other, from the average four decks that have this true count."""
    low, high = 4 * (4 - true_count / 10), 4 * (4 + true_count / 10)
    shoe = (high, *[low] * 5, 16, 16, 16, 4 * high)
    if index.play == "insure":
        return 3 * shoe[-1] / sum(shoe) - 1
    kind, number, up = index.cell
    hands = [
        (points, chance)
        for points, chance in starting_hands(shoe)
        if sum(points) == number and 1 not in points
    ]
    gain = 0
    for points, chance in [((10, 10), 1)] if kind == "pair" else hands:
        with_hand = tuple(left + held for left, held in zip(shoe, cards_of(points), strict=True))
        values = Odds(index.rules, with_hand, up).values(points, may_split=kind == "pair")
        gain += chance * (values[index.play] - values[index.otherwise])
    return gain


@pytest.mark.parametrize("index", INDEX_PLAYS, ids=lambda each: each.brief.strip())
def test_the_exact_odds_turn_within_one_of_each_index(index):
    assert gain_at(index, index.true_count - 1) < 0 < gain_at(index, index.true_count + 1)


def test_an_index_play_is_right_from_its_count_up_and_wrong_below():
    drill, random = make_drill("index"), Random(1)
    for key in drill.weights:
        spot, (play, *_, side) = drill.spot(key, random), key.split("/")
        right = [kind for kind in spot.hand.legal(1) if spot.judge(Action(kind)).is_right]
        assert len(right) == 1 and (right == [play]) == (side == "above")


def test_a_shoe_is_counted_from_its_shuffle_to_its_cut():
    drill, random, shoes = make_drill("count", rules_with(decks=2)), Random(1), []
    while len(shoes) < 4:
        key = drill.next_key(random)
        spot = drill.spot(key, random)
        shoes += [[]] * key.startswith("first")
        shoes[-1] += spot.cards
        running, right = (
            sum(map(tag_of, shoes[-1])),
            [each for each in spot.choices if spot.judge(each).is_right],
        )
        assert drill.has(key)
        if spot.cards:
            assert right == [running]
        else:
            decks = max(1, round((104 - len(shoes[-1])) / 26)) / 2
            assert running // decks in right and all(abs(each - running / decks) < 1 for each in right)
    for cards in shoes[:-1]:
        assert 78 <= len(cards) < 78 + 16 and max(map(cards.count, cards)) == 2
