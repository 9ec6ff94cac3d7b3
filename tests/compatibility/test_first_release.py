"""What the first release stored, said and offered. The files in v1/ and v2/ must never change.

Each folder holds a room at that version of the schema.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import bots
import table
from table import schema
from table.protocol import decode
from tests.support.night import Night
from tests.support.processes import eventually

HERE = Path(__file__).parent
V1, V2 = HERE / "v1", HERE / "v2"


def restore(version, folder):
    with closing(sqlite3.connect(folder / "room.sqlite")) as db:
        db.executescript((version / "room.sql").read_text())
    return folder


@pytest.fixture
def stored(tmp_path):
    with Night(restore(V1, tmp_path)) as night:
        yield night


def includes(now, then):
    """Later releases may add fields, and nothing else."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and includes(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(includes, now, then))
    return now == then


def test_the_stored_room_opens_whole_and_its_hand_plays_on(stored):
    assert not any(each.notice for each in stored.room.tables.values()) and len(stored.room.tables) == 3
    assert stored.do("ann", "look")["private"] == {"cards": ["As", "Ad"]}
    stored.play_out("call")
    assert {each["name"]: each["net"] for each in stored.ledger()["players"]} == {
        "ann": 25,
        "김민수": -25,
        "tag": 0,
    }


def test_a_room_with_a_history_opens_whole_and_its_hand_plays_on(tmp_path):
    with Night(restore(V2, tmp_path)) as night:
        assert not any(each.notice for each in night.room.tables.values()) and len(night.room.tables) == 3
        assert night.do("ann", "look")["private"] == {"cards": ["8h", "7h"]}
        night.play_out("call")
        nets = {each["name"]: each["net"] for each in night.ledger()["players"]}
        assert nets == {"ann": -398 - 31, "김민수": 428 + 31, "tag": 0}


def test_commands_print_what_they_printed(premises):
    restore(V2, premises.scratch)
    for line in map(json.loads, (V2 / "answers.jsonl").read_text().splitlines()):
        printed = premises.run(*line["command"], "--room", premises.scratch, check=True).stdout
        assert includes(list(map(json.loads, printed.splitlines())), line["printed"]), line["command"]


def test_every_version_of_the_schema_has_a_stored_room():
    for version in range(1, len(schema.STEPS) + 1):
        assert f"PRAGMA user_version = {version};" in (HERE / f"v{version}" / "room.sql").read_text()


def test_recorded_requests_get_the_recorded_replies(stored):
    for line in map(json.loads, (V1 / "messages.jsonl").read_text().splitlines()):
        reply = decode(stored.dealer.answer([bytes.fromhex(line["request"])], stored.now))
        assert includes(reply, line["reply"]), (decode(bytes.fromhex(line["request"])), reply)


@pytest.mark.parametrize(("game", "rival"), [("holdem", "caller"), ("blackjack", "mimic")])
def test_the_sample_bot_plays(premises, game, rival):
    premises.serve("--fast", "--game", game, "--bots", rival)
    bot = premises.spawn("bot", V1 / "sample_bot.py")
    eventually(lambda: bot.said().count("net ") >= 30, bot.said)
    assert ", hand " not in bot.said()


def test_the_public_names():
    assert table.__all__ == ["Action", "BlackjackView", "Event", "HoldemView"]
    assert bots.__all__ == ["Action", "BlackjackView", "Bot", "HoldemView", "equity", "match"]
