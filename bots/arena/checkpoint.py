"""The file that lets an interrupted match go on."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from bots.scoring.plan import Plan
from bots.scoring.tally import Tally
from table.errors import Refused
from table.private_files import write_whole

LONGEST_CHECKPOINT = 10_000_000


class Checkpoint(NamedTuple):
    """How far a match has got."""

    # A hash of all that decides the match, so that no other resumes from it.
    plan: str
    seed: int
    seconds: float
    # The bytes of saved hands that belong to the blocks counted.
    saved: int
    tally: Tally


def fingerprint(plan: Plan, until_sure: bool, hands: int) -> str:
    # The first two games are told apart by their rules alone, as they are in checkpoints already written.
    game = {} if plan.game.name in ("holdem", "blackjack") else {"game": plan.game.name}
    terms = (
        plan.bots,
        sorted({**plan.game.rules, **game}.items()),
        plan.seed,
        plan.depth,
        plan.raw,
        plan.sources,
    )
    return hashlib.sha256(repr((terms, plan.keep_hands, until_sure, hands)).encode()).hexdigest()


def read_checkpoint(path: Path) -> Checkpoint | None:
    if not path.exists():
        return None
    with suppress(ValueError, LookupError, TypeError, OverflowError, RecursionError), path.open("rb") as file:
        stored = json.loads(file.read(LONGEST_CHECKPOINT))
        if stored["checkpoint"] == 1:
            tally = Tally(**stored["tally"])
            for counts in tally.counts:
                # The first release did not count walks, so each of its hands is taken to have had a choice.
                if "entered" in counts and "asked" not in counts:
                    counts["asked"] = tally.hands
            found = Checkpoint(stored["plan"], stored["seed"], stored["seconds"], stored["saved"], tally)
            if _is_whole(found):
                return found
    raise Refused("bad_file", f"{path} is not a match's checkpoint. It was left as it is.")


def _is_whole(checkpoint: Checkpoint) -> bool:
    """Whether a match could go on from it. It raises if a part is not even the right kind of thing."""
    tally, bots = checkpoint.tally, len(checkpoint.tally.counts)
    rows = [tally.sums, *tally.products, *tally.plot] if tally.blocks else []
    lost = [hand for hands in tally.worst for hand in hands]
    counted = [checkpoint.saved, tally.blocks, tally.units, *(hand["hand"] for hand in lost)]
    measured = [
        checkpoint.seconds,
        *chain(*rows, *map(dict.values, tally.counts)),
        *(hand["lost"] for hand in lost),
    ]
    lists = [tally.sums, tally.products, tally.counts, tally.first_faults, tally.plot, tally.worst]
    return (
        all(type(each) is list for each in (*lists, *rows, *tally.worst))
        and type(checkpoint.plan) is str
        and type(checkpoint.seed) is int
        and all(type(each) is int and 0 <= each < 2**53 for each in counted)
        and all(abs(each) < 1e100 for each in measured)
        and all(len(row) == bots + 1 for row in rows)
        and (tally == Tally() or (tally.blocks > 0 and tally.hands > 0 and len(tally.products) == bots + 1))
        and len(tally.first_faults) == bots
        and len(tally.worst) in (0, bots)
    )


def write_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    stored = {"checkpoint": 1, **checkpoint._asdict(), "tally": asdict(checkpoint.tally)}
    write_whole(path.absolute(), json.dumps(stored), replace=True)
