"""blackjack hints in dealt rounds, and whole house edges"""

import random
import statistics
import time

from bots.analysis.blackjack.advice import advise
from table.games.actions import Action
from table.games.blackjack.view import view_of
from table.games.interface import Entrant
from tests.benchmarks.report import report
from tests.support import blackjack

LOOSEST = {"decks": 8, "hit_soft_17": True, "resplit_aces": True, "hit_split_aces": True}


def timed_hint(hand, times):
    view, started = view_of(hand.public(), {}, 1, hand.legal(1)), time.perf_counter()
    best = advise(view, view.seen).best
    times.append(1000 * (time.perf_counter() - started))
    return best


def run(premises):
    game, rng, carry, times = blackjack.game_with(), random.Random(1), {}, []
    while len(times) < 1000:
        deal = game.deal([Entrant(1, "ann", 1000, True)], carry, rng.shuffle)
        hand = game.start(deal)
        hand.apply(1, Action("bet", 10))
        while not blackjack.run(hand).over:
            hand.apply(1, Action(timed_hint(hand, times)))
        carry = game.carry(deal, hand)
    report("hint, median of 1,000 decisions", statistics.median(times), "ms", 50)
    for pair in "A234":
        for up in "A23":
            hand = blackjack.played(f"{pair}{up}{pair}7", *["decline"] * (up == "A"), **LOOSEST)
            timed_hint(hand, times)
    report("hint, worst of those and of the hardest splits", max(times), "ms", 1000)
    for name, rules in (("standard", {}), ("loosest", LOOSEST)):
        started = time.perf_counter()
        premises.run(
            "odds", "blackjack", *(f"--set={key}={value}" for key, value in rules.items()), check=True
        )
        report(f"house edge, {name} rules, whole command", time.perf_counter() - started, "s", 30)
