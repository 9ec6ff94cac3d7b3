import sqlite3
from contextlib import closing

import pytest

from table.protocol.codec import encode
from table.protocol.identity import rejoin_token
from tests.support.evening import history_of
from tests.support.night import HOST, token_of


@pytest.fixture
def room(night):
    return night.start(Ann=500, Bo=500, Cy=500)


def write(night, writer, about, text, **fields):
    return night.ask(writer, "note", about=about, text=text, **fields)


def notes(night, writer):
    return night.do(writer, "notes")["notes"]


def test_a_note_is_written_changed_and_deleted_and_survives_a_restart(room):
    write(room, "Ann", "bo", "calls too much"), write(room, "Ann", "Cy", "tight")
    write(room, "Ann", "Bo", " bluffs\n\x1b[2Jrivers ")
    room.restart()
    assert notes(room, "Ann") == {"Bo": "bluffs [2Jrivers", "Cy": "tight"}
    write(room, "Ann", "Cy", " ")
    room.restart()
    assert list(notes(room, "Ann")) == ["Bo"]


def test_a_late_copy_of_a_request_undoes_no_later_edit(room):
    for text, id in (("first", "1"), ("second", "2"), ("first", "1")):
        assert write(room, "Ann", "Bo", text, id=id)["ok"]
    assert notes(room, "Ann") == {"Bo": "second"}


def test_nobody_else_hears_of_it(room, caplog):
    published = len(room.published)
    write(room, "Ann", "Bo", "a-secret-read", id="1"), room.do("Ann", "notes", id="2")
    assert len(room.published) == published
    room.play_out("call")
    told = [room.published, list(history_of(room, "Ann").hands({})), room.send(op="members", host=HOST)]
    told += [room.ask("Bo", "notes", writer="Ann"), room.send(op="notes", host=HOST), caplog.text]
    assert b"a-secret-read" not in encode(told)
    with closing(sqlite3.connect(room.path)) as db:
        assert [line.split()[2] for line in db.iterdump() if "a-secret-read" in line] == ['"notes"']


def test_another_device_has_them(room):
    write(room, "Ann", "Bo", "limps")
    room.about_member("code", "Ann", code="ab2c.de3f")
    room.play_out("fold").wait(10_000)
    assert room.send(op="notes", token=rejoin_token(HOST, "ab2c.de3f"))["notes"] == {"Bo": "limps"}


def test_notes_follow_both_names_and_whoever_takes_an_old_one_gets_none(room):
    write(room, "Ann", "Bo", "limps"), write(room, "Bo", "Ann", "steals")
    room.about_member("rename", "Ann", "Anna")
    room.send(op="hello", name="Ann", token=token_of("newcomer"))
    assert [notes(room, each) for each in ("Ann", "Bo", "newcomer")] == [
        {"Bo": "limps"},
        {"Anna": "steals"},
        {},
    ]


def test_a_merge_keeps_the_words_of_both(night):
    for name in ("Ann", "Ann 2", "Bo", "Cy"):
        night.send(op="hello", name=name, token=token_of(name))
    for writer, about, text in (
        ("Ann", "Bo", "limps"), ("Ann 2", "Bo", "tilts"), ("Ann 2", "Cy", "tight"), ("Ann", "Ann 2", "me?"),
        ("Bo", "Ann", "steals"), ("Bo", "Ann 2", "bluffs"), ("Cy", "Ann", "same"), ("Cy", "Ann 2", "same"),
    ):  # fmt: skip
        assert write(night, writer, about, text)["ok"]
    night.about_member("merge", "Ann 2", "Ann")
    assert notes(night, "Ann") == notes(night, "Ann 2") == {"Bo": "limps / tilts", "Cy": "tight"}
    assert (notes(night, "Bo"), notes(night, "Cy")) == ({"Ann": "steals / bluffs"}, {"Ann": "same"})


@pytest.mark.parametrize(
    ("about", "text", "code"),
    [("Zed", "who?", "bad_name"), ("ann", "me", "bad_name"), ("Bo", "x" * 201, "bad_field"),
     ("Bo", "\ufb2c" * 100, "bad_field"), ("Bo", None, "bad_field")],
)  # fmt: skip
def test_a_bad_note_is_refused_and_the_old_one_stays(room, about, text, code):
    write(room, "Ann", "Bo", "x" * 200)
    assert write(room, "Ann", about, text)["code"] == code and notes(room, "Ann") == {"Bo": "x" * 200}


def test_at_the_limit_a_note_can_still_be_changed_or_deleted(room, monkeypatch):
    monkeypatch.setattr("table.room.requests.notes.MOST_NOTES", 1)
    write(room, "Ann", "Bo", "limps")
    assert "Delete one first" in write(room, "Ann", "Cy", "tight")["error"]
    assert all(write(room, "Ann", *note)["ok"] for note in (("Bo", "tilts"), ("Bo", ""), ("Cy", "tight")))
