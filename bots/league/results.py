"""The folder that keeps a league's secret, and every block that it has played."""

import fcntl
import hashlib
import hmac
import json
import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from bots.arena.runners.block import Block, BlockResult
from bots.league.pairing import Pairing, PlayedBlock
from bots.scoring.plan import LEAST_SECRET_SEED, SECRET_BITS
from bots.scoring.tally import Tally
from bots.spots.way_back import FaultRecord
from table.errors import Refused
from table.private_files import write_whole

_SECRET, _BLOCKS = "secret", "blocks"


class ResultsFolder:
    """A block is filed under a hash of all that decides it, so nothing is ever out of date or overwritten."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.report, self.logs, self.hands = path / "report.html", path / "logs", path / "hands"
        self._blocks, file = path / _BLOCKS, path / _SECRET
        path.mkdir(exist_ok=True, parents=True)
        if not file.exists():
            if any(not name.startswith(".") for name in os.listdir(path)):
                raise Refused(
                    "bad_usage", f"{path} holds other files. Give --out a new folder for the results."
                )
            write_whole(file, secrets.token_hex(SECRET_BITS // 8), replace=False)
        self._lock = file.open("rb")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._lock.close()
            raise Refused("bad_usage", f"Another league is playing into {path}.") from None
        self._secret = self._lock.read(1000).strip()
        if len(self._secret) < SECRET_BITS // 4:
            self._lock.close()
            raise Refused("bad_file", f"{file} is not a league's secret. Give --out a new folder.")
        self._blocks.mkdir(exist_ok=True)

    def close(self) -> None:
        self._lock.close()

    def seed_for(self, terms: object) -> int:
        """Other terms bring other cards, so a changed entry meets none that its author has seen."""
        mixed = hmac.digest(self._secret, ascii(terms).encode(), "sha256")
        return LEAST_SECRET_SEED | int.from_bytes(mixed[: SECRET_BITS // 8])

    def _file(self, pairing: Pairing, block: Block, suffix: str) -> Path:
        key = hashlib.sha256(str(pairing.plan.seed).encode()).hexdigest()[:24]
        return self._blocks / f"{key}-{block.start}-{block.hands}{suffix}"

    def keep(self, pairing: Pairing, block: Block, result: BlockResult) -> PlayedBlock:
        self._file(pairing, block, ".phhs").write_bytes(result.as_phh(block.start))
        # Last, since it is what says that the block is done.
        stored = {"tally": asdict(result.tally), "faults": result.faults, "outputs": result.outputs}
        write_whole(self._file(pairing, block, ".json"), json.dumps(stored), replace=True)
        return PlayedBlock(result.tally, result.faults, result.outputs)

    def find(self, pairing: Pairing, block: Block) -> PlayedBlock | None:
        """One that is damaged is played again."""
        with suppress(FileNotFoundError, ValueError, LookupError, TypeError):
            stored = json.loads(self._file(pairing, block, ".json").read_bytes())
            faults = [[FaultRecord(*fault) for fault in each] for each in stored["faults"]]
            if self._file(pairing, block, ".phhs").exists():
                return PlayedBlock(Tally(**stored["tally"]), faults, stored["outputs"])
        return None

    def show_hands(self, pairings: Iterable[Pairing]) -> None:
        """A folder for each, of links to its blocks."""
        make_empty(self.hands)
        for pairing in pairings:
            for block in pairing.played:
                (self.hands / pairing.name).mkdir(exist_ok=True)
                link = self.hands / pairing.name / f"{block.number + 1:04}.phhs"
                os.link(self._file(pairing, block, ".phhs"), link)


def is_results_folder(path: Path) -> bool:
    return os.path.exists(path / _SECRET) and os.path.isdir(path / _BLOCKS)


def make_empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
