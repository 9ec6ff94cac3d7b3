"""from Space after a fold to the next decision, in `holecard play` on a pty at 80x24 with motion on"""

import select
import statistics
import time

from bots.registry import GAME_BOTS
from tests.benchmarks.report import percentile, report
from tests.support.processes import eventually

SKIPS = 40
LINE_UPS = ("Medium", "Hard", "Hardest")
# As a person takes between two keys. The next bot is in the middle of its pause by then.
BETWEEN_KEYS_S = 0.15


def seconds_to_turn(terminal):
    """Emulating the terminal is counted too, as the words may be drawn in pieces."""
    started = time.perf_counter()
    terminal.type(" ")
    while "YOUR TURN" not in terminal.text:
        assert select.select([terminal.fd], [], [], 30)[0], terminal.text
    return time.perf_counter() - started


def fold(terminal):
    """Where a check is free, that takes two presses."""
    terminal.type("ff" if "[c] Check" in terminal.text else "f")
    eventually(lambda: "Next hand" in terminal.text, lambda: terminal.text, pause=0.005)


def skips_against(premises, bots):
    terminal = premises.terminal("play", "--bots", ",".join(bots), "--name", "Ann")
    terminal.shows("Ann (you)")
    while "YOUR TURN" not in terminal.text:
        terminal.read(wait=1)
    seconds = []
    for _ in range(SKIPS):
        terminal.shows("[f] Fold")
        time.sleep(0.5)
        fold(terminal)
        time.sleep(BETWEEN_KEYS_S)
        seconds.append(seconds_to_turn(terminal))
    terminal.type("\x03\x03")
    terminal.ends()
    eventually(lambda: not premises.folder.has_dealer(), "the dealer to stop")
    return seconds


def run(premises):
    for name, bots in GAME_BOTS["holdem"].line_ups.items():
        if (level := name.split(":")[0]) in LINE_UPS:
            seconds = skips_against(premises, bots)
            report(f"{level}, median of {SKIPS}", statistics.median(seconds), "s")
            report(f"{level}, 95%", percentile(seconds, 0.95), "s", 1)
            report(f"{level}, slowest", max(seconds), "s")
