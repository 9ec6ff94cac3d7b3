import numpy as np

from bots.analysis.holes import HOLE_OF, HOLES, KIND_OF, KINDS, clear_of, weight_against
from bots.analysis.strengths import Cards, strengths, strengths_on
from table.games.cards import DECK, read_cards
from table.games.poker.card_ids import card_ids
from table.games.poker.ranking import strength


def ids(text):
    return card_ids(read_cards(text))


def test_strengths_are_the_rules_own():
    random = np.random.default_rng(1)
    # Two suits make many flushes, and four ranks many full houses and quads.
    for deck in (np.arange(52), np.flatnonzero(np.arange(52) % 4 < 2), np.arange(36, 52), np.arange(16)):
        hands = random.permuted(np.tile(deck, (5000, 1)), axis=1)[:, :7]
        assert strengths(Cards.of(hands)).tolist() == [strength([DECK[c] for c in hand]) for hand in hands]


def test_only_a_hole_that_shares_a_card_with_the_board_has_no_strength():
    boards = [ids("AsAhAdAc2c"), ids("2c3d4h5s7c")]
    assert ((strengths_on(Cards.of(boards)) > 0) == clear_of(boards)).all()


def test_holes_have_their_kinds():
    kinds = [KINDS[KIND_OF[HOLE_OF[ids(hole)]]] for hole in ("AsAh", "KdAd", "2c7h", "3s2s")]
    assert kinds == ["AA", "AKs", "72o", "32s"] and KINDS[:2] + KINDS[13:14] == ("AA", "AKs", "AKo")


def test_the_weight_against_a_hole_leaves_out_those_that_it_blocks():
    weights = np.random.default_rng(1).random(len(HOLES))
    assert np.allclose(weight_against(weights), clear_of(HOLES) @ weights)
