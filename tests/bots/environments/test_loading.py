"""What is loaded when, and what works where a library is missing. Each needs a new process."""

import subprocess
import sys

from bots import Batch

LOADED = "print(*(name for name in ('numpy', 'numba', 'pettingzoo') if sys.modules.get(name)))"
SEATING = "view = spot('As Ks'); observe(view); choices(view)"


def printed(*lines, without=()):
    source = "\n".join(["import sys", f"sys.modules.update(dict.fromkeys({without}))", *lines])
    done = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def refusal(call):
    return f"try: {call}\nexcept ImportError as error: print(error)"


def test_each_library_is_loaded_only_when_it_is_needed():
    lines = "from bots import Bot", LOADED, "from bots import *", SEATING, LOADED, "env().reset()", LOADED
    assert printed(*lines) == ["", "numpy", "numpy pettingzoo"]


def test_without_the_libraries_a_policy_is_still_seated_and_the_engines_say_what_they_need():
    lines = "from bots import *", SEATING, refusal("Batch(4)"), refusal("env()")
    batch, env = printed(*lines, without=("numba", "pettingzoo", "gymnasium"))
    assert "pip install numba" in batch and "pip install '.[rl]'" in env


def test_the_environment_needs_no_numba():
    lines = (
        "from bots import env",
        "(table := env()).reset()",
        "table.step(0)",
        "print(*table.terminations.values())",
    )
    assert printed(*lines, without=("numba",)) == ["True True"]


def test_a_later_process_compiles_nothing_and_needs_no_pettingzoo():
    Batch(1).step([1])
    lines = (
        "from bots import Batch",
        "from numba.core.event import install_recorder",
        "with install_recorder('numba:compile') as compiles: Batch(3, seats=6, jobs=2).step([1, 1, 1])",
        "print(len(compiles.buffer))",
    )
    assert printed(*lines, without=("pettingzoo", "gymnasium")) == ["0"]
