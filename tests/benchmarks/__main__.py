"""`make bench`, or `make bench ARGS="screens load"` for some of it."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from table.sockets import allow_many_sockets
from tests.benchmarks import (
    arena,
    blackjack,
    environments,
    games,
    grading,
    history,
    importing,
    league,
    load,
    nights,
    odds,
    pro,
    replay,
    screens,
    shark,
    six_handed,
    skipping,
    solver,
    ssh,
    structures,
    tournament,
    web,
)
from tests.support.processes import Premises

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (
        screens,
        skipping,
        blackjack,
        ssh,
        web,
        load,
        history,
        nights,
        replay,
        importing,
        grading,
        odds,
        solver,
        arena,
        league,
        shark,
        six_handed,
        pro,
        games,
        environments,
        tournament,
        structures,
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
    allow_many_sockets()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as scratch, Premises(Path(scratch)) as premises:
            PARTS[name].run(premises)
