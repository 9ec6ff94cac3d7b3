"""30 guests through real OpenSSH at 80x24, heads-up at 15 tables; the clients share the same cores"""

import os
import random
import select
import statistics
import time

from tests.benchmarks.report import percentile, report
from tests.benchmarks.screens import seconds_until
from tests.support.ssh import SshRoom

TABLES = 15
SECONDS = 40


def run(premises):
    room, guests, starts = SshRoom(premises), [], []
    for table in range(TABLES):
        premises.run("open", f"t{table}", "--clock", "3600", "--set", "min_buy_in=2000", check=True)
    for number in range(2 * TABLES):
        started = time.perf_counter()
        guests.append(room.guest(f"guest{number}", f"t{number // 2}"))
        starts.append(seconds_until(guests[-1], "(you)", started))
        drain(guests, 0.1)
    report("connection to the table, median of 30", statistics.median(starts), "s", 0.7)
    drain(guests, 2)
    delays, _ = raise_for_a_while(guests, SECONDS)
    report(f"key to the other screen, median of {len(delays)}", percentile(delays, 0.5), "ms")
    report("key to the other screen, 95%", percentile(delays, 0.95), "ms", 150)
    memory = [screen.memory_full_info() for screen in room.screens()]
    report(
        "memory of a guest, shared pages divided (PSS)",
        statistics.mean(each.pss for each in memory) / 1e6,
        "MB",
        25,
    )
    report(
        "memory of a guest, shared pages in full (RSS)",
        statistics.mean(each.rss for each in memory) / 1e6,
        "MB",
    )
    for guest in guests:
        guest.type("\x1b")
    drain(guests, 1)
    for guest in guests:
        guest.type(":motion off\r")
    drain(guests, 7)
    _, sizes = raise_for_a_while(guests, 10)
    report("sent to a guest for an action, motion off, median", statistics.median(sizes) / 1000, "kB", 3)


def drain(guests, seconds):
    """Returns what each guest was sent, by descriptor."""
    received, end = {}, time.perf_counter() + seconds
    while (left := end - time.perf_counter()) > 0:
        for fd in select.select([guest.fd for guest in guests], [], [], left)[0]:
            received[fd] = received.get(fd, b"") + os.read(fd, 65536)
    return received


def raise_for_a_while(guests, seconds):
    """At each table, a least raise about every two seconds: r, and then Enter."""
    rng, delays, sizes, start = random.Random(1), [], [], time.perf_counter()
    tables = [
        {"pair": guests[at : at + 2], "due": start + 2 * rng.random(), "step": 0}
        for at in range(0, len(guests), 2)
    ]
    while (now := time.perf_counter()) < start + seconds or any(table["step"] for table in tables):
        received = drain(guests, 0.002)
        for table in tables:
            actor, other = table["pair"]
            table["seen"] = table.get("seen", b"") + received.get(other.fd, b"")
            if table["step"] == 2 and b"YOUR TURN" in table["seen"]:
                delays.append(1000 * (time.perf_counter() - table["sent"]))
                table["step"], table["due"] = 3, now + 0.5
            elif table["step"] == 2:
                assert now < table["sent"] + 20, "a guest never saw the action"
            elif now >= table["due"] and (table["step"] or now < start + seconds):
                if table["step"] == 3:
                    sizes.append(len(table["seen"]))
                    table["pair"].reverse()
                    table["step"], table["due"] = 0, now + 2 * rng.random()
                else:
                    table["seen"], table["sent"], table["due"] = b"", time.perf_counter(), now + 0.5
                    actor.type("\r" if table["step"] else "r")
                    table["step"] += 1
    for at, table in enumerate(tables):
        guests[2 * at : 2 * at + 2] = table["pair"]
    return delays, sizes
