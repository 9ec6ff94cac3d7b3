"""checking PHH beside pokerkit, then the history screen and stats on a room of 100,000 six-seat hands"""

import re
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing

from table.storage.history.index import is_behind
from tests.benchmarks.report import peak_megabytes, report
from tests.support.evening import play_carelessly
from tests.support.night import Night
from tests.support.processes import HOLECARD
from tests.support.reference import shared

PLAYED, COPIES = 1000, 100
POKERKIT = """import sys, pokerkit
for history in pokerkit.HandHistory.load_all(open(sys.argv[1], "rb")): *_, state = history"""


def seconds(*command, env=None):
    started = time.perf_counter()
    subprocess.run(command, check=True, env=env, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def checking(premises):
    once, tenfold = shared("hands/pluribus.phhs"), premises.scratch / "tenfold.phhs"
    tenfold.write_text(once.read_text() * 10)
    commands = ((HOLECARD, "replay", once, "--check"), (sys.executable, "-Wignore", "-c", POKERKIT, once))
    # In turns, so that both meet the same load on the machine.
    ours, theirs = map(min, zip(*([seconds(*each) for each in commands] for _ in range(5)), strict=True))
    report("checking pluribus.phhs, whole command, best of 5", ours, "s")
    report("  pokerkit", theirs, "s")
    report("  ratio", theirs / ours, "", at_least=3)
    report("checking ten times that file", seconds(HOLECARD, "replay", tenfold, "--check"), "s")
    for file in (once, tenfold):
        report(f"peak memory, {file.name}", peak_megabytes(HOLECARD, "replay", file, "--check"), "MB")


def fill(premises):
    """A thousand hands are played, then copied under other numbers, which the room indexes itself."""
    premises.folder.create()
    with Night(premises.folder.path) as night:
        play_carelessly(
            night.start(**dict.fromkeys(("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), 1000)), PLAYED, all_in=0.02
        )
        with closing(sqlite3.connect(night.path)) as db, db:
            for copy in range(1, COPIES):
                db.execute(
                    "INSERT INTO hands (table_name, number, ended, record) SELECT 't' || (?1 % 10),"
                    " number + ?1 * ?2, ended + ?1 * 86400, record FROM hands WHERE id <= ?2",
                    (copy, PLAYED),
                )
    started, dealer = time.perf_counter(), premises.serve()
    report(
        "a dealer's start with none of them indexed, as after an upgrade", time.perf_counter() - started, "s"
    )
    with closing(sqlite3.connect(premises.folder.database)) as db:
        while is_behind(db):
            time.sleep(0.5)
    report("  until it has indexed them all", time.perf_counter() - started, "s")
    dealer.terminate()
    dealer.wait(30)


def until_shown(terminal, pattern, started):
    while not re.search(pattern, terminal.raw):
        assert time.perf_counter() - started < 30, terminal.text
        terminal.read(0.005)
    return time.perf_counter() - started


def browsing(premises):
    started = time.perf_counter()
    terminal = premises.terminal("history", "--name", "Ann")
    times = [until_shown(terminal, b"100,000 hands", started)]
    for keys, pattern in (
        ("s", b"all-in adjusted"),
        ("q\x1b[D", "Net▼".encode()),
        ("/\tBo\t\t99999999\r", b"No hand fits"),
    ):
        terminal.raw, started = b"", time.perf_counter()
        terminal.type(keys)
        times.append(until_shown(terminal, pattern, started))
    terminal.process.kill()
    return times


def run(premises):
    checking(premises)
    fill(premises)
    steps = (
        "launch to the history screen",
        "from there to statistics and a plot",
        "sorting by net",
        "three filters in a row",
    )
    for step, times in zip(steps, zip(*(browsing(premises) for _ in range(5)), strict=True), strict=True):
        report(f"{step}, median of 5", statistics.median(times), "s", 1)
    for words in (["--json"], ["--name", "Ann"], ["--json", "--name", "Ann", "--showdown"]):
        times = [seconds(HOLECARD, "stats", *words, env=premises.env) for _ in range(5)]
        report(f"stats {' '.join(words)}, median of 5", statistics.median(times), "s", 1)
    command = (HOLECARD, "history", "--room", premises.folder.path, "--name", "Ann", "--table", "t1")
    report("exporting 10,000 of them as PokerStars text", seconds(*command), "s")
    report("  peak memory", peak_megabytes(*command), "MB")
