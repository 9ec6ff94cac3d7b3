"""holecard solve to 0.5% of the pot, beside the seconds that postflop-solver took on one thread"""

import json
import time

from tests.benchmarks.report import peak_megabytes, report
from tests.support.processes import HOLECARD
from tests.support.reference import SHARED
from tests.support.solver import references

# By street: the most of the reference's time that it may take, and how many runs it is the best of.
TARGETS = {"river": (0.8, 5), "turn": (0.5, 3), "flop": (0.6, 2)}


def words(spot, jobs):
    bets, raises = ",".join(map(str, spot["bet_percents"])), "all-in" if spot["all_in_raise"] else "none"
    flags = (
        f"--pot {spot['pot']} --stack {spot['stack']} --bets {bets} --raises {raises} --jobs {jobs} --json"
    )
    return ["solve", spot["board"], *spot["ranges"], *flags.split()]


def seconds(premises, spot, jobs, runs):
    return min(
        json.loads(premises.run(*words(spot, jobs), check=True).stdout)["seconds"] for _ in range(runs)
    )


def run(premises):
    if not SHARED.exists():
        print("  It needs the spots in ../shared/solver.")
        return
    for street, (target, runs) in TARGETS.items():
        spots = [spot for name, spot in references().items() if name.startswith(street)]
        theirs = sum(spot["to_half_percent"]["cpu_seconds"] for spot in spots)
        one, two = (sum(seconds(premises, spot, jobs, runs) for spot in spots) for jobs in (1, 2))
        report(f"{street}, {one:.3g} s against {theirs:.3g} s", one / theirs, "", at_most=target)
        report(f"  the second core's speed-up, {two:.3g} s", one / two, "")
    report("the flop's peak memory", peak_megabytes(HOLECARD, *words(spots[0], 1)), "MB", 500)
    cold = premises.env | {"NUMBA_CACHE_DIR": str(premises.scratch / "numba")}
    for what in ("compiling", "from the cache"):
        started = time.perf_counter()
        premises.run(*words(references()["river-weighted"], 1), check=True, env=cold)
        report(f"the whole command for a river, {what}", time.perf_counter() - started, "s")
