from functools import cache

import numpy as np
import pytest

from bots.analysis.holes import HOLE_OF, HOLES, clear_of
from bots.analysis.solver import solver as solving
from bots.analysis.solver.betting import ALL_IN, Betting, Move, Sizes, TreeTooLarge, grow
from bots.analysis.solver.place import Place
from bots.analysis.solver.solver import Solver
from table.games.cards import DECK, read_cards
from table.games.poker.card_ids import card_ids
from table.games.poker.ranking import strength
from tests.support.solver import reference_spot, references, spot_of

RIVERS = ["clairvoyance", "dry-srp", "weighted", "full-ranges", "board-plays-often"]
# By name: the exploitability to solve it to.
SPOTS = {
    **{f"river-{name}": 0.005 for name in RIVERS},
    "turn-3bet": 0.02,
    "turn-srp-rainbow": 1,
    "flop-3bet": 3,
}


def solved(spot, until, jobs=1):
    *_, last = (solver := Solver(spot, jobs)).solve(until, 20_000)
    assert last.exploitability <= until
    return solver


def hole(text):
    return HOLE_OF[card_ids(read_cards(text))]


def lines(node, so_far=()):
    if node.kind == "deal":
        yield from lines(node.children[0], so_far)
    elif not node.children:
        yield " ".join(so_far)
    for move, child in zip(node.moves, node.children, strict=False):
        letter = "a" if move.total == node.betting.stack else "b"
        word = {"check": "x", "call": "c", "fold": "f"}.get(move.kind, f"{letter}{move.total}")
        yield from lines(child, (*so_far, word))


@pytest.mark.parametrize("name", SPOTS)
def test_it_has_the_same_tree_and_value_as_another_solver(name):
    reference = references()[name]
    solver = solved(spot := reference_spot(reference), SPOTS[name])
    assert sorted(lines(spot.root)) == sorted(reference["lines"])
    assert [np.count_nonzero(weights) for weights in spot.ranges] == reference["combos"]
    pot, (least, most) = reference["pot"], reference["value_bounds"]
    # Each solver's best responses enclose the true value, so the two intervals must overlap.
    assert pot - solver.best_response(1) <= most + 1e-3 and solver.best_response(0) >= least - 1e-3
    assert solver.value(0) == pytest.approx(reference["value"][0], abs=pot * SPOTS[name] / 100 + most - least)
    assert solver.value(0) + solver.value(1) == pytest.approx(pot, abs=1e-3)


def test_nuts_or_air_bluffs_and_calls_as_the_textbook_says():
    first = Place.first(solved(spot_of("2c2d2h3s3d", "AA,QQ", "KK", 100, 100, [100], []), 0.01))
    assert first.strategy[1, [hole("AsAh"), hole("QsQh")]] == pytest.approx([1, 0.5], abs=0.01)
    assert first.values[1, [hole("AsAh"), hole("QsQh")]] == pytest.approx([150, 0], abs=1)
    assert first.after(1).strategy[:, hole("KsKh")] == pytest.approx([0.5, 0.5], abs=0.01)
    assert np.isnan(first.values[:, hole("KsKh")]).all()


@cache
def seven(board, hand):
    return strength([DECK[card] for card in (*board, *HOLES[hand])])


def by_hand(place, player, mine, choose):
    """What one hole wins over the rival's reach, worked out a pair of hands at a time from the strategies."""
    node, betting = place.node, place.node.betting
    if node.kind == "deal":
        cards = sorted(set(range(52)) - {*place.cards, *HOLES[mine]})
        return sum(by_hand(dealt(place, card), player, mine, choose) for card in cards) / (len(cards) - 2)
    if node.kind == "decision":
        each = [by_hand(after(place, move), player, mine, choose) for move in range(len(node.moves))]
        return choose(each, place.strategy[:, mine]) if betting.actor == player else sum(each)
    reach = place.reach[1 - player] * clear_of(HOLES[mine])
    if node.kind == "fold":
        return reach.sum() * (
            betting.stake(1 - player) if betting.actor == player else -betting.stake(player)
        )
    signs = (reach[h] * np.sign(seven(place.cards, mine) - seven(place.cards, h)) for h in reach.nonzero()[0])
    return sum(signs) * betting.stake(player)


