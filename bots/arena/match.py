"""Running a match: playing its blocks somewhere, and adding them up."""

import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from math import inf

from bots.arena.checkpoint import Checkpoint, fingerprint, read_checkpoint, write_checkpoint
from bots.arena.runners import venues
from bots.arena.runners.block import Block
from bots.arena.terms import Terms, make_plan, with_files_checked
from bots.arena.verdict import verdict_on
from bots.registry import GAME_BOTS
from bots.scoring.results import BotResult, MatchResult
from bots.scoring.tally import Tally
from table.bot_names import is_acpc, is_file
from table.errors import Refused

SAVE_EVERY_S = 5


class Match:
    """A match whose terms have been checked. With a checkpoint, it may be part-way through."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms = with_files_checked(terms)
        stored = read_checkpoint(terms.checkpoint) if terms.checkpoint else None
        usual_seed = stored.seed if stored else secrets.randbelow(10**9)
        self.plan = make_plan(terms, usual_seed if terms.seed is None else terms.seed)
        self.contest = GAME_BOTS[self.plan.game.name].contest
        self.hands = self.contest.whole(terms.hands, len(terms.bots))
        self.tally, self._seconds, self._saved_bytes = Tally(), 0.0, 0
        self._fingerprint = fingerprint(self.plan, terms.until_sure, self.hands)
        if stored and stored.plan != self._fingerprint:
            raise Refused(
                "bad_usage", f"{terms.checkpoint} is from another match: a bot, rule or option differs."
            )
        if stored:
            self.tally, self._seconds, self._saved_bytes = stored.tally, stored.seconds, stored.saved
        elif terms.save and terms.save.exists() and terms.save.stat().st_size:
            raise Refused("bad_usage", f"{terms.save} exists already. Save the hands under another name.")

    def play(self, progress: Callable[[int], object] = lambda hands: None) -> None:
        """If it is interrupted, `tally` holds the blocks that were finished."""
        started, saved_at = time.monotonic() - self._seconds, time.monotonic()
        with ExitStack() as stack:
            file = stack.enter_context(self.terms.save.open("ab")) if self.terms.save else None
            if file:
                file.truncate(self._saved_bytes)
            stack.callback(self._write_checkpoint)
            for played in stack.enter_context(closing(self._venue())):
                with _uninterrupted():
                    if file:
                        numbered = enumerate(played.histories, start=self.tally.hands + 1)
                        self._saved_bytes += file.write(
                            "".join(f"[{n}]\n{text}\n" for n, text in numbered).encode()
                        )
                        file.flush()
                    self.tally.add(played.tally)
                    self._seconds = time.monotonic() - started
                progress(self.tally.hands)
                if self._is_decided():
                    break
                if time.monotonic() - saved_at > SAVE_EVERY_S:
                    self._write_checkpoint()
                    saved_at = time.monotonic()

    def _is_decided(self) -> bool:
        if not self.terms.until_sure or not self.tally.blocks:
            return False
        lead, margin = self.tally.per_100(0, over=1, sequential=True)
        return abs(lead) > margin or bool(self.dead())

    def dead(self) -> list[str]:
        """The programs that stopped running while they had hands to play."""
        counted = zip(self.plan.names, self.tally.counts, strict=False)
        return [name for name, counts in counted if counts.get("deaths")]

    def _blocks(self) -> Iterator[Block]:
        size = self.contest.whole(self.contest.block_hands, len(self.plan.bots))
        starts = range(self.tally.hands, 0 if self._is_decided() else self.hands, size)
        for number, start in enumerate(starts, start=self.tally.blocks):
            yield Block(number, start, min(size, self.hands - start))

    def _venue(self) -> venues.Results:
        if self.terms.bus:
            from bots.arena.runners.over_bus import over_bus

            return over_bus(self.plan, self._blocks())
        if self.terms.dask:
            return venues.on_dask(self.plan, self._blocks(), self.terms.dask)
        if self.terms.jobs > 1 or any(is_file(bot) or is_acpc(bot) for bot in self.plan.bots):
            return venues.in_workers(self.plan, self._blocks(), self.terms.jobs)
        return venues.here(self.plan, self._blocks())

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
            "verdict": verdict_on(bots, self.tally, self.terms.until_sure, self.dead()),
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
            **self.contest.style(counts, tally.hands),
        }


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
