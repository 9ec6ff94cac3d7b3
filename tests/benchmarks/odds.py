"""equity between ranges, a bot's estimate, and push-or-fold charts, in CPU time and the best of 3"""

import time
from random import Random

from bots import equity
from bots.analysis.odds.holdem import range_shares
from bots.analysis.odds.preflop import preflop_margins
from bots.analysis.odds.push_fold import solve_push_fold
from bots.analysis.ranges import read_range
from table.games.cards import read_cards
from table.games.poker.card_ids import card_ids
from tests.benchmarks.report import report

# Ranges, board, dead cards, and the target in milliseconds.
QUESTIONS = [
    ("43% 48%", "Ks7d2c", "", 100),
    ("random random", "Ks7d2c", "", 100),
    ("43% 48%", "", "", 50),
    ("AA KK", "", "2c", None),
    ("15% 30%", "", "AhKd", None),
    ("random random", "", "AhKd2c", None),
    ("AA KK AKs", "", "", None),
    ("10% 20% 30%", "Ks7d2c", "", None),
    ("5% 5% 5% 5% 5% 5% 5% 5% 5%", "", "", None),
]


def milliseconds(work, times=1):
    spent = []
    while len(spent) < 3 and sum(spent) < 5:
        started = time.process_time()
        for _ in range(times):
            work()
        spent.append(time.process_time() - started)
    return 1000 * min(spent) / times


def answer(ranges, board, dead):
    # The table is spread out afresh, as it is for a command.
    preflop_margins.cache_clear()
    range_shares(
        list(map(read_range, ranges.split())), card_ids(read_cards(board)), card_ids(read_cards(dead))
    )


def run(premises):
    for *question, target in QUESTIONS:
        what = " / ".join(part or "-" for part in question)
        report(what, milliseconds(lambda question=question: answer(*question)), "ms", target)
    source, board = Random(1), ["Ks", "7d", "2c"]
    for more in ({}, {"opponents": 5}, {"against": "QQ+,AK"}):
        spent = milliseconds(lambda more=more: equity(["Ah", "Qh"], board, random=source, **more), 500)
        report(f"bots.equity on a flop, with {more}", 1000 * spent, "µs")
    report("a push-or-fold chart", milliseconds(lambda: solve_push_fold.__wrapped__(10)), "ms")
    started = time.perf_counter()
    premises.run("odds", "holdem", "AKs", "QQ", check=True)
    report("exact odds before the flop, whole command", time.perf_counter() - started, "s", 5)
