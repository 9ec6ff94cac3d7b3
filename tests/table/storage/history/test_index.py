import sqlite3
from contextlib import closing

import pytest

from table.server.dealer import Dealer
from tests.support.evening import history_of, play_carelessly


def everything_read(night):
    history = history_of(night, "Ann")
    return (
        history.count({})["count"],
        list(history.hands({})),
        history.stats({}),
        history.winnings({"player": "Bo"}),
    )


def indexed(night):
    with closing(sqlite3.connect(night.path)) as db:
        return db.execute("SELECT count(*) FROM summaries").fetchone()[0]


def test_a_hand_is_acknowledged_before_it_is_indexed(night):
    night.start(Ann=500, Bo=500).act("Ann", "fold")
    night.room.tick(night.room.due())
    night.dealer.commit()
    assert (night.snapshot["hand_over"], indexed(night)) == (True, 0)
    night.dealer.index()
    assert indexed(night) == 1


def test_readers_see_the_hands_that_a_kill_left_out_of_the_index(night, monkeypatch):
    play_carelessly(night.start(Ann=300, Bo=500, Cy=80), 6)
    with monkeypatch.context() as patch:
        patch.setattr(Dealer, "index", lambda dealer: None)
        play_carelessly(night, 7, seed=1)
    night.store.close()
    stored = night.path.read_bytes()
    behind = everything_read(night)
    assert (behind[0], indexed(night), night.path.read_bytes()) == (13, 6, stored)
    night.restart()
    assert indexed(night) == 13 and everything_read(night) == behind


def test_a_full_disk_while_indexing_is_one_line_in_the_log_and_play_goes_on(night, monkeypatch, caplog):
    def full(db, most):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("table.storage.store.index_new_hands", full)
        night.start(Ann=500, Bo=500).play_out("fold")
    assert "disk is full" in caplog.text and "Traceback" not in caplog.text and indexed(night) == 0
    night.to_turn().play_out("fold")
    assert indexed(night) == 2


@pytest.mark.parametrize("damaged", ['{"game": "hol', "{}", "7"])
def test_a_damaged_hand_that_was_never_indexed_hides_no_other(night, monkeypatch, caplog, damaged):
    with monkeypatch.context() as patch:
        patch.setattr(Dealer, "index", lambda dealer: None)
        play_carelessly(night.start(Ann=300, Bo=500), 3)
    with closing(sqlite3.connect(night.path)) as db, db:
        db.execute("UPDATE hands SET record = ? WHERE number = 2", (damaged,))
    behind = everything_read(night)
    assert [hand["number"] for hand in behind[1]] == [1, 3] and "is damaged" in caplog.text
    night.restart()
    assert indexed(night) == 3 and everything_read(night) == behind


def test_after_an_upgrade_play_goes_on_while_the_index_is_filled_again(night, monkeypatch):
    before = history_of(play_carelessly(night.start(Ann=300, Bo=300), 12)).stats({})
    night.store_as_version(2)
    monkeypatch.setattr("table.server.dealer.INDEXED_AT_ONCE", 5)
    night.restart()
    assert indexed(night) == 5 and history_of(night).stats({}) == before
    night.do("Ann", "chat", text="hello"), night.do("Bo", "chat", text="hello")
    assert indexed(night) == 12 and not night.dealer.is_index_behind
