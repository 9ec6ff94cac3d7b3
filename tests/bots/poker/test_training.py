import math

import numpy as np
import pytest

pytest.importorskip("numba")

from bots.analysis.holes import HOLES, clear_of
from bots.poker.shark.spots import count_spots, spots
from bots.poker.shark.strategy import SHIPPED, Blueprint, Strategy
from bots.poker.shark.tree import BIG_BLIND, FOLDED, grow
from bots.poker.training import buckets, trainer
from bots.poker.training.course import COURSE, TrainingGame
from bots.poker.training.solver import Deals, Solver
from bots.poker.training.trainer import Trainer, deal, save
from tests.support.holdem import pushed_and_called


def value_of(blueprint, cards, node=0):
    """Exactly, for player 0."""
    tree, value = blueprint.tree, 0
    for edge, chance in zip(
        blueprint.moves(node), blueprint.rows(node)[cards[tree.actor[node]]], strict=True
    ):
        if tree.child[edge] >= 0:
            value += chance * value_of(blueprint, cards, tree.child[edge])
        else:
            wins = tree.actor[node] if tree.child[edge] == FOLDED else cards[0] > cards[1]
            value += chance * tree.paid[edge] * (1 if wins else -1)
    return value


# One test, because each process that solves anything must first compile the solver.
def test_the_solver_finds_known_answers_and_repeats_itself(tmp_path, monkeypatch):
    solves_kuhn_poker()
    solves_push_or_fold()
    resumes_to_the_same_strategy(tmp_path, monkeypatch)


def solves_kuhn_poker():
    """It is no-limit with three cards, one street, an ante of one chip and one chip behind."""
    solver, random = Solver(grow(2, [()], [3], posted=(1, 1))), np.random.default_rng(1)
    pairs = np.array([(a, b) for a in range(3) for b in range(3) if a != b])
    for _ in range(200):
        cards = random.choice(pairs, 5000)
        solver.learn(Deals(cards[..., None], np.sign(cards[:, 0] - cards[:, 1])), random)
    blueprint = Blueprint(solver.tree, solver.average()[0], solver.shares())
    assert np.mean([value_of(blueprint, cards) for cards in pairs]) == pytest.approx(-1 / 18, abs=0.001)
    # The first player bets the king three times as often as the jack, and never the queen.
    jack, queen, king = blueprint.rows(0)[:, 1]
    assert (queen, king) == pytest.approx((0, 3 * jack), abs=0.04)


def solves_push_or_fold():
    solver, random = Solver(TrainingGame("push", 10, 0).tree()), np.random.default_rng(1)
    for _ in range(20):
        solver.learn(deal(40_000, 1, {}, random), random)
    shares = pushed_and_called(Blueprint(solver.tree, solver.average()[0], solver.shares()))
    assert shares == pytest.approx((0.58, 0.37), abs=0.025)


def resumes_to_the_same_strategy(folder, monkeypatch):
    monkeypatch.setattr(trainer, "COURSE", [TrainingGame("full", 8, 4), TrainingGame("push", 5, 4)])
    monkeypatch.setattr(trainer, "DEALS_A_BATCH", 2000)
    with np.load(SHIPPED) as shipped:
        tables = {name: shipped[name] for name in shipped if name.startswith(("buckets", "equities"))}

    def train(where, effort, jobs, seed=7):
        (folder / where).mkdir(exist_ok=True)
        save(folder / where / f"seed-{seed}-buckets.npz", tables, np.savez)
        run, steps = Trainer(folder / where, seed, effort), []
        run.sort_hands(steps.append)
        return run.train(jobs, steps.append), steps

    whole, _ = train("whole", 1, jobs=1)
    train("halves", 0.5, jobs=2)
    resumed, steps = train("halves", 1, jobs=2)
    assert sorted(steps) == [1, 1, 1, 1, 2, 2]
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    assert not np.array_equal(whole["full/8/weights"], train("halves", 1, 1, seed=8)[0]["full/8/weights"])
    save(folder / "mine.npz", whole, np.savez)
    assert Strategy(folder / "mine.npz").depths == {"full": [8], "push": [5]}


def test_the_shipped_strategy_is_of_todays_course():
    strategy = Strategy(SHIPPED)
    for lesson in COURSE:
        shipped = strategy.blueprint(lesson.kind, lesson.big_blinds).tree
        assert all(map(np.array_equal, shipped, lesson.tree()))
        assert shipped.paid.max() == lesson.big_blinds * BIG_BLIND


def test_distinct_boards_stand_for_all():
    flops, copies = buckets.distinct_boards(3)
    assert (len(flops), copies.sum()) == (1755, math.comb(52, 3))


def test_river_traits_are_shares_of_a_showdown():
    # On a royal flush every hand ties.
    board = np.array([51, 47, 43, 39, 35])
    assert np.allclose(buckets._at_showdown(board, clear_of(board)), (0.5, 0.3, 0.7, 0.5))


@pytest.mark.parametrize("size", [0, 3, 4, 5])
def test_a_spot_ignores_order_and_the_names_of_suits(size):
    random = np.random.default_rng(size)
    cards = random.permuted(np.tile(np.arange(52), (5000, 1)), axis=1)[:, : size + 2]
    found = spots(cards[:, 2:], cards[:, :2])
    renamed = cards - cards % 4 + np.array([2, 0, 3, 1])[cards % 4]
    same = spots(renamed[:, :1:-1], renamed[:, 1::-1]) == found
    assert same.all() and found.max() < count_spots(size)
    assert len(set(spots(np.array([], int), HOLES))) == 169
