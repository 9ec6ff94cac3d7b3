"""Playing one block of a match."""

import gc
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from bots.arena.plan import Plan
from bots.arena.runners.contestant import Contestant, clock_on
from bots.arena.scoring.blackjack import BlackjackContest
from bots.arena.scoring.contest import Contest
from bots.arena.scoring.poker import HoldemContest
from bots.arena.scoring.tally import Tally
from bots.faults import illegal
from table.errors import Refused

CONTESTS: Mapping[str, type[Contest]] = {"holdem": HoldemContest, "blackjack": BlackjackContest}

# Plays the current sitting of each contest, and returns for each one the bots' reports.
Sit = Callable[[list[Contest]], list[list[dict[str, Any]]]]


class Block(NamedTuple):
    number: int
    # The hands before it, and its own.
    start: int
    hands: int


class Played(NamedTuple):
    tally: Tally
    histories: list[str]


def play_blocks(plan: Plan, blocks: Sequence[Block], sit: Sit) -> list[Played]:
    """Side by side, a sitting at a time."""
    contests = [CONTESTS[plan.game.name](plan, block.number, block.hands) for block in blocks]
    faults: list[list[str | None]] = [[None] * len(plan.bots) for _ in blocks]
    for sitting in range(contests[0].sittings):
        for contest in contests:
            contest.begin(sitting)
        for block, contest, first_faults, reports in zip(
            blocks, contests, faults, sit(contests), strict=True
        ):
            for index, report in enumerate(reports):
                if (first := report.pop("first")) and not first_faults[index]:
                    number = block.start + sitting * contest.hands_a_sitting + first[0] + 1
                    first_faults[index] = f"Hand {number}: {first[1]}"
                contest.counts[index].update(report)
    return [
        Played(
            Tally.of_block(contest.units, list(map(dict, contest.counts)), first_faults), contest.histories
        )
        for contest, first_faults in zip(contests, faults, strict=True)
    ]


def play_here(plan: Plan, block: Block, timed: bool = False) -> Played:
    return play_blocks(plan, [block], lambda contests: [_sit_here(contests[0], timed)])[0]


def _sit_here(contest: Contest, timed: bool) -> list[dict[str, Any]]:
    """The rules and the bots in one process, with no table between them."""
    plan = contest.plan
    contestants: list[Contestant] = []
    # Hands make many short-lived objects and few cycles, so frequent collection is wasted.
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        for index in range(len(plan.bots)):
            contestants.append(Contestant(plan, index, contest.block, contest.sitting))
        with clock_on(contestants, plan.time_limit) if timed else nullcontext():
            _play_hands(contest, dict(enumerate(contestants, start=1)))
    finally:
        gc.set_threshold(*thresholds)
        reports = [contestant.report() for contestant in contestants]
    return reports


def _play_hands(contest: Contest, seats: dict[int, Contestant]) -> None:
    listeners = [(seat, contestant) for seat, contestant in seats.items() if contestant.wants_results]
    for number in range(contest.hands_a_sitting):
        hand = contest.start()
        while not hand.over:
            while waiting := hand.waiting:
                seat = waiting[0]
                action = seats[seat].decide(hand.view(seat), number) or hand.default(seat)
                try:
                    hand.apply(seat, action)
                except Refused as refused:
                    seats[seat].fault(illegal(action, refused), number)
                    hand.apply(seat, hand.default(seat))
            hand.run()
        contest.record(hand)
        for seat, contestant in listeners:
            contestant.tell(hand.view(seat), number)
