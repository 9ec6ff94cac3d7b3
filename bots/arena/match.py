"""Running a match: checking what was asked, adding up its blocks, and saying what they show."""

import hashlib
import json
import secrets
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from math import inf
from pathlib import Path, PurePath
from typing import Any

from bots.arena.plan import Plan
from bots.arena.runners import venues
from bots.arena.runners.acpc import command_of
from bots.arena.runners.block import CONTESTS, Block
from bots.arena.runners.worker import Helper, MatchFailed
from bots.arena.scoring.tally import Tally
from bots.loader.find import check_bot, full_name, is_file
from bots.loader.neighbours import neighbours_of
from table.bot_names import is_acpc
from table.errors import Refused
from table.games.poker.game import HIGHEST_STAKE
from table.paths import full_path, path_of
from table.room.settings import read_settings
from table.storage.folder import write_whole
from table.text import names_like
from table.validation import read_fields, whole

SAVE_EVERY_S = 5
LONGEST_CHECKPOINT = 10_000_000
_NUMBERS = {
    "hands": whole(1, 10**12),
    "depth": whole(2, 100_000),
    "jobs": whole(1, 256),
    "seed": whole(0, 2**63),
}


@dataclass
class Match:
    bots: Sequence[str]
    options: Mapping[str, Any]
    hands: int
    seed: int | None = None
    depth: int | None = None
    raw: bool = False
    until_sure: bool = False
    time_limit: float = 2.0
    jobs: int = 1
    bus: bool = False
    dask: str | None = None
    save: Path | None = None
    checkpoint: Path | None = None
    tally: Tally = field(default_factory=Tally, init=False)
    seconds: float = field(default=0.0, init=False)

    def __post_init__(self) -> None:
        self.save, self.checkpoint = (path and path_of(path) for path in (self.save, self.checkpoint))
        files = [full_path(path) for path in (self.save, self.checkpoint) if path]
        if len(set(files)) < len(files):
            raise Refused("bad_usage", "The saved hands and the checkpoint need a file each.")
        for path in files:
            if not path.parent.is_dir():
                raise Refused("bad_usage", f"There is no folder {path.parent}.")
        stored = self._read_checkpoint()
        if self.seed is None:
            self.seed = stored.get("seed", secrets.randbelow(10**9))
        self.plan = self._make_plan()
        self.hands = CONTESTS[self.plan.game.name].whole(self.hands, len(self.bots))
        self._saved_bytes = 0
        if stored:
            if stored["plan"] != self._fingerprint():
                raise Refused(
                    "bad_usage", f"{self.checkpoint} is from another match: a bot, rule or option differs."
                )
            self.tally, self.seconds, self._saved_bytes = (
                Tally(**stored["tally"]),
                stored["seconds"],
                stored["saved"],
            )
        elif self.save and self.save.exists() and self.save.stat().st_size:
            raise Refused("bad_usage", f"{self.save} exists already. Save the hands under another name.")

    def _make_plan(self) -> Plan:
        external = any(map(is_acpc, self.bots))
        # The competition's game is 200 big blinds deep, and its programs are not told.
        numbers = {**vars(self), "depth": (200 if external else 100) if self.depth is None else self.depth}
        numbers = read_fields(numbers, _NUMBERS, "bad_usage")
        has_blinds = "big_blind" in read_settings({"game": self.options.get("game")}).game.options
        options = {**(_blinds_for(self.options) if has_blinds else {}), **self.options}
        game = read_settings(options).game
        if unused := set(options) - {"game", *game.options}:
            raise Refused("bad_option", f"'{min(unused)}' is for live tables, not matches.")
        bots = tuple(bot if is_acpc(bot) else full_name(bot) for bot in self.bots)
        for bot in bots:
            if not is_acpc(bot) and not is_file(bot):
                check_bot(bot, game.name)
        if not game.fewest_players <= len(self.bots) <= game.most_seats:
            raise Refused(
                "bad_usage", f"A {game.name} match takes {game.fewest_players} to {game.most_seats} bots."
            )
        if not has_blinds and (external or self.save or self.depth):
            raise Refused("bad_usage", "ACPC programs, a depth and saved hands are for hold'em only.")
        if external and (game.rules["ante"] or game.rules["big_blind_ante"]):
            raise Refused(
                "bad_usage", "ACPC has no antes, so a program would misread every raise. Leave them out."
            )
        if self.until_sure and len(self.bots) != 2:
            raise Refused("bad_usage", "Playing until sure compares exactly two bots.")
        if self.bus + bool(self.dask) + (self.jobs > 1) > 1:
            raise Refused("bad_usage", "Choose only one of the bus, Dask and several jobs.")
        if not 0.01 <= self.time_limit <= 600:
            raise Refused("bad_usage", "The time limit must be from 0.01 to 600 seconds.")
        plan = Plan(
            bots,
            names_for(bots),
            options,
            numbers["seed"],
            numbers["depth"],
            self.raw,
            self.time_limit,
            keep_hands=bool(self.save),
        )
        return _with_sources(plan)

    # Playing

    def play(self, progress: Callable[[int], object] = lambda hands: None) -> None:
        """If it is interrupted, `tally` holds the blocks that were finished."""
        started, saved_at = time.monotonic() - self.seconds, time.monotonic()
        with ExitStack() as stack:
            file = stack.enter_context(self.save.open("ab")) if self.save else None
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
                    self.seconds = time.monotonic() - started
                progress(self.tally.hands)
                if self._is_decided():
                    break
                if time.monotonic() - saved_at > SAVE_EVERY_S:
                    self._write_checkpoint()
                    saved_at = time.monotonic()

    def _is_decided(self) -> bool:
        if not self.until_sure or not self.tally.blocks:
            return False
        lead, margin = self.tally.per_100(0, over=1, sequential=True)
        return abs(lead) > margin or bool(self.dead())

    def dead(self) -> list[str]:
        """The programs that stopped running while they had hands to play."""
        counted = zip(self.plan.names, self.tally.counts, strict=False)
        return [name for name, counts in counted if counts.get("deaths")]

    def _blocks(self) -> Iterator[Block]:
        contest = CONTESTS[self.plan.game.name]
        size = contest.whole(contest.block_hands, len(self.bots))
        starts = range(self.tally.hands, 0 if self._is_decided() else self.hands, size)
        for number, start in enumerate(starts, start=self.tally.blocks):
            yield Block(number, start, min(size, self.hands - start))

    def _venue(self) -> venues.Results:
        if self.bus:
            from bots.arena.runners.over_bus import over_bus

            return over_bus(self.plan, self._blocks())
        if self.dask:
            return venues.on_dask(self.plan, self._blocks(), self.dask)
        if self.jobs > 1 or any(is_file(bot) or is_acpc(bot) for bot in self.plan.bots):
            return venues.in_helpers(self.plan, self._blocks(), self.jobs)
        return venues.here(self.plan, self._blocks())

    # Resuming

    def _fingerprint(self) -> str:
        plan = self.plan
        terms = (plan.bots, sorted(plan.game.rules.items()), plan.seed, plan.depth, plan.raw, plan.sources)
        return hashlib.sha256(
            repr((terms, plan.keep_hands, self.until_sure, self.hands)).encode()
        ).hexdigest()

    def _read_checkpoint(self) -> dict[str, Any]:
        if not self.checkpoint or not self.checkpoint.exists():
            return {}
        try:
            with self.checkpoint.open("rb") as file:
                stored: dict[str, Any] = json.loads(file.read(LONGEST_CHECKPOINT))
            if stored["checkpoint"] == 1:
                return stored
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise Refused("bad_file", f"{self.checkpoint} is not a match's checkpoint. It was left as it is.")

    def _write_checkpoint(self) -> None:
        if self.checkpoint:
            stored = {
                "checkpoint": 1,
                "plan": self._fingerprint(),
                "seed": self.seed,
                "seconds": self.seconds,
            }
            stored |= {"saved": self._saved_bytes, "tally": asdict(self.tally)}
            write_whole(self.checkpoint.absolute(), json.dumps(stored), replace=True)

    # The result

    def result(self) -> dict[str, Any]:
        tally, contest, bots = self.tally, CONTESTS[self.plan.game.name], []
        for index, counts in enumerate(tally.counts):
            rate, margin = tally.per_100(index, sequential=self.until_sure)
            bots.append(
                {
                    "name": self.plan.names[index],
                    "per_100": rate,
                    "ci95": None if margin == inf else margin,
                    "faults": int(counts["faults"]),
                    "first_fault": tally.first_faults[index],
                    "ms_per_decision": 1000 * counts["seconds"] / max(1, counts["decisions"]),
                    **contest.style(counts, tally.hands),
                }
            )
        return {
            "hands": tally.hands,
            "decisions": int(sum(counts["decisions"] for counts in tally.counts)),
            "seconds": self.seconds,
            "seed": self.seed,
            "verdict": self._verdict(bots),
            "bots": bots,
        }

    def _verdict(self, bots: list[dict[str, Any]]) -> str:
        if dead := self.dead():
            return f"No verdict: {' and '.join(dead)} stopped running, and default actions played on."
        if self.tally.units < 2:
            return "Too few hands to say anything."
        best, *rest = sorted(range(len(bots)), key=lambda index: -bots[index]["per_100"])
        lead, margin = self.tally.per_100(best, rest[0] if rest else None, sequential=self.until_sure)
        winner, loser = bots[best]["name"], bots[rest[0]]["name"] if rest else "the house"
        if abs(lead) > margin:
            verdict = f"{winner} beats {loser}." if lead > 0 else f"The house beats {winner}."
        elif abs(lead) > margin / 100:
            more = float(f"{self.tally.hands * ((margin / lead) ** 2 - 1):.2g}")
            verdict = f"Too close to call between {winner} and {loser}; "
            verdict += f"about {max(1, more):,.0f} more hands, if the gap holds."
        else:
            verdict = f"Too close to call: nothing separates {winner} and {loser}."
        faulty = [bot["name"] for bot in bots if bot["faults"]]
        return verdict + f" This includes default actions after faults by {', '.join(faulty)}." * bool(faulty)


