"""Playing one block of a match."""

import gc
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import Any, NamedTuple

from bots.arena.contest import Contest
from bots.arena.contestant import Contestant, clock_on
from bots.arena.plan import Plan
from bots.arena.tally import Tally
from bots.blackjack.contest import BlackjackContest
from bots.faults import illegal
from bots.holdem.contest import HoldemContest
from table.refused import Refused

CONTESTS: Mapping[str, type[Contest]] = {"holdem": HoldemContest, "blackjack": BlackjackContest}

# Plays so many hands of the contest's current sitting, and returns each bot's report.
Sitting = Callable[[Contest, int], list[dict[str, Any]]]


class Block(NamedTuple):
    number: int
    # The hands before it, and its own.
    start: int
    hands: int


class Played(NamedTuple):
    tally: Tally
    histories: list[str]


def play_block(plan: Plan, block: Block, sit: Sitting) -> Played:
    contest = CONTESTS[plan.game.name](plan, block.number, block.hands)
    faults: list[str | None] = [None] * len(plan.bots)
    start = block.start
    for sitting, hands in enumerate(contest.sittings):
        contest.begin(sitting)
        for index, report in enumerate(sit(contest, hands)):
            if (first := report.pop("first")) and not faults[index]:
                faults[index] = f"Hand {start + first[0] + 1}: {first[1]}"
            contest.counts[index].update(report)
        start += hands
    return Played(
        Tally.of_block(contest.units, [dict(counts) for counts in contest.counts], faults), contest.histories
    )


def sit_here(contest: Contest, hands: int, timed: bool = False) -> list[dict[str, Any]]:
    """The rules and the bots in one process, with no table between them."""
    plan, start = contest.plan, contest.plan.game.start
    contestants: list[Contestant] = []
    # Hands make many short-lived objects and few cycles, so frequent collection is wasted.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        for index in range(len(plan.bots)):
            contestants.append(Contestant(plan, index, contest.block, contest.sitting))
        with clock_on(contestants, plan.time_limit) if timed else nullcontext():
            for number in range(hands):
                hand = start(deal := contest.deal())
                while not hand.over:
                    if not (waiting := hand.waiting):
                        hand.advance()
                        continue
                    seat = waiting[0]
                    contestant = contestants[seat - 1]
                    contestant.hand = number
                    action = contestant.decide(hand.view(seat)) or hand.default(seat)
                    try:
                        hand.apply(seat, action)
                    except Refused as refused:
                        contestant.fault(illegal(action, refused))
                        hand.apply(seat, hand.default(seat))
                contest.record(deal, hand)
                for seat, contestant in enumerate(contestants, start=1):
                    if contestant.wants_results:
                        contestant.hand = number
                        contestant.tell(hand.view(seat))
    finally:
        gc.set_threshold(*thresholds)
        reports = [contestant.report() for contestant in contestants]
    return reports
