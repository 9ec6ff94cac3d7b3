"""Playing one block of a match."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from bots.arena.contestants.contestant import Contestant, SittingReport
from bots.arena.contestants.local import Briefing, LocalContestant, clock_on
from bots.arena.isolation.contestant import IsolatedContestant
from bots.guard import Hook
from bots.registry import GAME_BOTS
from bots.scoring.contest import Contest
from bots.scoring.plan import Plan
from bots.scoring.tally import Tally
from bots.spots.way_back import FaultRecord
from table.games.interface import Hand

# A watcher is shown a match's first hands, and then one this often.
GLIMPSES_AT_FIRST, GLIMPSE_EVERY_S = 50, 0.5

# Plays the current sitting of each contest, and returns for each one the bots' reports.
Sit = Callable[[list[Contest[Any]]], list[list[SittingReport]]]


class Block(NamedTuple):
    """A stretch of a match that can be played by itself."""

    number: int
    # The hands before it, and its own.
    start: int
    hands: int


class Glimpse(NamedTuple):
    """A hand for whoever is watching: its number in the match, and its PHH."""

    number: int
    history: str
    # By each bot, so far in its block.
    won: Sequence[float]


Watcher = Callable[[Glimpse], object]


class BlockResult(NamedTuple):
    """A block's scores, and its hands as PHH if they are to be kept."""

    tally: Tally
    histories: list[str]
    # For each bot. A fault's hand is its number in the match.
    faults: list[list[FaultRecord]]
    outputs: list[str]

    def as_phh(self, block_start: int) -> bytes:
        numbered = enumerate(self.histories, start=block_start + 1)
        return "".join(f"[{number}]\n{history}\n" for number, history in numbered).encode()


def blocks_of(hands: int, size: int, played: int = 0, blocks_played: int = 0) -> Iterator[Block]:
    for number, start in enumerate(range(played, hands, size), start=blocks_played):
        yield Block(number, start, min(size, hands - start))


def play_blocks(plan: Plan, blocks: Sequence[Block], sit: Sit) -> list[BlockResult]:
    """Side by side, a sitting at a time."""
    contests = [GAME_BOTS[plan.game.name].contest(plan, block.number, block.hands) for block in blocks]
    reports: list[list[list[SittingReport]]] = [[] for _ in blocks]
    for sitting in range(contests[0].sittings):
        for contest in contests:
            contest.begin(sitting)
        for contest, so_far, latest in zip(contests, reports, sit(contests), strict=True):
            contest.end([report.notes for report in latest])
            so_far.append(latest)
    return list(map(_result_of, blocks, contests, reports))


def _result_of(block: Block, contest: Contest[Any], sittings: list[list[SittingReport]]) -> BlockResult:
    faults: list[list[FaultRecord]] = [[] for _ in contest.plan.bots]
    for sitting, reports in enumerate(sittings):
        first = block.start + sitting * contest.hands_a_sitting + 1
        for index, report in enumerate(reports):
            contest.counts[index].update(report.counts)
            faults[index] += (fault._replace(hand=first + fault.hand) for fault in report.faults)
    causes = [f"Hand {each[0].hand}: {each[0].cause}" if each else None for each in faults]
    outputs = ["".join(report.output for report in reports) for reports in zip(*sittings, strict=True)]
    return BlockResult(contest.tally(causes), contest.histories, faults, outputs)


def play_here(plan: Plan, block: Block, timed: bool = False, watcher: Watcher | None = None) -> BlockResult:
    return play_blocks(plan, [block], lambda contests: [_sit_here(contests[0], block, timed, watcher)])[0]


def _sit_here(
    contest: Contest[Any], block: Block, timed: bool, watcher: Watcher | None
) -> list[SittingReport]:
    """The rules and the bots, with no table between them."""
    plan, glimpsed = contest.plan, _tick()
    contestants: list[Contestant] = []
    try:
        for index in range(len(plan.bots)):
            contestants.append(_contestant(plan, index, contest.block, contest.sitting))
        seats = dict(enumerate(contestants, start=1))
        local = [each for each in contestants if isinstance(each, LocalContestant)]
        with clock_on(local, plan.time_limit) if timed and local else nullcontext():
            for number in range(contest.hands_a_sitting):
                contest.record(hand := _play_hand(contest.start(), number, seats))
                in_match = block.start + contest.recorded if watcher else 0
                if watcher and (in_match <= GLIMPSES_AT_FIRST or _tick() > glimpsed):
                    glimpsed = _tick()
                    history = contest.history_of(hand, number, [each.notes for each in contestants])
                    *won, _ = map(sum, zip(*contest.units, strict=True))
                    watcher(Glimpse(in_match, history, won))
    finally:
        reports = [contestant.finish() for contestant in contestants]
    return reports


def _tick() -> float:
    """Ticks take no account of sittings, so a quick match is not seen only at each one's first hand."""
    return time.monotonic() // GLIMPSE_EVERY_S


def _contestant(plan: Plan, index: int, block: int, sitting: int) -> Contestant:
    briefing = Briefing.of(plan, index, block, sitting)
    if index in plan.isolated:
        return IsolatedContestant(briefing, plan.isolated[index])
    return LocalContestant(briefing)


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
