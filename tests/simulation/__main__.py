"""`make soak`: a million steps. Repeat a failure with `make soak ARGS="--seed N --steps 10000"`."""

import argparse
import logging
import random
import sys
import tempfile
import traceback
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

from tests.simulation.world import World

STEPS_PER_SEED = 10_000


def one_night(seed):
    # Every knock at the door is told to the host.
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        try:
            return World(Path(folder), seed).run(STEPS_PER_SEED)
        except Exception:
            return f"{traceback.format_exc()}\nFailed with seed {seed}."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**9))
    parser.add_argument("--steps", type=int, default=1_000_000)
    args = parser.parse_args()
    seeds, tally = range(args.seed, args.seed + -(-args.steps // STEPS_PER_SEED)), Counter()
    with Pool() as pool:
        for done, result in enumerate(pool.imap_unordered(one_night, seeds), start=1):
            if isinstance(result, str):
                sys.exit(result)
            tally += result
            print(f"{done * STEPS_PER_SEED:,} steps", end="\r" if sys.stdout.isatty() else "\n", flush=True)
    print(f"\nSeeds {seeds[0]} to {seeds[-1]} passed: {dict(sorted(tally.items()))}")
