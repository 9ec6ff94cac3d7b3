"""What release 0.2.0 stored, said and offered. The files in `v7` must never change."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from table.protocol.codec import decode, encode
from table.room.publish import snapshot_of
from tests.support.night import Night
from tests.support.releases import includes, keys_in, lines_of, names_offered, restore

V7 = Path(__file__).parent / "v7"


@pytest.fixture
def stored(tmp_path):
    with Night(restore(V7, tmp_path)) as night:
        yield night


@pytest.fixture
def premises(premises):
    """With the room, and with the release's other files in the current folder."""
    shutil.copytree(V7, premises.scratch, dirs_exist_ok=True)
    premises.folder.create()
    restore(V7, premises.folder.path)
    return premises


def printed_by(premises, command):
    done = premises.run(*command)
    assert done.returncode == 0, (command, done.stderr)
    return list(map(json.loads, done.stdout.splitlines()))


def test_every_table_opens_as_it_stood_and_plays_on(stored):
    """Omaha with every home rule and a broadcast, blackjack, and a tournament at two tables."""
    recorded = lines_of(V7 / "tables.jsonl")
    for then, each in zip(recorded, stored.room.tables.values(), strict=True):
        assert includes(decode(encode(snapshot_of(each, stored.now))), then["snapshot"]), each.name
        assert (each.hands.current and each.hands.current.private) == then["private"]
    stored.wait(900_000)
    assert stored.room.tables["main"].hands.finished >= recorded[0]["snapshot"]["hand_number"]
    assert not any(each.notice for each in stored.room.tables.values())
    ledger = stored.ledger()
    assert sum(each["net"] for each in ledger["players"]) + ledger["house_net"] == 0


def test_recorded_requests_get_the_recorded_replies(stored):
    for line in lines_of(V7 / "messages.jsonl"):
        reply = decode(stored.dealer.answer([bytes.fromhex(line["request"])], stored.now))
        assert includes(reply, line["reply"]), (decode(bytes.fromhex(line["request"])), reply)


def test_commands_print_what_they_printed_of_the_room_and_its_imports(premises):
    for line in lines_of(V7 / "answers.jsonl"):
        assert includes(printed_by(premises, line["command"]), line["printed"]), line["command"]
    assert "Imported 0 new hands" in premises.run("import", "hands.txt", "--name", "Ann").stdout


def test_commands_whose_figures_may_change_print_the_keys_that_they_printed(premises):
    premises.serve()
    for line in lines_of(V7 / "keys.jsonl"):
        assert keys_in(printed_by(premises, line["command"])) >= set(line["keys"]), line["command"]


def test_every_name_is_still_offered():
    assert set((V7 / "names.txt").read_text().splitlines()) - set(names_offered()) == set()


def test_the_sample_program_runs(tmp_path):
    done = subprocess.run(
        [sys.executable, V7 / "sample_program.py"], cwd=tmp_path, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout) == (0, "done\n"), done.stderr
