"""ten years of weekly nights, each of 8 players, 200 hands and 24 buy-ins; commands are timed as processes"""

import random
import statistics
import time

from table.room.journal import ChipMovement
from tests.benchmarks.report import report
from tests.benchmarks.screens import seconds_until
from tests.support.night import Night, token_of

NIGHTS, HANDS = 520, 200
FRIENDS = [f"friend {number}" for number in range(14)]


def run(premises):
    premises.folder.create()
    with Night(premises.folder.path) as night:
        play_ten_years(night)
    for words in ("night list", "night show", "night show 1", "season", "season --json", "ledger --json"):
        report(
            f"holecard {words}, median of 5",
            statistics.median(timed(premises, words) for _ in range(5)),
            "s",
            1,
        )
    started = time.perf_counter()
    premises.serve()
    report("the dealer opens the room", time.perf_counter() - started, "s", 1)
    screen = premises.terminal("join", "--name", "Ann")
    screen.shows("Ann (you)")
    for what, keys, words in (
        ("the ledger screen", "l", "Who pays whom"),
        ("the night before it", "\x1b[D", "net, through the night"),
        ("the season screen", "s", "every night"),
    ):
        started = time.perf_counter()
        screen.type(keys)
        report(what, seconds_until(screen, words, started), "s", 1)
    report("holecard members merge, of two regulars", timed(premises, "members merge", *FRIENDS[:2]), "s")


def timed(premises, words, *more):
    started = time.perf_counter()
    premises.run(*words.split(), *more, check=True)
    return time.perf_counter() - started


def play_ten_years(night):
    """The chips go through a real till into the real store, but no cards are dealt."""
    rng, till = random.Random(1), night.open().room.table("main").format.till
    for name in FRIENDS:
        night.send(op="hello", name=name, token=token_of(name))
    night.wall = time.time() - NIGHTS * 7 * 86_400
    for week in range(NIGHTS):
        night.about_night("start_night", title=f"Week {week + 1}")
        stacks = dict.fromkeys(rng.sample(FRIENDS, 8), 0)
        for hand in range(HANDS):
            night.room.set_date(night.wall + 60 * hand)
            for name in stacks if hand % 70 == 0 else ():
                till.record(ChipMovement(name, "buy_in", stacks[name], bought=1000))
                stacks[name] += 1000
            winner, *losers = rng.sample(list(stacks), 4)
            won = {name: -min(stacks[name], rng.randint(5, 80)) for name in losers}
            won[winner] = -sum(won.values())
            till.record(*(ChipMovement(name, "hand", stacks[name], won=chips) for name, chips in won.items()))
            stacks = {name: chips + won.get(name, 0) for name, chips in stacks.items()}
        till.record(*(ChipMovement(name, "cash_out", chips, cashed=chips) for name, chips in stacks.items()))
        night.wall += 60 * HANDS
        night.about_night("end_night")
        night.wall += 7 * 86_400 - 60 * HANDS
