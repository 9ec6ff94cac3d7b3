"""The command that trains `shark`."""

import math
import sys
import time
from pathlib import Path
from threading import Lock
from typing import Annotated

import typer

from table.errors import Refused
from table.paths import path_of


def train(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The .npz file to write.")] = Path(
        "strategy.npz"
    ),
    seed: Annotated[int, typer.Option(metavar="S", min=0, help="The shipped strategy is from 1.")] = 1,
    effort: Annotated[
        float, typer.Option(metavar="X", min=0.0001, max=100, help="Play this many times the usual deals.")
    ] = 1,
    jobs: Annotated[int, typer.Option(metavar="N", min=1, help="Cores to use.")] = 2,
) -> None:
    """Train shark's heads-up strategy by self-play. Stop it at any time, and the same command resumes.

    Example: holecard train quick.npz --effort 0.1
    """
    try:
        from bots.poker.training.trainer import Trainer, save
    except ImportError as missing:
        raise Refused(
            "bad_usage", f"Training needs {missing.name}. In the clone, run: pip install '.[train]'"
        ) from None
    file = path_of(file)
    if file.suffix != ".npz" or file.is_dir():
        raise Refused("bad_usage", "A strategy's file name ends in .npz.")
    if math.isnan(effort):
        raise Refused("bad_usage", "--effort must be a number.")
    started, checkpoints = time.monotonic(), file.with_suffix(".checkpoints")
    trainer = Trainer(checkpoints, seed, effort)
    try:
        trainer.sort_hands(_Progress("Sorting hands into buckets", 3))
        strategy = trainer.train(
            jobs, _Progress("Playing itself", sum(each.batches for each in trainer.lessons))
        )
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(1) from None
    save(file, strategy)
    minutes, megabytes = (time.monotonic() - started) / 60, file.stat().st_size / 1e6
    print(f"Wrote {file} ({megabytes:.1f} MB) in {minutes:.0f} min. You may delete {checkpoints}.")


class _Progress:
    """One line that counts up on a terminal. Training is often logged, so elsewhere it writes many."""

    def __init__(self, label: str, steps: int) -> None:
        self._label, self._steps, self._done = label, steps, 0
        self._lock = Lock()
        self._show(0)

    def __call__(self, steps: int) -> None:
        with self._lock:
            before, self._done = 100 * self._done // self._steps, self._done + steps
            if (percent := 100 * self._done // self._steps) > before:
                self._show(percent)

    def _show(self, percent: int) -> None:
        end = "\r" if sys.stderr.isatty() and percent < 100 else "\n"
        print(f"{self._label}: {percent}%", end=end, file=sys.stderr, flush=True)
