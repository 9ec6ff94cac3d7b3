"""Batch beside OpenSpiel, medians of 9 turns; 100,000 hands replayed; the manual's training, three times"""

import json
import random
import subprocess
import sys
import time
from statistics import median

import numpy as np

from bots import Batch, env
from bots.environments.layout import ACTIONS, ALL_IN, CALL, FOLD, LEAST_RAISE, POT
from tests.benchmarks.report import report
from tests.bots.environments.example import train
from tests.bots.environments.replay import replay_every_size
from tests.support.reference import SHARED

TURNS, SECONDS = 9, 0.5
# The policy of the peers, in twentieths.
WISHES = np.repeat([FOLD, CALL, LEAST_RAISE, POT], [3, 13, 2, 2])


def choose(mask, rng):
    """As with the peers, a fold that is free is a check, and a raise that is too large is all-in."""
    actions = WISHES.take(rng.integers(len(WISHES), size=len(mask)))
    masked = np.flatnonzero(~mask.take(np.arange(0, mask.size, ACTIONS) + actions))
    actions[masked] = np.where((actions[masked] > CALL) & mask[masked, ALL_IN], ALL_IN, CALL)
    return actions


def speed(batch, rng, clock=time.process_time):
    """Hands a second with the choosing and without it, and decisions a hand."""
    before, steps, stepping, started = batch.hands, 0, 0, clock()
    while (spent := clock() - started) < SECONDS:
        actions, chosen = choose(batch.mask, rng), clock()
        batch.step(actions)
        steps, stepping = steps + 1, stepping + clock() - chosen
    hands = batch.hands - before
    return hands / spent, hands / stepping, steps * len(batch.mask) / hands


def beside_open_spiel(peers, seats, tables):
    batch, rng = Batch(tables, seats, seed=1), np.random.default_rng(1)
    hand = peers.open_spiel(seats, random.Random(1))
    speed(batch, rng)
    turns = [(*speed(batch, rng), *peers.measure(hand, SECONDS)) for _ in range(TURNS)]
    counted, apart, length, theirs, their_decisions = np.transpose(turns)
    report(f"{tables:,} tables of {seats}: hands a CPU second", median(counted), "")
    report("  in step alone", median(apart), "")
    report("  OpenSpiel", median(theirs), "")
    report("  ratio, choosing counted", median(counted / theirs), "", at_least=25)
    report("  ratio, step alone", median(apart / theirs), "", at_least=25)
    report("  decisions a hand", median(length), "")
    report("  OpenSpiel's", median(their_decisions / theirs), "")


def with_two_jobs(seats, tables):
    batches, rng = [Batch(tables, seats, seed=1, jobs=jobs) for jobs in (1, 2)], np.random.default_rng(1)
    turns = [[speed(batch, rng, time.perf_counter)[0] for batch in batches] for _ in range(TURNS)]
    one, two = np.transpose(turns)
    report(f"{seats}-seat hands a second, {tables:,} tables, two jobs", median(two), "")
    report("  one job", median(one), "")
    report("  ratio", median(two / one), "")


def first_use(premises):
    command = [sys.executable, "-c", "from bots import Batch; Batch(1).step([1])"]
    for what in ("compiling", "from the cache"):
        started = time.perf_counter()
        subprocess.run(command, env=premises.env | {"NUMBA_CACHE_DIR": str(premises.scratch)}, check=True)
        report(f"a process's first step, {what}", time.perf_counter() - started, "s")


def on_the_rules(hands=2000):
    table, rng, started = env(), np.random.default_rng(1), time.process_time()
    for seed in range(hands):
        table.reset(seed=seed)
        for _ in table.agent_iter():
            seen, _, is_over, _, _ = table.last()
            table.step(None if is_over else choose(seen["action_mask"][None] > 0, rng)[0])
    report("heads-up hands a CPU second in env", hands / (time.process_time() - started), "")


def the_example(premises, seed):
    started = time.perf_counter()
    train(premises.scratch, seed)
    report(f"training with seed {seed}", time.perf_counter() - started, "s")
    for rival in ("caller", "random", "tag"):
        played = premises.run("match", "policy.py", rival, "--seed", "1", "--json", check=True, timeout=900)
        policy = json.loads(played.stdout)["bots"][0]
        report(
            f"  per 100 against {rival}, ± {policy['ci95']:.0f}, {policy['faults']} faults",
            policy["per_100"],
            "",
        )


def run(premises):
    first_use(premises)
    sys.path.append(str(SHARED / "tools"))
    try:
        import peers

        for seats in (2, 6):
            for tables in (2048, 4096):
                beside_open_spiel(peers, seats, tables)
    except ImportError as missing:
        print(f"  No side-by-side figures: {missing}. They need ../shared/tools and the peers group.")
    for seats in (2, 6):
        for tables in (4096, 32_768):
            with_two_jobs(seats, tables)
    on_the_rules()
    for what, count in replay_every_size(100_000, seed=100).items():
        report(f"replayed identically: {what}", count, "")
    for seed in (1, 2, 3):
        the_example(premises, seed)
