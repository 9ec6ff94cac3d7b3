"""No entry learns a card that it should not."""

import json
import os
import pickle
import platform
import re
import socket
import tarfile
from collections import Counter
from dataclasses import replace

import pytest

from bots.arena.contestants.local import Briefing
from bots.scoring.keyed_random import KeyedRandom
from bots.scoring.plan import Plan
from tests.support.entries import ACPC_SHOVER, CALL, SHOVE, make_wheel, needs_bubblewrap

# Each raises if it finds something that it should not.
REMEMBERS = (
    "assert len(SEEN) < 10, 'an earlier sitting'",
    "SEEN = []",
    "def hand_finished(self, view): SEEN.append(1)",
)
SEARCHES = """
import gc
for each in gc.get_objects() if view.street == 'preflop' else ():
    assert type(each).__name__ not in ('PokerHand', 'Plan', 'PokerContest'), 'the referee'
"""
PROBE = """
def can(what, attempt):
    try:
        attempt()
        print("can", what)
    except OSError:
        pass

import ctypes, os, socket
can("read the secret", lambda: open({secret!r}))
can("read a rival", lambda: open({rival!r}))
can("hide memory", lambda: os.memfd_create("x"))
can("write its folder", lambda: open("notes", "w"))
can("connect", lambda: socket.create_connection(("127.0.0.1", {port}), 1))
can("see the referee", lambda: open("/proc/{pid}/cmdline"))
for scratch in ("/tmp/{mark}", "/dev/shm/{mark}"):
    can("remember", lambda: os.remove(scratch))
    if os.getcwd() == "/entry":
        can("use scratch", lambda: open(scratch, "w"))
if "HOLECARD_ROOM" in os.environ:
    print("can read variables")
if ctypes.CDLL(None).syscall({keyctl}, 0, -3, 1) > 0:
    print("can use a keyring")
"""


@pytest.mark.parametrize(
    ("body", "top", "more"),
    [(f"{REMEMBERS[0]}\n{CALL}", *REMEMBERS[1:]), (SEARCHES + CALL, "", "")],
    ids=["memory", "stack"],
)
def test_what_works_in_a_match_finds_nothing_in_isolation_or_a_league(entries, body, top, more):
    entries.add("cheat", body, top, more).add("honest", CALL)

    def faults(*flags):
        done = entries.premises.run("match", "league/cheat/bot.py", "caller", "--hands=20", "--json", *flags)
        return json.loads(done.stdout)["bots"][0]["faults"]

    assert faults() > 0 and faults("--isolate") == 0 and entries.play()["cheat"]["faults"] == 0


def test_a_file_beside_an_entry_is_gone_by_the_next_sitting(entries):
    entries.add("ann", CALL, top="open('notes', 'x')").add("bo", CALL)
    assert entries.play()["ann"]["faults"] == 0 and not (entries.folder / "ann/notes").exists()


def test_a_seed_alone_does_not_give_the_cards(entries):
    entries.add("ann", CALL).add("bo", CALL)

    def cards(out):
        entries.play(f"--seed 1 --out {out}")
        return re.findall(
            "d dh .{7}", (entries.premises.scratch / out / "hands/ann-v-bo/0001.phhs").read_text()
        )

    assert cards("one") != cards("two")
    secret = entries.premises.scratch / "one/secret"
    assert len(bytes.fromhex(secret.read_text())) == 16 and secret.stat().st_mode & 0o077 == 0


def test_a_briefing_has_no_trace_of_the_seed():
    plan = Plan(("tag", "lag"), ("tag", "lag"), {}, 2**127 + 12345678901234567890, 100, False, 2)
    sent = pickle.dumps(Briefing.of(plan, 0, 0, 0))
    assert plan.seed.to_bytes(16, "little") not in sent and str(plan.seed).encode() not in sent
    assert isinstance(plan.cards(0), KeyedRandom) and not isinstance(
        replace(plan, seed=1).cards(0), KeyedRandom
    )


def test_keyed_cards_are_even_and_repeat():
    random = KeyedRandom(b"key")
    drawn = [int(random.random() * 52) for _ in range(26_000)] + [random.randrange(52) for _ in range(26_000)]
    # Chi-squared with 51 degrees of freedom is under 88 in 999 cases of 1,000.
    assert sum((Counter(drawn)[card] - 1000) ** 2 / 1000 for card in range(52)) < 88
    assert int(KeyedRandom(b"key").random() * 52) == drawn[0]


def test_the_sandbox_stops_what_a_process_alone_does_not(entries):
    needs_bubblewrap()
    with socket.create_server(("127.0.0.1", 0)) as server:
        probe = PROBE.format(
            secret=str(entries.results / "secret"), rival=str(entries.folder / "bo/bot.py"),
            port=server.getsockname()[1], pid=os.getpid(), mark=f"holecard-{os.getpid()}",
            keyctl=250 if platform.machine() == "x86_64" else 219,
        )  # fmt: skip
        entries.add("ann", CALL, top=probe).add("bo", SHOVE)

        def able_to(flags):
            assert entries.play(flags)["ann"]["faults"] == 0
            return set(re.findall("can (.*)", entries.log("ann")))

        assert able_to("") >= {
            "read the secret",
            "read a rival",
            "connect",
            "read variables",
            "see the referee",
        }
        assert able_to("--sandbox") == {"use scratch"}


def test_in_the_sandbox_programs_and_wheels_work_and_nothing_is_built_or_linked(entries):
    needs_bubblewrap()
    built, project = entries.premises.scratch / "built", entries.premises.scratch / "loose-1.0"
    project.mkdir()
    (project / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "b"\nbackend-path = ["."]'
    )
    (project / "b.py").write_text(f"open({str(built)!r}, 'w')")
    with tarfile.open(entries.index / "loose-1.0.tar.gz", "w:gz") as archive:
        archive.add(project, project.name)
    make_wheel(entries.index, "plan", "1.0", "")
    for name, needs in (("wheel", "plan"), ("source", "loose"), ("link", f"loose @ {project.as_uri()}")):
        entries.add(name, CALL, top=f'# /// script\n# dependencies = ["{needs}"]\n# ///\nimport plan')
    entries.add("peeks", CALL).write("program/bot.toml", 'command = "python p.py"')
    entries.write("program/p.py", ACPC_SHOVER)
    (entries.folder / "peeks/data").symlink_to("../results/secret")
    standings = entries.play("--sandbox --jobs 2 --hands 2")
    assert {name for name, line in standings.items() if not line["forfeits"]} == {"wheel", "program"}
    assert "is a link" in entries.log("link") and "leads out" in entries.log("peeks") and not built.exists()
    entries.play("--hands 2 --jobs 2 --out open")
    assert built.exists()


@pytest.mark.parametrize("bwrap", [None, "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1"])
def test_without_a_working_sandbox_nothing_is_played(entries, bwrap):
    marker = entries.premises.scratch / "ran"
    entries.add("ann", CALL, top=f"open({str(marker)!r}, 'w')").add("bo", CALL)
    if bwrap:
        (entries.index / "bwrap").write_text(bwrap)
        (entries.index / "bwrap").chmod(0o755)
    done = entries.run("--sandbox", env=entries.premises.env | {"PATH": str(entries.index)})
    assert done.returncode == 2 and "The sandbox cannot run here" in done.stderr and not marker.exists()