dealt, after = cache(Place.dealt), cache(Place.after)


# Suits are alike in turn: none, two, and three.
@pytest.mark.parametrize("board", ["Ks7d2c9h", "Ks7s2d9d", "Ks7s2s9s"])
def test_its_best_response_is_the_true_one(board):
    spot = spot_of(board, "AKs,T8s:0.5", "99:0.3,AQs", stack=120, bets=[50])
    (solver := Solver(spot)).iterate(5)
    for player, weights in enumerate(spot.ranges):
        holes, first = np.flatnonzero(weights), Place.first(solver)
        net = sum(weights[mine] * by_hand(first, player, mine, lambda each, _: max(each)) for mine in holes)
        assert solver.best_response(player) == pytest.approx(50 + net / spot.deals, abs=1e-3)


def test_a_hands_values_are_right_on_a_card_that_another_stands_for():
    (solver := Solver(spot_of("Ks7s2s", "AKs,T8s,99", "JJ,AQs,KQo", stack=60, raises=[]))).iterate(5)
    turn = Place.first(solver).after(0).after(0).dealt(DECK.index("9h"))
    river = turn.after(0).after(0).dealt(DECK.index("Qd"))
    for place in (turn, river, river.after(1)):
        actor = place.node.betting.actor
        for mine in np.flatnonzero(place.reach[actor]):
            met = place.reach[1 - actor] @ clear_of(HOLES[mine])
            net = by_hand(place, actor, mine, np.dot) / met + place.node.betting.stake(actor)
            assert place.strategy[:, mine] @ place.values[:, mine] == pytest.approx(net, abs=1e-2)


def test_suits_that_are_alike_are_solved_once():
    assert [len(spot_of(board, "AA", "KK").streets[1]) for board in ("Qs8h3d", "Qs8s3d", "Qs8s3s")] == [
        49,
        36,
        23,
    ]
    assert len(spot_of("Qs8s3s", "AA", "KhKd").streets[1]) == 36


def test_threads_come_to_the_same_result(monkeypatch):
    monkeypatch.setattr(solving, "CELLS_IN_A_SHARE", 300)
    alone, shared = (Solver(spot_of("Qs8s3d2d", "99+,AQ", "22+,KQs,A5s"), jobs) for jobs in (1, 3))
    for solver in (alone, shared):
        solver.iterate(3)
    assert shared.jobs == 3 and shared.best_response(1) == alone.best_response(1)


def test_it_stops_at_the_most_iterations():
    assert list(Solver(spot_of("Ks7d2c9h4s", "random", "random")).solve(1e-6, 25))[-1].iterations == 25


def test_raises_are_legal_and_come_to_an_end():
    sizes, betting, totals = Sizes((50,), (10, ALL_IN)), Betting(5, 100, 1000), []
    while len(moves := betting.moves(sizes)) > 2 or not totals:
        move = next(move for move in moves if move.kind in ("bet", "raise"))
        betting, totals = betting.after(move), [*totals, move.total]
    assert totals == [50, 100, 150, 200, 1000]


def test_a_bet_that_was_really_made_takes_the_place_of_the_usual_ones():
    root = grow(Betting(5, 100, 400, actor=1), {5: Sizes((50,))}, made=Move("bet", 7))
    assert sorted(lines(root)) == ["b7 c", "b7 f", "x"]


def test_a_tree_without_end_is_given_up():
    with pytest.raises(TreeTooLarge):
        grow(Betting(3, 100, 10**9), dict.fromkeys((3, 4, 5), Sizes((10, 20, 30), (30, 50, 70))))
