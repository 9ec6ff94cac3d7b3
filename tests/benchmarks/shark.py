"""shark heads-up against tag, the exploiters and a local best response, then the quick bots' cross-table"""

import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import bots
from bots.poker import BOTS, SOLVERS
from bots.poker.shark.policy import Policy
from bots.poker.shark.strategy import SHIPPED
from tests.benchmarks.report import report
from tests.benchmarks.strength import local_best_response, whole_ranges
from tests.benchmarks.strength.exploiters import STABLE

# Tuning used seeds below 100.
SEED = 2026
LOADING = """import time; started = time.perf_counter()
from bots.poker.shark.policy import Policy
from bots.poker.shark.strategy import FULL, load
from bots.analysis.holes import HOLES
Policy(), load().blueprint(FULL, 100), [load().buckets(range(size), HOLES) for size in (3, 4, 5)]
print(time.perf_counter() - started)"""


def match(premises, words):
    words = f"{words} --seed {SEED} --jobs 2 --json".split()
    return json.loads(premises.run("match", *words, check=True, timeout=3600).stdout)


def rate(what, bot, at_least=None):
    assert not bot["faults"]
    report(f"{what}, ± {bot['ci95']:.1f}", bot["per_100"], "", at_least=at_least)


def on_two_cores(measure, count):
    with ProcessPoolExecutor(2) as pool:
        return whole_ranges.per_100([*chain(*pool.map(measure, [count // 2] * 2, (SEED, SEED + 1)))])


def run(premises):
    report("the strategy", SHIPPED.stat().st_size / 1e6, "MB", 5)
    loads = [float(subprocess.check_output([sys.executable, "-c", LOADING])) for _ in range(5)]
    report("loading it, imports included, median of 5", sorted(loads)[2], "s", 0.3)
    shark = match(premises, "shark tag --hands 300000")["bots"][0]
    rate("against tag", shark, 30)
    report("a heads-up decision", shark["ms_per_decision"], "ms", 0.3)
    for depth in (10, 35, 200):
        rate(
            f"against tag at {depth} big blinds",
            match(premises, f"shark tag --hands 60000 --depth {depth}")["bots"][0],
        )
    for name, rival in STABLE.items():
        for depth in (20, 100, 250):
            shark = bots.match(["shark", rival], hands=20_000, seed=SEED, depth=depth, jobs=2)["bots"][0]
            rate(f"against {name} at {depth} big blinds", shark, round(shark["ci95"], 1))
    for street in ("preflop", "turn"):
        lost, error = on_two_cores(partial(local_best_response.against, Policy, first_street=street), 4000)
        report(f"local best response from the {street} wins, ± {error:.1f}", lost, "")
    quick = (name for name in BOTS if name not in SOLVERS)
    for bot in match(premises, f"{' '.join(quick)} --round-robin --hands 40000")["bots"]:
        cells = (
            f"{cell['per_100']:+.0f} ± {cell['ci95']:.0f}" if cell else "" for cell in [*bot["against"], bot]
        )
        print(f"  | `{bot['name']}` | {' | '.join(cells)} |")
