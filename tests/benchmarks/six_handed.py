"""shark with three or more: its rates beside those of strong players, what it wins, and deep with maniacs"""

import bots
from tests.benchmarks.report import report
from tests.benchmarks.shark import SEED, rate
from tests.benchmarks.strength.maniacs import MANIACS, ValueOnly
from tests.benchmarks.strength.rates import MOVES, rates_in
from tests.support.reference import SHARED

PLURIBUS = SHARED / "hands" / "pluribus.phhs"
# With fewer, a player has under 90 chances to check-raise.
ENOUGH_HANDS = 1000
REGULARS = "tag lag rock tag lag"
OTHER_TABLES = (
    ("tag lag", 100, 12_000),
    (f"{REGULARS} rock tag lag", 100, 18_000),
    (REGULARS, 25, 12_000),
    (REGULARS, 10, 12_000),
    ("caller random caller random caller", 100, 3000),
)


def first_of(players, hands, **terms):
    return bots.match(players, hands=hands, seed=SEED, **terms)["bots"][0]


def sharks_rates(path):
    return rates_in(path, lambda name: name.startswith("shark"))[True]


def print_rates(*sharks):
    strong = []
    if PLURIBUS.exists():
        strong = [each for each in rates_in(PLURIBUS).values() if each.hands >= ENOUGH_HANDS]
    print(f"  | Percent | {len(strong)} players of {PLURIBUS.name} | Six sharks | Among regulars |")
    for move in MOVES:
        theirs = [each[move] for each in strong]
        span = f"{min(theirs):.1f} to {max(theirs):.1f}" if theirs else "needs ../shared"
        print(f"  | {move} | {span} | {' | '.join(f'{each[move]:.1f}' for each in sharks)} |", flush=True)


def run(premises):
    alone, among = premises.scratch / "sharks.phhs", premises.scratch / "regulars.phhs"
    # Duplicate deals would only show the same bot the same cards six times.
    first_of(["shark"] * 6, 6000, raw=True, save=alone)
    shark = first_of(["shark", *REGULARS.split()], 72_000, save=among)
    print_rates(sharks_rates(alone), sharks_rates(among))
    rate(f"with {REGULARS}", shark, 50)
    report("a six-seat decision", shark["ms_per_decision"], "ms", 3)
    for rivals, depth, hands in OTHER_TABLES:
        rate(f"with {rivals} at {depth}", first_of(["shark", *rivals.split()], hands, depth=depth))
    for habit, maniac in MANIACS.items():
        for name, bot in (("shark", "shark"), ("value only", ValueOnly)):
            table = [bot, maniac, "tag", "lag", "rock", "tag"]
            rate(f"{name}, with one who {habit}", first_of(table, 6000, depth=250))
