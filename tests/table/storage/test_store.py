import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from table.games.poker.engine.hand import PokerHand
from table.games.poker.game import Holdem
from table.histories.reader import HistoryReader
from table.room.books.payments import payments
from table.room.room import Room
from table.storage import migrations
from table.storage.database import StoreFailed
from table.storage.folder import RoomFolder
from table.storage.history import index
from table.storage.store import Store
from tests.support.blackjack import on_top
from tests.support.evening import history_of
from tests.support.holdem import stacked
from tests.support.night import HOST, Night


def sql(night, statement, *values):
    with closing(sqlite3.connect(night.path)) as db, db:
        return db.execute(statement, values).fetchall()


def test_a_restart_resumes_with_the_same_cards_stacks_and_turn_on_a_fresh_clock(night):
    night.start(ann=500, bo=500, cy=500).act("cy", "raise", 40)
    before = night.do("ann", "look")
    night.wait(50_000)
    night.restart()
    after = night.do("ann", "look")
    assert after["snapshot"].pop("seq") > before["snapshot"].pop("seq") and after == before
    assert night.ask("cy", "act", turn=1, action="raise", amount=40) == {"ok": True}
    assert night.snapshot["hand"]["pot"] == 55


def test_the_shoe_and_the_button_outlast_a_restart(night):
    night.start(on_top("A9T7 2345"), {"game": "blackjack"}, ann=500).act("ann", "bet", 10)
    night.to_end().restart()
    night.shuffle = None
    night.act("ann", "bet", 10)
    assert night.to_turn().snapshot["hand"]["players"][0]["hands"][0]["cards"] == ["2c", "4c"]


def test_a_finished_hand_is_stored_as_its_result_and_paid_once(night):
    night.start(stacked("AsAd 7c2h", "Kc9d4s3hJd"), ann=500, bo=500).play_out()
    night.do("ann", "show", hand=1)
    night.restart()
    night.to_turn()
    ((record,),) = sql(night, "SELECT record FROM hands")
    record = json.loads(record)
    assert [(p["name"], p["won"], p["private"]["cards"]) for p in record["players"]] == [
        ("bo", 5, ["As", "Ad"]),
        ("ann", -5, ["7c", "2h"]),
    ]
    assert record["public"]["log"][-1]["kind"] == "show"
    assert [player["net"] for player in night.ledger()["players"]] == [5, -5]


def test_a_hand_that_the_rules_no_longer_reproduce_is_void(night):
    night.start(ann=500, bo=500).act("ann", "raise", 40)
    sql(night, """UPDATE tables SET state = replace(state, '"raise",40', '"raise",50')""")
    night.restart()
    assert "void" in night.snapshot["notice"]
    assert [seat["stack"] for seat in night.snapshot["seats"]] == [500, 500]
    assert night.to_turn().snapshot["hand_number"] == 2


@pytest.mark.parametrize("broken", ["apply", "advance", "public", "result", "default"])
def test_a_fault_in_one_tables_rules_voids_that_hand_only(night, monkeypatch, broken):
    night.start(options={"time_bank": 0}, ann=500, bo=500).open("other", game="blackjack", clock=0)
    night.join("cy", table="other")
    night.act("ann", "raise", 40)
    with monkeypatch.context() as patch:
        patch.setattr(PokerHand, broken, (lambda self: {1: 50, 2: 0}) if broken == "result" else None)
        night.until(lambda snapshot: snapshot["notice"])
    assert [seat["stack"] for seat in night.snapshot["seats"]] == [500, 500]
    turn = night.do("cy", "look", table="other")["snapshot"]["turns"][0]
    night.do("cy", "act", table="other", turn=turn["turn"], action="bet", amount=10)
    assert night.play_out().snapshot["notice"] == ""


