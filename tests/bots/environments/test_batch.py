import copy
import multiprocessing
import pickle

import numpy as np
import pytest

from bots import Batch
from tests.bots.environments.replay import any_legal, replay, replay_every_size

FOLD, CALL, ALL_IN = 0, 1, 6


def play(batch, steps=40):
    """Everything that it shows on the way."""
    random, shown = np.random.default_rng(0), []
    for _ in range(steps):
        rewards = batch.step(any_legal(batch.mask, random))
        shown += [
            each.tobytes() for each in (rewards, batch.observation, batch.mask, batch.to_act, batch.ended)
        ]
    return shown, batch.hands


def test_its_hands_replay_identically_through_the_rules():
    met = replay_every_size(2000, seed=1)
    assert met["hands"] >= 2000 and met["hands with side pots"] > 500
    assert met["turns closed by a short all-in"] > 50 and met["hands with odd chips"] > 20


@pytest.mark.parametrize(("seats", "depth"), [(2, 2), (2, 100), (6, 100), (9, 100_000)])
def test_so_do_hands_with_equal_stacks(seats, depth):
    assert replay(40, seats, depth, seed=2)["hands"] >= 40


def test_it_has_a_row_for_each_table():
    batch = Batch(5, seats=3)
    assert batch.hands == 0 and not batch.ended.any()
    rewards = batch.step([CALL] * 5)
    arrays = batch.observation, batch.mask, batch.to_act, batch.ended, rewards
    assert [(each.shape, each.dtype.name) for each in arrays] == [
        ((5, 228), "float32"), ((5, 7), "bool"), ((5,), "int64"), ((5,), "bool"), ((5, 3), "float64"),
    ]  # fmt: skip


def test_a_fold_pays_the_blind_and_deals_again():
    batch = Batch(2, seed=1)
    folder = batch.to_act[0]
    rewards = batch.step([FOLD, CALL])
    assert (rewards[0, folder], rewards[0, 1 - folder]) == (-0.5, 0.5) and not rewards[1].any()
    assert batch.ended.tolist() == [True, False] and batch.hands == 1
    assert batch.observation[:, 136].tolist() == [1.5, 2]


def test_a_split_pot_ends_a_hand_with_no_reward():
    batch = Batch(500, seed=1)
    batch.step([ALL_IN] * 500)
    rewards = batch.step([CALL] * 500)
    assert batch.ended.all() and set(rewards[:, 0]) == {-100, 0, 100}


def test_a_seed_gives_the_same_hands_with_any_number_of_jobs():
    alone, *shared = (play(Batch(50, 6, (2, 50), seed=7, jobs=jobs)) for jobs in (1, 2, 3, 64))
    assert all(each == alone for each in shared)
    assert alone != play(Batch(50, 6, (2, 50), seed=8))
    assert play(Batch(50)) != play(Batch(50))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_its_jobs_carry_on_in_a_forked_process():
    batch = Batch(10, seed=1, jobs=2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(play, [batch]).get(timeout=60) == play(batch)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda batch: pickle.loads(pickle.dumps(batch))])
def test_a_copy_plays_on_identically(duplicate):
    batch = Batch(20, 3, jobs=2, seed=1)
    play(batch, 3)
    assert play(duplicate(batch)) == play(batch)


def test_arrays_that_are_kept_stay_as_they_were():
    batch = Batch(20, seed=1)
    kept = batch.step([FOLD] * 20), batch.observation[3:], batch.mask, batch.to_act, batch.ended
    before = copy.deepcopy(kept)
    play(batch)
    assert all(map(np.array_equal, kept, before))


def test_writing_to_its_arrays_changes_nothing_in_the_game():
    batch, untouched = Batch(4, seed=1), Batch(4, seed=1)
    for each in (batch, untouched):
        each.step([CALL] * 4)
    batch.mask[:], batch.observation[:], batch.to_act[:], batch.ended[:] = True, 9, 99, True
    with pytest.raises(ValueError, match="Table 0 cannot take action 0"):
        batch.step([FOLD] * 4)
    for each in (batch, untouched):
        each.step([CALL] * 4)
    assert play(batch) == play(untouched)


@pytest.mark.parametrize(
    ("actions", "advice"),
    [
        ([1, 1, 3], r"Table 2 cannot take action 3. Choose from \[0, 1, 2, 4, 5, 6\]"),
        ([1, 7, 1], "Table 1 cannot take action 7"),
        ([1, 1, -1], "Table 2 cannot take action -1"),
        ([1, 1, 2**32 + 1], "Table 2 cannot take action 4294967297"),
        (np.array([1, 1, 2**64 - 1], np.uint64), "Table 2 cannot take action 18446744073709551615"),
        ([1, 1, 10**30], "must be integers"),
        ([1.0, 1.0, 1.0], "must be integers"),
        ([True, True, True], "must be integers"),
        (["call"] * 3, "must be integers"),
        ([1, 1], r"must be \(3,\)"),
        ([[1], [1], [1]], r"must be \(3,\)"),
        (1, r"must be \(3,\)"),
        (None, r"must be \(3,\)"),
    ],
)
def test_bad_actions_are_refused_with_nothing_changed(actions, advice):
    batch, untouched = Batch(3, seed=1, jobs=2), Batch(3, seed=1)
    with pytest.raises(ValueError, match=advice):
        batch.step(actions)
    assert np.array_equal(batch.observation, untouched.observation) and play(batch) == play(untouched)


@pytest.mark.parametrize("kind", ["u1", "i4", ">i8"])
def test_actions_may_be_any_array_of_integers(kind):
    batch = Batch(3, seed=1)
    batch.step(np.array([FOLD, 9, CALL, 9, FOLD], kind)[::2])
    assert batch.ended.tolist() == [True, False, True]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("tables", [0, -1, 2.0, "8", True, None, 10**12]),
        ("seats", [1, 10, 2.5]),
        ("depth", [1, 100_001, 2.5, "deep", (50, 20), (1, 20), (20,), (2, 3, 4), None]),
        ("seed", [-1, 1.5, "one"]),
        ("jobs", [0, -1, 1.5, 10**6]),
    ],
)
def test_bad_arguments_are_refused_by_name(name, values):
    for value in values:
        with pytest.raises(ValueError, match=f"'{name}' must be"):
            Batch(**{"tables": 4, name: value})
