"""a class of 30 in the sandbox, and again after one entry changes; what isolation costs a match"""

import json
import time

from tests.benchmarks.arena import match
from tests.benchmarks.report import report
from tests.support.entries import Entries
from tests.support.reference import ROOT

ENTRIES, HANDS = 30, 200


def starter(raise_above):
    return (ROOT / "bots/poker/starter.py").read_text().replace("ABOVE = 0.5", f"ABOVE = {raise_above}")


def run(premises):
    entries = Entries(premises)
    for number in range(ENTRIES):
        entries.write(f"entry{number}/bot.py", starter(0.4 + number / 60))

    def play(what, flags=""):
        started = time.perf_counter()
        done = entries.run(f"--hands {HANDS} --jobs 2 --sandbox --json {flags}", check=True, timeout=3000)
        report(what, time.perf_counter() - started, "s")
        report("  faults", sum(line["faults"] for line in json.loads(done.stdout)["standings"]), "")

    play(f"{ENTRIES} entries, {HANDS} hands a pairing, two jobs")
    play("again, with nothing changed")
    entries.write("entry0/bot.py", starter(0.95))
    play("again, with one entry changed")
    for bots in ("random random", "tag lag"):
        for flags in ("", "--isolate"):
            result = match(premises, f"{bots} --hands 4000 {flags}")
            report(f"hands a second, {bots} {flags}", result["hands"] / result["seconds"], "")
