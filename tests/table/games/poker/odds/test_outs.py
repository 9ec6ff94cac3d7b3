"""Draws and outs, beside trying every card."""

import random
from itertools import combinations

import pytest

from table.games.cards import DECK, RANKS, read_cards
from table.games.poker.odds.outs import drawing_of
from table.games.poker.ranking import made_hand, strength
from table.games.poker.variants import HOLDEM, OMAHA

FLUSHES = ("flush", "straight flush", "royal flush")
WEAK = ("high card", "pair", "two pair", "three of a kind")


def outs(hole, board):
    return drawing_of(HOLDEM if len(hole) == 4 else OMAHA, tuple(read_cards(hole)), tuple(read_cards(board)))


@pytest.mark.parametrize(
    ("hole", "board", "draws", "count"),
    [
        ("AhQh", "Kc9h4h", ("flush draw",), 9),
        ("9d8c", "7h6s2c", ("open-ended",), 8),
        ("9d8c", "Jh7s2c", ("gutshot",), 4),
        ("9d7c", "Jh8s5c", ("double gutshot",), 8),
        ("9h8h", "7h6h2c", ("flush draw", "open-ended"), 15),
        ("9h8h", "Jh7h2c", ("flush draw", "gutshot"), 12),
        ("Ad2c", "3h4s9c", ("gutshot",), 4),
        ("AdKc", "9h5s2c", ("two overcards",), 6),
        ("AdKc", "9h5h2h", (), 0),
        ("9h8h", "7h6hTc", ("flush draw",), 9),
        ("AhQh", "Kh9h4h", (), 0),
        ("AhQh", "Kc9h4h2c3d", (), 0),
        # The board's draws are everybody's.
        ("2c2d", "Ah9h5hKh", (), 0),
        ("KcKd", "5h6s7c8d", (), 0),
        ("4cKd", "5h6s8c9d", (), 0),
        ("Tc2d", "5h6s7c8d", ("gutshot",), 4),
        ("9c8d", "7h6h2hKh", ("open-ended",), 6),
        # In Omaha, exactly two cards play.
        ("AhKd7c2s", "Qh8h3h", (), 0),
        ("AhKh7h2h", "Qh8c3d", (), 0),
        ("AhKh7c2s", "Qh8h3d", ("flush draw",), 9),
        ("9cKdKs2h", "8h7s6c", (), 0),
        ("9c8dKsKh", "7h6s2c", ("open-ended",), 8),
        ("JcTd7s6h", "9h8s2c", ("wrap",), 20),
    ],
)
def test_draws_have_their_names_and_no_out_is_counted_twice(hole, board, draws, count):
    found = outs(hole, board)
    assert (found.draws, len(found.cards)) == (draws, count)


def tried_one_by_one(variant, hole, board):
    """Each card is dealt, and every five that can then be played is ranked by the evaluator."""
    now, found = variant.made_hand(hole, board).category, set()
    wanted = ("straight", *FLUSHES) if now in WEAK else FLUSHES if now == "straight" else ()
    for card in set(DECK) - {*hole, *board}:
        dealt = [*board, card]
        everybodys = strength(dealt) if variant is HOLDEM and len(dealt) == 5 else -1
        fives = (five for five in variant.ways(hole, dealt) if card in five and strength(five) > everybodys)
        if any(made_hand(five).category in wanted for five in fives):
            found.add(card)
    return found


@pytest.mark.parametrize(("variant", "deals"), [(HOLDEM, 500), (OMAHA, 60)], ids=["holdem", "omaha"])
def test_the_outs_are_the_cards_that_make_a_straight_or_flush_of_ones_own(variant, deals):
    rng, drawing = random.Random(20), 0
    for _ in range(deals):
        # From a few ranks and suits, so that draws are common and run into one another.
        low, suits = rng.randrange(6), "hscd"[: rng.randint(2, 4)]
        cards = rng.sample([rank + suit for rank in ("A" + RANKS)[low : low + 9] for suit in suits], 8)
        hole, board = tuple(cards[: variant.hole_cards]), tuple(cards[-rng.choice([3, 4]) :])
        found = drawing_of(variant, hole, board)
        real = set() if found.draws == ("two overcards",) else found.cards
        assert real == tried_one_by_one(variant, hole, board), (hole, board)
        assert variant is OMAHA or "wrap" not in found.draws
        drawing += bool(real)
    assert drawing > deals / 3


@pytest.mark.parametrize(
    ("hole", "board"), [("9h8h", "7h6h2c"), ("JcTd7s6h", "9h8s2c"), ("9d8c", "Jh7s2c2d")]
)
def test_the_chance_is_the_share_of_boards_that_bring_an_out(hole, board):
    found = outs(hole, board)
    runs = list(combinations(set(DECK) - set(read_cards(hole + board)), found.to_come))
    hits = sum(not found.cards.isdisjoint(run) for run in runs)
    assert found.chance(found.to_come) == pytest.approx(hits / len(runs))
