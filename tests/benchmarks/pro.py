"""pro's time for a decision, then its results against shark, a local best response and other bots"""

import time
from collections import defaultdict
from functools import partial

import bots
from bots.poker.pro import Pro
from bots.poker.pro.policy import SolvingPolicy
from bots.poker.shark.policy import Policy
from tests.benchmarks.report import percentile, report
from tests.benchmarks.shark import SEED, on_two_cores, rate
from tests.benchmarks.strength import local_best_response, whole_ranges
from tests.benchmarks.strength.exploiters import STABLE


def thinking():
    seconds = defaultdict(list)

    class Timed(Pro):
        def act(self, view):
            started, action = time.perf_counter(), super().act(view)
            seconds[view.street].append(time.perf_counter() - started)
            return action

    for rivals, depth in (("lag", 100), ("random", 250), ("caller lag tag", 100)):
        bots.match([Timed, *rivals.split()], hands=200, seed=SEED, depth=depth, raw=True)
    for street, target in (("turn", 1.2), ("river", 0.2)):
        report(f"the median of {len(seconds[street])} on the {street}", percentile(seconds[street], 0.5), "s")
        report("  the longest", max(seconds[street]), "s", target)


def against_shark():
    won, error = on_two_cores(partial(whole_ranges.between, SolvingPolicy, Policy), 3000)
    report(f"against shark, by whole ranges, ± {error:.1f}", won, "", at_least=round(error, 1))


def against_best_response():
    lost, error = on_two_cores(partial(local_best_response.against, SolvingPolicy), 1000)
    report(f"local best response from the turn wins, ± {error:.1f}", lost, "", at_most=60)


def against_others(rivals):
    for name, rival in rivals.items():
        for bot in ("pro", "shark"):
            rate(f"{bot} against {name}", bots.match([bot, rival], hands=5000, seed=SEED, jobs=2)["bots"][0])


def run(premises):
    thinking()
    against_shark()
    against_best_response()
    against_others({"tag": "tag", "lag": "lag", **STABLE})
