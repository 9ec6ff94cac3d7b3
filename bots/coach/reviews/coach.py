"""What a screen or a command asks for verdicts."""

import os
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import NamedTuple, Self

from bots.coach.grading.known import KnownHand, decisions_in, turns_in
from bots.coach.grading.verdicts import Verdict, ungraded
from bots.coach.reviews.hands import OwnHand
from bots.coach.reviews.kept import KeptVerdicts
from bots.coach.reviews.workers import STOPPED, Workers
from table.errors import Failed
from table.storage.folder import RoomFolder

MOST_WORKERS = 4
# How many hands may be given out beyond one that is slow.
_AHEAD = 64


class GradedHand(NamedTuple):
    """A hand, and a verdict on each of the player's decisions."""

    hand: OwnHand
    verdicts: list[Verdict]


class Coach:
    """One person's. Its methods wait, so they are for a thread, but any thread may `close` it.

    All of a room's guests share one worker for reviews and one for single hands, which give way to play.
    """

    def __init__(self, folder: RoomFolder, for_guest: bool = False) -> None:
        self._kept_in, log = folder.file("grades.sqlite"), folder.file("coach.log")
        self._is_closed = False
        self._jobs = 1 if for_guest else min(MOST_WORKERS, os.cpu_count() or 1)
        self._for_reviews = self._for_one = Workers(log, None)
        if for_guest:
            self._for_reviews = Workers(log, folder.file("reviews.lock"))
            self._for_one = Workers(log, folder.file("hints.lock"))

    def last_verdict(self, known: KnownHand) -> Verdict:
        """On the player's last move, or the turn that the hand is waiting at. It is not kept."""
        try:
            return (self._for_one.grade(known) or _failed(known))[-1]
        finally:
            self._for_one.rest()

    def review(self, hands: Iterable[OwnHand]) -> Generator[GradedHand, None, None]:
        """In their order. Each hand is graded only once, however often it is reviewed."""
        waiting: deque[GradedHand | tuple[OwnHand, Future[list[Verdict] | None]]] = deque()
        threads = ThreadPoolExecutor(self._jobs)
        with closing(KeptVerdicts(self._kept_in)) as kept:
            finish = partial(_finish, kept)
            try:
                for hand in hands:
                    if self._is_closed:
                        raise Failed(STOPPED)
                    verdicts = kept.find(hand.known) if turns_in(hand.known) else []
                    if verdicts is None:
                        waiting.append((hand, threads.submit(self._for_reviews.grade, hand.known)))
                    else:
                        waiting.append(GradedHand(hand, verdicts))
                    while waiting and (len(waiting) > _AHEAD or isinstance(waiting[0], GradedHand)):
                        yield finish(waiting.popleft())
                yield from map(finish, waiting)
            finally:
                threads.shutdown(cancel_futures=True)
                self._for_reviews.rest()

    def close(self) -> None:
        self._is_closed = True
        self._for_reviews.close()
        self._for_one.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _finish(kept: KeptVerdicts, job: GradedHand | tuple[OwnHand, Future[list[Verdict] | None]]) -> GradedHand:
    if isinstance(job, GradedHand):
        return job
    hand, graded = job
    if (verdicts := graded.result()) is None:
        return GradedHand(hand, _failed(hand.known))
    kept.keep(hand.known, verdicts)
    return GradedHand(hand, verdicts)


def _failed(known: KnownHand) -> list[Verdict]:
    return [ungraded(decision, "The coach failed on this hand.") for decision in decisions_in(known)]
