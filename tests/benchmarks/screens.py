"""real screens on ptys at 80x24, with motion on"""

import os
import select
import statistics
import sys
import time

import psutil

from tests.benchmarks.report import megabytes, percentile, report
from tests.support.processes import HOLECARD

IDLE_S = 20
LAUNCHES = 15
BARE_APP = """from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self): yield Static("Deal me in")
Bare().run()"""


def seconds_until(terminal, words, started):
    """By the bytes alone, so that emulating the terminal is not part of the time."""
    seen = b""
    while words.encode() not in seen:
        assert select.select([terminal.fd], [], [], 20)[0], f"never saw {words}"
        seen += os.read(terminal.fd, 65536)
    return time.perf_counter() - started


def launch(premises, words, command):
    started, terminal = time.perf_counter(), premises.terminal_running(command)
    seconds = seconds_until(terminal, words, started)
    terminal.type("\x11\x11")
    terminal.ends()
    time.sleep(0.5)
    return seconds


def launching(premises):
    # In turns, so that both meet the same load on the machine.
    commands = ([HOLECARD], [sys.executable, "-c", BARE_APP])
    rounds = ([launch(premises, "Deal me in", each) for each in commands] for _ in range(LAUNCHES))
    ours, bare = map(statistics.median, zip(*rounds, strict=True))
    report(f"launch to the start screen, median of {LAUNCHES}", ours, "s")
    report("  a bare Textual app", bare, "s")
    report("  ratio", ours / bare, "", 1.8)
    to_table = statistics.median(launch(premises, "(you)", [HOLECARD, "play"]) for _ in range(7))
    report("launch to a table, starting the dealer too, median of 7", to_table, "s")


def run(premises):
    launching(premises)
    dealer = premises.serve("--clock", "3600", "--set", "min_buy_in=2000")
    players = []
    for name in ("Ann", "Bo"):
        players.append(premises.terminal("join", "main", "--name", name))
        players[-1].shows(f"{name} (you)")
    players[0].shows("YOUR TURN")
    delays = []
    for turn in range(100):
        actor, other = players[turn % 2], players[1 - turn % 2]
        actor.type("r")
        time.sleep(0.3)
        actor.read(), other.read()
        started = time.perf_counter()
        actor.type("\r")
        delays.append(1000 * seconds_until(other, "YOUR TURN", started))
    report("key press to the other screen, median of 100", statistics.median(delays), "ms")
    report("key press to the other screen, 95%", percentile(delays, 0.95), "ms", 30)

    time.sleep(1)
    watched = {"dealer": psutil.Process(dealer.pid), "screen": psutil.Process(players[0].process.pid)}
    for process in watched.values():
        process.cpu_percent()
    for _ in range(IDLE_S):
        time.sleep(1)
        players[0].read(), players[1].read()
    for name, process in watched.items():
        report(f"idle CPU of the {name}, with a clock running", process.cpu_percent(), "%", 2)
        report(f"memory of the {name}", megabytes(process), "MB")
