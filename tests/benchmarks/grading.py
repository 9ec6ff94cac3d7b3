"""the review's speed, whom it faults, and play while guests are reviewing"""

import asyncio
import json
import time
from collections import Counter
from itertools import islice
from threading import Thread

import bots
from bots.coach.grading.verdicts import ERRORS
from bots.coach.reviews.coach import Coach
from bots.coach.reviews.hands import in_files, played_in_files
from table.errors import Failed
from table.histories.files.find import hands_in
from tests.benchmarks.guests import raise_for_a_while, report_delays
from tests.benchmarks.report import percentile, report
from tests.benchmarks.shark import SEED
from tests.benchmarks.ssh import SshGuest
from tests.support.reference import SHARED
from tests.support.ssh import SshRoom

HANDS = 600
REVIEWERS = 8


def saved(premises, names, hands):
    path = premises.scratch / f"{'-'.join(names)}-{hands}.phhs"
    if not path.exists():
        bots.match(names, hands=hands, seed=SEED, raw=True, jobs=2, save=path)
    return path


def reviewed(premises, path, name):
    run = premises.run("review", path, "--name", name, "--json", check=True, timeout=3600)
    return [json.loads(line) for line in run.stdout.splitlines()]


def hands_in_file(path, name, most=None):
    return in_files(
        name, played_in_files(((path, each) for each in islice(hands_in(path), most)), print)
    ).each


def speed(premises):
    tables = {
        "six-handed": ["shark", "tag", "lag", "rock", "tag", "lag"],
        "heads-up, calling down": ["caller", "lag"],
    }
    for table, names in tables.items():
        path = saved(premises, names, 100)
        for what, target in ((f"100 hands, {table}", 60), ("  again, kept", None)):
            started = time.perf_counter()
            reviewed(premises, path, names[0])
            report(what, time.perf_counter() - started, "s", target)
    seconds = []
    with Coach(premises.folder) as coach:
        for hand in hands_in_file(saved(premises, ["random", "caller"], 200), "random"):
            started = time.perf_counter()
            coach.last_verdict(hand.known)
            seconds.append(time.perf_counter() - started)
    report(f"one of random's hands, median of {len(seconds)}", percentile(seconds, 0.5), "s")
    report("  the longest, with the worker's start", max(seconds), "s", 3)


def report_faults(name, lines, hands):
    graded = [each for each in lines if each["grade"] != "ungraded"]
    made, faulted = Counter(), Counter()
    for each in graded:
        made[each["basis"]] += 1
        faulted[each["basis"]] += each["grade"] in ERRORS
    report(f"{name}: lost in 100 hands", 100 * sum(each["loss_bb"] or 0 for each in graded) / hands, "bb")
    report(
        f"  faulted, of {len(graded):,} graded and {len(lines):,} made",
        100 * faulted.total() / len(graded),
        "%",
    )
    report(f"  faulted, of {made['solved']:,} solved", 100 * faulted["solved"] / max(1, made["solved"]), "%")


def faults(premises):
    """Each against shark, and shark against pro."""
    for name in ("pro", "shark", "rock", "tag", "lag", "random", "caller"):
        path = saved(premises, ["pro" if name == "shark" else name, "shark"], HANDS)
        report_faults(name, reviewed(premises, path, name), HANDS)
    if (path := SHARED / "hands/pluribus.phhs").exists():
        lines = reviewed(premises, path, "Pluribus")
        report_faults("Pluribus", lines, len(hands_in_file(path, "Pluribus")))


async def play_beside_reviews(premises, room):
    guests = []
    for number in range(6):
        guests.append(SshGuest(room.guest(f"guest{number}", f"t{number // 2}")))
        await guests[-1].sees("(you)")
    await asyncio.sleep(2)
    report_delays("key to the other screen", (await raise_for_a_while(guests, 30))[0])
    hands = hands_in_file(saved(premises, ["caller", "tag"], 100 * REVIEWERS), "caller")
    coaches, graded = [Coach(premises.folder, for_guest=True) for _ in range(REVIEWERS)], Counter()

    def review(number):
        try:
            for _ in coaches[number].review(hands[number::REVIEWERS]):
                graded[number] += 1
        except Failed:
            pass

    for number in range(REVIEWERS):
        Thread(target=review, args=(number,)).start()
    report_delays(f"  while {REVIEWERS} guests review", (await raise_for_a_while(guests, 60))[0])
    for coach in coaches:
        coach.close()
    report("  hands graded for them in that minute", graded.total(), "")


def guests_reviewing(premises):
    room = SshRoom(premises)
    for table in range(3):
        premises.run("open", f"t{table}", "--clock", "3600", "--set", "min_buy_in=2000", check=True)
    saved(premises, ["caller", "tag"], 100 * REVIEWERS)
    asyncio.run(play_beside_reviews(premises, room))


def run(premises):
    speed(premises)
    guests_reviewing(premises)
    faults(premises)
