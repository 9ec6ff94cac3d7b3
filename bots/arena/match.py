"""Running a match: playing its blocks somewhere, and adding them up."""

import logging
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import inf

from bots.arena.checkpoint import Checkpoint, fingerprint, read_checkpoint, write_checkpoint
from bots.arena.runners import venues
from bots.arena.runners.block import BlockResult, Watcher, blocks_of
from bots.arena.terms import Terms, make_plan, with_files_checked
from bots.arena.verdict import verdict_on
from bots.registry import GAME_BOTS
from bots.scoring.plan import LEAST_SECRET_SEED, SECRET_BITS
from bots.scoring.results import BotResult, MatchResult
from bots.scoring.tally import Tally
from bots.spots.way_back import FaultRecord, way_back
from table.bot_names import is_file
from table.errors import Refused

SAVE_EVERY_S = 5

log = logging.getLogger(__name__)


class Match:
    """A match whose terms have been checked. With a checkpoint, it may be part-way through."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms = with_files_checked(terms)
        stored = read_checkpoint(terms.checkpoint) if terms.checkpoint else None
        usual_seed = stored.seed if stored else _new_seed(terms.isolate)
        self.plan = make_plan(terms, usual_seed if terms.seed is None else terms.seed)
        self.contest = GAME_BOTS[self.plan.game.name].contest
        self.hands = self.contest.whole(terms.hands, len(terms.bots))
        self.tally, self._seconds, self._saved_bytes = Tally(), 0.0, 0
        # By a bot's place. A checkpoint keeps only their causes.
        self._first_faults: dict[int, FaultRecord] = {}
        self._fingerprint = fingerprint(self.plan, terms.until_sure, self.hands)
        if stored and stored.plan != self._fingerprint:
            raise Refused(
                "bad_usage", f"{terms.checkpoint} is from another match: a bot, rule or option differs."
            )
        if stored:
            self.tally, self._seconds, self._saved_bytes = stored.tally, stored.seconds, stored.saved
        elif terms.save and terms.save.exists() and terms.save.stat().st_size:
            raise Refused("bad_usage", f"{terms.save} exists already. Save the hands under another name.")

    def play(
        self, progress: Callable[[int], object] = lambda hands: None, watcher: Watcher | None = None
    ) -> None:
        """If it is interrupted, `tally` holds the blocks that were finished."""
        started, saved_at = time.monotonic() - self._seconds, time.monotonic()
        with ExitStack() as stack:
            file = stack.enter_context(self.terms.save.open("ab")) if self.terms.save else None
            if file:
                file.truncate(self._saved_bytes)
            stack.callback(self._write_checkpoint)
            for played in stack.enter_context(closing(self._venue(watcher))):
                with _uninterrupted():
                    if file:
                        self._saved_bytes += file.write(played.as_phh(self.tally.hands))
                        file.flush()
                    self._count(played)
                    self._seconds = time.monotonic() - started
                progress(self.tally.hands)
                if self._is_decided():
                    break
                if time.monotonic() - saved_at > SAVE_EVERY_S:
                    self._write_checkpoint()
                    saved_at = time.monotonic()

    def _count(self, played: BlockResult) -> None:
        self.tally.add(played.tally)
        for index, faults in enumerate(played.faults):
            if faults:
                self._first_faults.setdefault(index, faults[0])

    def log_faults(self) -> None:
        """Each bot's first, with its traceback and the way back to it."""
        for index, fault in sorted(self._first_faults.items()):
            bot, name = self.terms.bots[index], self.plan.names[index]
            can_be_asked = isinstance(bot, str) and is_file(bot)
            more = way_back(fault, str(bot)) if can_be_asked else fault.trace
            log.warning(
                "%s", f"\n{name}, hand {fault.hand}: {'' if fault.trace else fault.cause}\n{more}".rstrip()
            )

    def _is_decided(self) -> bool:
        if not self.terms.until_sure or not self.tally.blocks:
            return False
        lead, margin = self.tally.per_100(0, over=1, sequential=True)
        return abs(lead) > margin or bool(self.dead())

    def dead(self) -> list[str]:
        """The programs that stopped running while they had hands to play."""
        counted = zip(self.plan.names, self.tally.counts, strict=False)
        return [name for name, counts in counted if counts.get("deaths")]

    def _venue(self, watcher: Watcher | None) -> venues.Results:
        plan, size = self.plan, self.contest.whole(self.contest.block_hands, len(self.plan.bots))
        blocks = blocks_of(0 if self._is_decided() else self.hands, size, self.tally.hands, self.tally.blocks)
        if self.terms.bus:
            from bots.arena.runners.over_bus import over_bus

            return over_bus(plan, blocks)
        if self.terms.dask:
            return venues.on_dask(plan, blocks, self.terms.dask)
        # A caller's own classes play in the caller's process, where they can reach its variables.
        if self.terms.jobs > 1 or watcher or (self.own_bots and not plan.makers):
            return venues.in_workers(plan, blocks, self.terms.jobs, watcher)
        return venues.here(plan, blocks)

    @property
    def own_bots(self) -> list[int]:
        """The places of those that are not built in."""
        return [index for index in range(len(self.plan.bots)) if not self.plan.is_built_in(index)]

    def _write_checkpoint(self) -> None:
        if self.terms.checkpoint:
            so_far = Checkpoint(
                self._fingerprint, self.plan.seed, self._seconds, self._saved_bytes, self.tally
            )
            write_checkpoint(self.terms.checkpoint, so_far)

    def result(self) -> MatchResult:
        bots = [self._result_of(index) for index in range(len(self.tally.counts))]
        return {
            "hands": self.tally.hands,
            "decisions": int(sum(counts["decisions"] for counts in self.tally.counts)),
            "seconds": self._seconds,
            "seed": self.plan.seed,
            "verdict": verdict_on(bots, self.tally, self.terms.until_sure, self.dead(), self.own_bots),
            "bots": bots,
        }

    def _result_of(self, index: int) -> BotResult:
        tally, counts = self.tally, self.tally.counts[index]
        rate, margin = tally.per_100(index, sequential=self.terms.until_sure)
        return {
            "name": self.plan.names[index],
            "per_100": rate,
            "ci95": None if margin == inf else margin,
            "faults": int(counts["faults"]),
            "first_fault": tally.first_faults[index],
            "ms_per_decision": 1000 * counts["seconds"] / max(1, counts["decisions"]),
            **self.contest.style(tally, index),
        }


def _new_seed(is_secret: bool) -> int:
    return LEAST_SECRET_SEED | secrets.randbits(SECRET_BITS) if is_secret else secrets.randbelow(10**9)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits, so that a block is counted whole or not at all."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        signal.raise_signal(signal.SIGINT)