def names_for(bots: Sequence[str]) -> tuple[str, ...]:
    names: list[str] = []
    for bot in bots:
        names.append(next(name for name in names_like(_short_name(bot)) if name not in names))
    return tuple(names)


def _short_name(bot: str) -> str:
    if not is_acpc(bot):
        return PurePath(bot).stem
    words = command_of(bot)
    return PurePath(next((word for word in words if word.endswith(".py")), words[0])).stem


def _with_sources(plan: Plan) -> Plan:
    """Files are tried as they will be played: in a helper, away from the caller's own modules."""
    if not any(map(is_file, plan.bots)):
        return plan
    with closing(Helper(plan)) as helper:
        helper.send(_read_sources, plan)
        try:
            return replace(plan, sources=helper.receive())
        except MatchFailed as failure:
            raise Refused("bad_bot", f"While loading, {failure}") from None


def _read_sources(plan: Plan) -> dict[str, dict[str, bytes]]:
    sources = {}
    for bot in filter(is_file, plan.bots):
        check_bot(bot, plan.game.name)
        sources[bot] = neighbours_of(Path(bot)).sources()
    return sources


def _blinds_for(options: Mapping[str, Any]) -> dict[str, int]:
    """50/100, or where only one blind is given, the other in the same proportion."""
    if "big_blind" in options and "small_blind" not in options:
        big = read_settings({**options, "small_blind": 1}).game.rules["big_blind"]
        return {"small_blind": max(1, big // 2)}
    if "small_blind" in options and "big_blind" not in options:
        small = read_settings({**options, "big_blind": HIGHEST_STAKE}).game.rules["small_blind"]
        return {"big_blind": min(2 * small, HIGHEST_STAKE)}
    return {"small_blind": 50, "big_blind": 100}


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
