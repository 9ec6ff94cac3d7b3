"""`make fuzz`: each parser in turn, for a few seconds, under atheris.

What was learned is kept in .fuzz/corpus, so each run goes on from the last. Findings go to .fuzz/findings.
"""

import argparse
import io
import multiprocessing
import os
import re
import sys
import tempfile
import time
import traceback
from contextlib import redirect_stderr
from pathlib import Path
from random import Random

import atheris

# It would name each module.
with redirect_stderr(io.StringIO()), atheris.instrument_imports(include=["table", "bots", "tui"]):
    from tests.fuzz.mutations import dictionary_of, reworded, stretched, words_in_code
    from tests.fuzz.targets import TARGETS

KEPT = Path(".fuzz")
# A target that writes files would spend its time waiting for a disk.
IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
MOST_MB, HUNG_AFTER_S = 1000, 30
# Of the time.
STRETCHED_SHARE = 0.3


def fuzz(name, seconds, log, scratch):
    """In a process of its own, which libFuzzer ends."""
    target, corpus = TARGETS[name], KEPT / "corpus" / name
    dictionary, usual_longest = dictionary_of(target), 300 + 2 * max(map(len, target.seed_bytes))
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seed_bytes):
        (corpus / f"seed-{number}").write_bytes(seed)
    tempfile.tempdir = scratch
    os.dup2(log.fileno(), sys.stdout.fileno())
    os.dup2(log.fileno(), sys.stderr.fileno())

    keywords = words_in_code(target) or dictionary
    began, stretched_s = time.monotonic(), 0.0

    def attempt(data):
        nonlocal stretched_s
        try:
            since = time.monotonic()
            target.accepts(data)
            if len(data) > 2 * usual_longest:
                stretched_s += time.monotonic() - since
        except Exception:
            traceback.print_exc()
            # This has libFuzzer save the input, which in a fork an exception does not.
            os.abort()

    def mutate(data, longest, seed):
        random = Random(seed)
        # Otherwise the offspring of stretched inputs would take all the time.
        data = data[:usual_longest]
        if not random.randrange(20) and stretched_s < STRETCHED_SHARE * (time.monotonic() - began):
            return stretched(data, longest, random)[:longest]
        if random.randrange(3):
            return reworded(data, random.choice([dictionary, dictionary, keywords]), random)[:longest]
        return atheris.Mutate(data, min(longest, len(data) + 100))

    flags = {
        "max_total_time": seconds,
        "max_len": target.longest,
        "timeout": HUNG_AFTER_S,
        "rss_limit_mb": MOST_MB,
        "artifact_prefix": f"{KEPT}/findings/{name}-",
        "entropic_scale_per_exec_time": 1,
        "mutate_depth": 3,
        "print_final_stats": 1,
    }
    arguments = [sys.argv[0], str(corpus), *(f"-{flag}={value}" for flag, value in flags.items())]
    atheris.Setup(arguments, attempt, custom_mutator=mutate)
    atheris.Fuzz()


def survives(name, seconds):
    """Prints the target's line."""
    path, began = KEPT / "logs" / f"{name}.log", time.monotonic()
    with path.open("w") as log, tempfile.TemporaryDirectory(dir=IN_MEMORY) as scratch:
        # A fork, so that the code is instrumented only once.
        process = multiprocessing.get_context("fork").Process(target=fuzz, args=(name, seconds, log, scratch))
        process.start()
        process.join()
    said = path.read_text(errors="replace")
    runs, edges = _last(r"executed_units: (\d+)", said) or 0, _last(r" cov: (\d+)", said) or 0
    is_sound = process.exitcode == 0 and bool(edges)
    figures = f"{time.monotonic() - began:5.0f} s {int(runs):11,} inputs {int(edges):6,} edges"
    print(f"{name:16}{figures}  {'ok' if is_sound else f'FAILED: see {path}'}", flush=True)
    if finding := _last(r"Test unit written to (.+)", said):
        print(f'  make fuzz ARGS="{name} --input {finding}"', flush=True)
    return is_sound


def _last(pattern, text):
    return next(reversed(re.findall(pattern, text)), None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="make fuzz ARGS=", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TARGET", help=f"Default: all of {', '.join(TARGETS)}.")
    parser.add_argument("--seconds", type=int, default=10, help="For each target.")
    parser.add_argument("--input", type=Path, help="Give one target this file, and do no fuzzing.")
    args = parser.parse_args()
    if unknown := set(args.names) - set(TARGETS):
        parser.error(f"There is no target {min(unknown)}. Choose from {', '.join(TARGETS)}.")
    if args.seconds < 1:
        parser.error("Give at least one second.")
    if args.input:
        if len(args.names) != 1 or not args.input.is_file():
            parser.error("--input takes a file, and one target.")
        print("Read." if TARGETS[args.names[0]].accepts(args.input.read_bytes()) else "Refused.")
        sys.exit()
    for folder in ("findings", "logs"):
        (KEPT / folder).mkdir(parents=True, exist_ok=True)
    failed = [name for name in args.names or TARGETS if not survives(name, args.seconds)]
    sys.exit(bool(failed))