def test_a_table_reopened_under_the_same_name_reuses_no_number(night):
    night.start(ann=500, bo=500).act("ann", "fold")
    night.host("close")
    night.restart()
    night.start(ann=500, bo=500)
    assert night.turn("ann")["turn"] > 1 and night.play_out().snapshot["hand_number"] == 2
    assert sql(night, "SELECT number FROM hands") == [(1,), (2,)]


def test_a_new_night_starts_after_six_quiet_hours(night):
    night.start(ann=500, bo=500).play_out()
    night.wall += 5 * 3600
    night.do("ann", "buy", amount=1)
    night.wall += 7 * 3600
    night.to_turn().act("bo", "raise", 20)
    ledger = night.play_out().ledger()
    assert ledger["tonight"]["payments"] == [{"from": "ann", "to": "bo", "chips": 10}]
    assert [(each["name"], each["bought"], each["net"]) for each in ledger["players"]] == [
        ("bo", 500, 15),
        ("ann", 501, -15),
    ]


@given(st.lists(st.integers(-1000, 1000), max_size=12))
def test_payments_make_everyone_even_and_are_fewer_than_people(nets):
    balance = {str(name): net for name, net in enumerate(nets)} | {None: -sum(nets)}
    made = payments(balance)
    for payment in made:
        balance[payment["from"]] += payment["chips"]
        balance[payment["to"]] -= payment["chips"]
    assert not any(balance.values()) and len(made) <= len(nets)


def test_equal_debts_pair_off():
    assert len(payments({"a": -7, "b": -5, "c": -3, "d": 10, "e": 5})) == 3


def test_payments_for_a_full_room_pair_off_where_they_can():
    nets = {
        f"{side}{chips}": sign * chips for chips in range(1, 5001) for side, sign in (("w", 1), ("l", -1))
    }
    assert [(each["from"][1:], each["to"][1:]) for each in payments(nets)] == [
        (str(chips), str(chips)) for chips in range(5000, 0, -1)
    ]


def test_starting_reads_no_history(night):
    night.start(ann=500, bo=500).play_out()
    statements = []
    night.store._db.set_trace_callback(statements.append)
    night.store.load(Room(HOST, night.shuffle, False, {}), night.now)
    assert statements and not any(
        f"FROM {grows}" in each for each in statements for grows in ("hands", "ledger")
    )


def test_a_later_schema_step_is_applied_whole_or_not_at_all(night, monkeypatch):
    night.start(ann=500, bo=500)
    released, step = migrations.STEPS, "ALTER TABLE players ADD COLUMN motto TEXT"
    monkeypatch.setattr(migrations, "STEPS", [*released, (step, "not sql")])
    with pytest.raises(StoreFailed):
        night.restart()
    monkeypatch.setattr(migrations, "STEPS", [*released, (step,)])
    with closing(Store(night.path, reading=True)) as reader:
        assert len(reader.ledger()["players"]) == 2
    assert sql(night, "PRAGMA user_version") == [(len(released),)]
    night.restart()
    assert sql(night, "PRAGMA user_version") == [(len(released) + 1,)] and night.to_act == ["ann"]


def overwrite(path, start, junk):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(junk)


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda night: sql(night, "PRAGMA user_version = 99"), "newer holecard"),
        (lambda night: sql(night, "PRAGMA application_id = 7"), "not a holecard room"),
        (lambda night: sql(night, "UPDATE tables SET state = '{'"), "damaged"),
        (lambda night: overwrite(night.path, 0, b"junk" * 50), "damaged"),
        (lambda night: overwrite(night.path, 4096, b"junk" * 5000), "damaged"),
        (lambda night: os.truncate(night.path, 6000), "damaged"),
        (lambda night: os.truncate(night.path, 0), "is empty"),
        (lambda night: os.truncate(night.path, 1), "is empty"),
    ],
)
def test_a_bad_database_is_explained_and_left_alone(night, harm, words):
    night.start(ann=500, bo=500).store.close()
    harm(night)
    before = night.path.read_bytes()
    with pytest.raises(StoreFailed, match=words):
        night.restart()
    night.store.close()
    assert night.path.read_bytes() == before


