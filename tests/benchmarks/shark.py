"""the hold'em bots' cross-table, then shark at other tables and against a local best response"""

import json
import subprocess
import sys
from pathlib import Path

from bots.poker import BOTS
from bots.poker.shark.strategy import SHIPPED
from tests.benchmarks.report import report

# Tuning used seeds below 100.
SEED = 2026
LOADING = """import time; started = time.perf_counter()
from bots.poker.shark.policy import Policy
from bots.poker.shark.strategy import FULL, load
from bots.analysis.holes import HOLES
Policy(), load().blueprint(FULL, 100), [load().buckets(range(size), HOLES) for size in (3, 4, 5)]
print(time.perf_counter() - started)"""


def match(premises, words, **env):
    words = f"{words} --seed {SEED} --jobs 2 --json".split()
    return json.loads(premises.run("match", *words, check=True, timeout=3600, env=premises.env | env).stdout)


def rate(what, bot, at_least=None):
    assert not bot["faults"]
    report(f"{what}, ± {bot['ci95']:.1f}", bot["per_100"], "", at_least=at_least)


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
    responder = Path(__file__).with_name("local_best_response.py")
    for street in ("preflop", "turn"):
        result = match(premises, f"{responder} shark --hands 12000", LBR_FROM=street)
        rate(f"local best response from the {street}", result["bots"][0])
    for bot in match(premises, f"{' '.join(BOTS)} --round-robin --hands 40000")["bots"]:
        cells = (
            f"{cell['per_100']:+.0f} ± {cell['ci95']:.0f}" if cell else "" for cell in [*bot["against"], bot]
        )
        print(f"  | `{bot['name']}` | {' | '.join(cells)} |")
