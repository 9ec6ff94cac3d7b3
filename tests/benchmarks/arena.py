"""matches with --raw --jobs 1 beside other engines, best of 3 each; then known answers"""

import json
import os
import random
import subprocess
import sys
import time

import zmq

from tests.benchmarks.report import peak_megabytes, report
from tests.support.processes import HOLECARD
from tests.support.reference import ROOT

# A commit at which the bots estimated equity in plain Python.
EARLIER = "76aaf4b"
ECHO = """import sys, zmq
(s := zmq.Context().socket(zmq.REP)).bind(sys.argv[1])
while m := s.recv(): s.send(m)"""


def match(premises, words):
    return json.loads(
        premises.run("match", *words.split(), "--seed", "1", "--json", check=True, timeout=900).stdout
    )


def ours(premises, words, count="hands"):
    result = match(premises, f"{words} --raw")
    return result[count] / result["seconds"]


def a_second(step, seconds=2):
    done, started = 0, time.perf_counter()
    while (spent := time.perf_counter() - started) < seconds:
        for _ in range(100):
            step()
        done += 100
    return done / spent


def compare(what, mine, peer, theirs, at_least=None):
    """Taken in turns, so that both meet the same load on the machine."""
    mine, theirs = map(max, zip(*((mine(), theirs()) for _ in range(3)), strict=True))
    report(f"{what} a second", mine, "")
    report(f"  {peer}", theirs, "")
    report("  ratio", mine / theirs, "", at_least=at_least)


def regulars_then_and_now(premises):
    """In hands for each second of CPU, start-up included."""
    then = premises.scratch / EARLIER
    archive = subprocess.run(["git", "archive", EARLIER], cwd=ROOT, capture_output=True)
    if archive.returncode:
        print(f"  No comparison with {EARLIER}: it needs a clone with its history.")
        return
    then.mkdir()
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=then, check=True)

    def rate(source, hands):
        command = [
            sys.executable,
            "-m",
            "tui",
            *f"match tag lag --raw --hands {hands} --seed 1 --json".split(),
        ]
        before = os.times()
        subprocess.run(command, cwd=source, env=premises.env, check=True, capture_output=True)
        after = os.times()
        return hands / (sum(after[2:4]) - sum(before[2:4]))

    for hands in (10_000, 40_000):
        compare(
            f"tag against lag, {hands:,} hands,",
            lambda h=hands: rate(ROOT, h),
            EARLIER,
            lambda h=hands: rate(then, h),
            3,
        )


def run(premises):
    regulars_then_and_now(premises)
    sys.path.append(str(ROOT.parent / "shared/tools"))
    try:
        import peers
        import py21
    except ImportError as missing:
        print(f"  No side-by-side figures: {missing}. They need ../shared/tools and the peers group.")
    else:
        for seats, hands in ((2, 20_000), (6, 6000)):
            words, hand = f"{'random ' * seats} --hands {hands}", peers.open_spiel(seats, random.Random(1))
            compare(
                f"{seats}-seat hands",
                lambda w=words: ours(premises, w),
                "OpenSpiel",
                lambda h=hand: a_second(h),
                0.25,
            )
        table = py21.Game([py21.Player(10**9)], rules={"num_decks": 6})
        # The standard rules have a stored chart. For any others, `basic` first works one out.
        for rules in ("standard", "h17"):
            words = f"basic --game blackjack --rules {rules} --hands 100000"
            compare(
                f"blackjack rounds, {rules} rules,",
                lambda w=words: ours(premises, w),
                "py21",
                lambda: a_second(table.play_round),
            )
    results = [match(premises, "tag lag --hands 6000") for _ in range(3)]
    report(
        "hands a second, tag against lag, without --raw", max(r["hands"] / r["seconds"] for r in results), ""
    )

    address = f"ipc://{premises.scratch}/echo"
    with (
        subprocess.Popen([sys.executable, "-c", ECHO, address]),
        zmq.Context.instance().socket(zmq.REQ) as bare,
    ):
        bare.connect(address)
        compare(
            "decisions with --bus, at six unstored tables,",
            lambda: ours(premises, "random random --hands 6000 --bus", "decisions"),
            "bare REQ/REP",
            lambda: a_second(lambda: bare.send(b"x" * 100) or bare.recv()),
            0.15,
        )
        bare.send(b"")
    words = "random random --hands 60000"
    compare(
        "hands with two jobs",
        lambda: ours(premises, f"{words} --jobs 2"),
        "one job",
        lambda: ours(premises, words),
        1.7,
    )
    for hands in (20_000, 200_000):
        peak = peak_megabytes(HOLECARD, "match", "random", "random", "--raw", "--hands", str(hands))
        report(f"peak memory at {hands:,} hands", peak, "MB")

    for bots in ("tag lag", "tag caller", "tag shover", "tag lag rock tag lag rock"):
        reduced, raw = (match(premises, f"{bots} --hands 60000 {more}")["bots"][0] for more in ("", "--raw"))
        report(f"standard deviation removed, {bots}", 100 * (1 - reduced["ci95"] / raw["ci95"]), "%")
    for bot in match(premises, "basic counter --game blackjack --hands 1000000 --jobs 2")["bots"]:
        report(f"{bot['name']} per 100 over a million rounds, ± {bot['ci95']:.2f}", bot["per_100"], "")