@contextmanager
def as_an_ordinary_user():
    """Root may write to anything."""
    me = os.geteuid()
    os.seteuid(me or 65534)
    try:
        yield
    finally:
        os.seteuid(me)


def test_a_read_only_database_is_explained():
    with as_an_ordinary_user():
        folder = Path(tempfile.mkdtemp())
        try:
            with Night(folder) as night:
                night.path.chmod(0o400)
                with pytest.raises(StoreFailed, match="read-only"):
                    night.restart()
        finally:
            shutil.rmtree(folder)


@pytest.mark.parametrize("kept", [[""], ["", "-wal"], ["", "-wal", "-shm"]], ids=str)
def test_a_read_only_backup_is_read_whole_and_left_as_it_is(kept):
    """One file is a stopped room. With the others, it was copied after a crash."""
    with as_an_ordinary_user(), tempfile.TemporaryDirectory() as live, tempfile.TemporaryDirectory() as copy:
        with Night(Path(live)) as night:
            night.start(ann=500, bo=500).play_out()
            if kept == [""]:
                night.store.close()
            for suffix in kept:
                Path(shutil.copy(f"{night.path}{suffix}", copy)).chmod(0o400)
        backup = RoomFolder(Path(copy))
        backup.path.chmod(0o500)
        with closing(Store(backup.database, reading=True)) as store:
            assert [each["net"] for each in store.ledger()["players"]] == [5, -5]
        assert len(list(HistoryReader.of_member(backup, "ann").hands({}))) == 1
        assert len(os.listdir(copy)) == len(kept)


@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_nothing_is_acknowledged_once_the_database_is_deleted(night, suffix):
    night.start(ann=500, bo=500)
    os.remove(f"{night.path}{suffix}")
    with pytest.raises(StoreFailed, match="deleted, moved or replaced"):
        night.act("ann", "call")


def test_a_new_room_takes_nothing_from_a_deleted_one(night, tmp_path):
    night.start(ann=500, bo=500).play_out()
    (tmp_path / "next").mkdir()
    shutil.copy(f"{night.path}-wal", tmp_path / "next")
    with Night(tmp_path / "next") as fresh:
        assert not fresh.room.tables and fresh.ledger()["players"] == []


def test_every_commit_is_flushed_from_the_drives_cache(tmp_path):
    with closing(Store(tmp_path / "room.sqlite")) as store:
        settings = [store._db.execute(f"PRAGMA {each}").fetchone() for each in ("synchronous", "fullfsync")]
    assert settings == [(2,), (1,)]


@pytest.mark.parametrize(
    ("broken", "counted"),
    [((Holdem, "measure"), 1), ((index, "tally_of"), 3)],
    ids=["measuring", "counting"],
)
def test_a_fault_in_the_statistics_stops_neither_play_nor_a_restart(
    night, monkeypatch, caplog, broken, counted
):
    with monkeypatch.context() as patch:
        patch.setattr(*broken, None)
        night.start(ann=500, bo=500).play_out().restart()
        night.to_turn().play_out()
    night.to_turn().play_out()
    assert "TypeError" in caplog.text and history_of(night).count({})["count"] == 3
    assert [each["hands"] for each in history_of(night).stats({})] == [counted] * 2


def test_a_forced_action_is_marked_through_a_restart_and_in_the_history(night):
    night.start(options={"time_bank": 0}, ann=500, bo=500, cy=500, di=500)
    night.step()
    night.restart()
    night.do("di", "leave")
    night.act("ann", "fold")
    night.to_end()
    [seen] = history_of(night).hands({})
    folds = [(line["seat"], line.get("forced")) for line in seen["hand"]["log"] if line["kind"] == "fold"]
    assert folds == [(3, "clock"), (4, "away"), (1, None)]
