"""Playing one block of a match."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from bots.arena.runners.contestant import Contestant, SittingReport, clock_on
from bots.guard import Hook
from bots.registry import GAME_BOTS
from bots.scoring.contest import Contest
from bots.scoring.plan import Plan
from bots.scoring.tally import Tally
from table.games.interface import Hand

# Plays the current sitting of each contest, and returns for each one the bots' reports.
Sit = Callable[[list[Contest[Any]]], list[list[SittingReport]]]


class Block(NamedTuple):
    """A stretch of a match that can be played by itself."""

    number: int
    # The hands before it, and its own.
    start: int
    hands: int


class BlockResult(NamedTuple):
    """A block's scores, and its hands as PHH if they are to be kept."""

    tally: Tally
    histories: list[str]


def play_blocks(plan: Plan, blocks: Sequence[Block], sit: Sit) -> list[BlockResult]:
    """Side by side, a sitting at a time."""
    contests = [GAME_BOTS[plan.game.name].contest(plan, block.number, block.hands) for block in blocks]
    faults: list[list[str | None]] = [[None] * len(plan.bots) for _ in blocks]
    for sitting in range(contests[0].sittings):
        for contest in contests:
            contest.begin(sitting)
        for block, contest, first_faults, reports in zip(
            blocks, contests, faults, sit(contests), strict=True
        ):
            for index, report in enumerate(reports):
                if (first := report.first_fault) and not first_faults[index]:
                    number = block.start + sitting * contest.hands_a_sitting + first[0] + 1
                    first_faults[index] = f"Hand {number}: {first[1]}"
                contest.counts[index].update(report.counts)
    return [
        BlockResult(
            Tally.of_block(contest.units, list(map(dict, contest.counts)), first_faults), contest.histories
        )
        for contest, first_faults in zip(contests, faults, strict=True)
    ]


def play_here(plan: Plan, block: Block, timed: bool = False) -> BlockResult:
    return play_blocks(plan, [block], lambda contests: [_sit_here(contests[0], timed)])[0]


def _sit_here(contest: Contest[Any], timed: bool) -> list[SittingReport]:
    """The rules and the bots in one process, with no table between them."""
    plan = contest.plan
    contestants: list[Contestant] = []
    try:
        for index in range(len(plan.bots)):
            contestants.append(Contestant(plan, index, contest.block, contest.sitting))
        seats = dict(enumerate(contestants, start=1))
        with clock_on(contestants, plan.time_limit) if timed else nullcontext():
            for number in range(contest.hands_a_sitting):
                contest.record(_play_hand(contest.start(), number, seats))
    finally:
        reports = [contestant.finish() for contestant in contestants]
    return reports


def _play_hand(hand: Hand, number: int, seats: Mapping[int, Contestant]) -> Hand:
    _tell_all("hand_started", hand, number, seats)
    while not hand.over:
        if waiting := hand.waiting:
            seats[waiting[0]].take_turn(number, hand, waiting[0])
        else:
            hand.advance()
    _tell_all("hand_finished", hand, number, seats)
    return hand


def _tell_all(hook: Hook, hand: Hand, number: int, seats: Mapping[int, Contestant]) -> None:
    for seat, contestant in seats.items():
        if hook in contestant.hooks:
            contestant.tell(number, hook, hand.view(seat))
