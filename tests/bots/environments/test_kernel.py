"""What a replay cannot show: the rare hands, and whether the deal is fair."""

import random
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest
from phevaluator import evaluate_cards
from scipy.stats import chisquare

from bots import Batch
from bots.environments.kernel.ranking import strength

FOLD = 0


def every_kind_of_hand(size):
    """Each choice of ranks with no flush, each flush, and some hands that are a bit of both."""
    for ranks in combinations_with_replacement(range(13), size):
        cards = {4 * rank + place % 4 for place, rank in enumerate(ranks)}
        if len(cards) == size:
            yield cards
    for ranks in combinations(range(13), size):
        yield [4 * rank + sum(ranks) % 4 for rank in ranks]
    rng, two_suits = random.Random(1), [card for card in range(52) if card % 4 < 2]
    yield from (rng.sample(two_suits, size) for _ in range(10_000))


def test_hands_rank_exactly_as_phevaluator_has_them():
    pairs = {
        (evaluate_cards(*cards), strength(sum(1 << (card % 4 * 13 + card // 4) for card in cards)))
        for size in (5, 7)
        for cards in every_kind_of_hand(size)
    }
    places, strengths = zip(*sorted(pairs), strict=True)
    assert places == tuple(range(1, 7463))
    assert (np.diff(strengths) < 0).all()


def is_uniform(values, kinds):
    return chisquare(np.bincount(np.ravel(values), minlength=kinds)).pvalue > 1e-4


@pytest.fixture(scope="module")
def deals():
    """By hand and table: the table's record, with nine players."""
    batch, dealt = Batch(2000, seats=9, depth=(2, 3), seed=1), []
    for _ in range(25):
        dealt.append(batch._tables.copy())
        for _ in range(8):
            batch.step(np.full(2000, FOLD))
        assert batch.ended.all()
    return np.array(dealt)


def test_every_card_is_as_likely_in_every_place(deals):
    assert (np.sort(deals["deck"]) == np.arange(52)).all()
    for place in range(5 + 2 * 9):
        assert is_uniform(deals["deck"][..., place], 52), place
        # A new table's deck starts in order.
        assert is_uniform(deals["deck"][0, :, place], 52), place


def test_a_card_says_nothing_of_the_next_card_hand_or_table(deals):
    first, second = deals["deck"][..., 5].astype(int), deals["deck"][..., 6]
    assert is_uniform(51 * first + second - (second > first), 52 * 51)
    assert is_uniform(52 * first[1:] + first[:-1], 52 * 52)
    assert is_uniform(52 * first[:, 1:] + first[:, :-1], 52 * 52)


def test_the_button_and_the_stacks_are_drawn_evenly(deals):
    assert is_uniform(deals["first_seat"], 9)
    assert is_uniform(deals["players"]["stack"] + deals["players"]["paid"] - 200, 101)
