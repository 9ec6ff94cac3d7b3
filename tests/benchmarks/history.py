"""one dealer's memory and restart time as the room's history grows"""

import time

import psutil

from tests.benchmarks.report import megabytes, report


def hands(premises):
    return sum(table["hands"] for table in premises.status()["tables"])


def restart(premises, dealer, played):
    dealer.kill()
    dealer.wait()
    started = time.perf_counter()
    dealer = premises.serve("--fast")
    premises.status()
    report(f"restart after kill -9 at {played:,} hands", time.perf_counter() - started, "s")
    return dealer


def run(premises):
    dealer = restart(premises, premises.serve("--fast", "--bots", "folder,folder"), 0)
    for number in range(3):
        premises.run("open", f"t{number}", "--bots", "folder,folder", check=True)
    give_up = time.monotonic() + 1200
    for target in (10_000, 100_000):
        while hands(premises) < target:
            assert time.monotonic() < give_up
            time.sleep(0.5)
        report(f"memory of the dealer at {target:,} hands", megabytes(psutil.Process(dealer.pid)), "MB")
    restart(premises, dealer, 100_000)
    report("database, for each hand", premises.folder.database.stat().st_size / hands(premises) / 1000, "kB")
