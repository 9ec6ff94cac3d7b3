"""The numbers here are those that docs/training.md promises."""

import random
from dataclasses import replace

import numpy as np
import pytest

from bots import Action, choices, observe, spot
from tests.support.holdem import random_action, random_deal


def ones(numbers):
    return np.flatnonzero(numbers).tolist()


def totals(view):
    """In big blinds: what actions 2 to 6 raise to."""
    return [choice and choice.amount / view.big_blind for choice in choices(view)[2:]]


def test_every_number_is_where_the_manual_says():
    story = "raise 3bb, fold, call, flop Kh 8h 7c, bet 2bb, raise 6bb"
    seen = observe(spot("9h 7h", story, stacks=[10_000, 5000, 8000], seats=3))
    assert (seen.shape, seen.dtype) == ((228,), np.float32)
    assert (ones(seen[:52]), ones(seen[52:104])) == ([22, 30], [20, 26, 46])
    assert (ones(seen[104:108]), ones(seen[108:117]), ones(seen[117:126])) == ([1], [1], [0])
    assert seen[126:133] == pytest.approx([7 / 12, 5 / 12, 5 / 12, 1, 1, 0, 2])
    assert seen[133:138].tolist() == [3, 1, 1, 14.5, 4]
    assert seen[138:168].reshape(3, 10).tolist() == [
        [1, 45, 3, 2, 0, 0, 0, 1, 0, 0],
        [1, 71, 3, 6, 0, 0, 1, 1, 0, 0],
        [0, 99.5, 0.5, 0, 0, 0, 0, 0, 0, 0],
    ]
    assert not seen[168:].any()


@pytest.mark.parametrize(
    ("cards", "board", "made", "flush_draw", "straight_outs"),
    [
        ("9c 8d", "7h 6s 2c", 0, 0, 2),
        ("Ac 2d", "3h 4s Kc", 0, 0, 1),
        ("9c 8d", "7h 6s 5c", 4, 0, 0),
        ("Ac Kd", "2h 7h 9h, check, check, turn Jh", 0, 0, 0),
        ("9h 8h", "7h 6h 2c, check, check, turn 2d, check, check, river Ks", 1, 0, 0),
        ("Ah Kh", "Qh Jh Th", 8, 0, 0),
    ],
)
def test_it_sees_the_made_hand_and_the_draws(cards, board, made, flush_draw, straight_outs):
    seen = observe(spot(cards, f"call, check, flop {board}"))
    assert (ones(seen[108:117]), seen[130], seen[131]) == ([made], flush_draw, straight_outs)


def test_the_stakes_make_no_difference():
    story = "raise 3bb, call, flop Kh 8h 7c, bet 2bb"
    low, high = (spot("9h 7h", story, rules={"big_blind": chips}) for chips in (2, 1_000_000))
    assert np.array_equal(observe(low), observe(high))
    assert totals(low) == totals(high) == [4, 7, 12, 22, 97]


def test_an_ante_is_in_the_pot_and_a_straddle_is_a_blind():
    seen = observe(spot("9h 7h", seats=3, rules={"ante": 25, "straddle": True}))
    assert seen[136] == 4.25 and seen[138:168].reshape(3, 10)[:, 1:3].tolist() == [
        [99.25, 0.5], [98.75, 1], [97.75, 2],
    ]  # fmt: skip


def test_folding_is_masked_when_checking_is_free():
    assert choices(spot("9h 7h"))[:2] == [Action("fold"), Action("call")]
    assert choices(spot("9h 7h", "call"))[:2] == [None, Action("check")]


def test_a_size_is_masked_where_another_does_the_same():
    assert totals(spot("9h 7h")) == [2, None, 3, 5, 100]
    assert totals(spot("9h 7h", depth=3)) == [2, None, None, None, 3]
    # The rival has only three big blinds.
    assert totals(spot("9h 7h", stacks=[300, 10_000])) == [2, None, None, None, 100]
    assert totals(spot("9h 7h", "all-in")) == [None] * 5


def test_at_any_stakes_every_choice_is_legal_and_unlike_the_others():
    decisions = 0
    for seed in range(150):
        game, deal = random_deal(rng := random.Random(seed))
        hand = game.start(deal)
        while not hand.over:
            if not hand.waiting:
                hand.advance()
                continue
            view = hand.view(hand.waiting[0])
            offered = list(filter(None, choices(view)))
            assert len(set(offered)) == len(offered) and observe(view).min() >= 0, seed
            for choice in offered:
                least, most = view.legal[choice.kind]
                assert least <= choice.amount <= most or choice.kind == "call", seed
            hand.apply(view.seat, random_action(rng, view.legal))
            decisions += 1
    assert decisions > 1000


def test_a_seat_that_is_not_to_act_has_no_choices():
    assert choices(replace(spot("9h 7h"), legal={})) == [None] * 7


@pytest.mark.parametrize("function", [observe, choices])
def test_other_games_are_refused(function):
    with pytest.raises(ValueError, match="only no-limit hold'em, and this is pot-limit omaha"):
        function(spot("9h 7h 2c 2d"))
    with pytest.raises(ValueError, match="only no-limit hold'em, and this is fixed-limit holdem"):
        function(spot("9h 7h", rules={"betting": "fixed-limit"}))
    with pytest.raises(ValueError, match="needs a HoldemView"):
        function("9h 7h")
    view = spot("9h 7h", "call, check, flop Kh 8h 7c")
    second_board = view.actions[-1]._replace(kind="second_board", cards=("2c", "3c", "4c"))
    with pytest.raises(ValueError, match="one board"):
        function(replace(view, actions=(*view.actions, second_board)))
