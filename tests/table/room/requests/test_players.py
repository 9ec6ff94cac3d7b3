import msgpack
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from table.protocol.codec import REQUESTS
from table.protocol.requests import Sender
from table.room import members, room
from table.room.saved.tables import save_table
from table.text import name_key, plain
from table.validation import fields_of
from tests.support.holdem import stacked
from tests.support.night import HOST, Night, token_of
from tui.words.commands import read_command


@pytest.mark.parametrize(
    ("name", "fields", "code"),
    [
        ("ann", {"action": "check"}, "illegal_action"),
        ("ann", {"action": "raise", "amount": 19}, "bad_amount"),
        ("ann", {"action": "raise"}, "bad_amount"),
        ("ann", {"action": "call", "amount": 4}, "bad_amount"),
        ("ann", {"action": "raise", "amount": 20.0}, "bad_field"),
        ("ann", {"action": "raise", "amount": True}, "bad_field"),
        ("ann", {"action": "raise", "amount": -20}, "bad_field"),
        ("ann", {"action": "raise", "amount": 2**63}, "bad_field"),
        ("ann", {"action": "call", "turn": 0}, "stale"),
        ("ann", {"action": "call", "table": "other"}, "no_table"),
        ("ann", {"action": "call", "v": 2}, "bad_version"),
        ("bo", {"action": "fold"}, "not_your_turn"),
        ("bo", {"action": "fold", "seat": 1, "name": "ann"}, "not_your_turn"),
        ("cy", {"action": "fold"}, "not_seated"),
        ("stranger", {"action": "fold"}, "bad_token"),
    ],
)
def test_a_bad_action_is_refused_by_name_and_changes_nothing(night, name, fields, code):
    night.start(ann=500, bo=500).send(op="hello", name="cy", token=token_of("cy"))
    before, published = repr(save_table(night.room.tables["main"])), len(night.published)
    reply = night.send(**{"op": "act", "token": token_of(name), "table": "main", "turn": 1, **fields})
    assert (reply["ok"], reply["code"]) == (False, code) and reply["error"].endswith(".")
    assert (repr(save_table(night.room.tables["main"])), len(night.published)) == (before, published)


def test_a_repeated_action_gets_the_first_answer_and_is_applied_once(night):
    night.start(ann=500, bo=500).act("ann", "raise", 20)
    night.act("bo", "raise", 40)
    assert night.ask("ann", "act", turn=1, action="raise", amount=20) == {"ok": True}
    assert night.ask("ann", "act", turn=1, action="call")["code"] == "stale"
    assert night.snapshot["hand"]["pot"] == 60


def test_a_repeated_purchase_is_made_once(night):
    night.open().join("ann")
    for request_id in ("a", "a", "b"):
        night.do("ann", "buy", amount=100, id=request_id)
    assert night.seat("ann")["stack"] == 1200


def test_only_the_host_opens_and_closes_tables(night):
    night.open().join("ann")
    assert (
        night.send(op="command", host=token_of("ann"), table="main", command=read_command("close"))["code"]
        == "not_host"
    )
    assert (
        night.send(op="open", host=token_of("ann"), table="x", options={"bots": ["a.py"]})["code"]
        == "not_host"
    )
    assert night.send(op="open", host=HOST, table="main", options={})["code"] == "table_exists"


def test_swapping_unseen_cards_changes_nothing_that_others_are_told(tmp_path):
    def everything_told(folder, holes, board):
        folder.mkdir()
        with Night(folder) as night:
            night.start(stacked(holes, board), ann=500, bo=500, cy=500)
            replies = [
                night.ask("cy", "look", seat=1),
                night.ask("cy", "look", hand=1),
                night.send(op="status"),
            ]
            night.act("cy", "call")
            night.act("ann", "fold")
            night.act("bo", "check")
            replies += [night.ask("cy", "act", turn=0, action="x"), night.ask("cy", "show", hand=1)]
            night.act("bo", "bet", 10)
            night.act("cy", "fold")
            return night.to_end().published, replies, night.ledger()

    first = everything_told(tmp_path / "a", "AsAd KsKd QsQd", "2c7h9c3h4d")
    assert first == everything_told(tmp_path / "b", "3c8d 5h6h QsQd", "2c7h9cAhKc")
    assert first[1][0]["private"] == {"cards": ["Qs", "Qd"]}


def test_whoever_takes_a_seat_next_cannot_see_its_old_cards(night):
    night.start(ann=500, bo=500, cy=500).do("cy", "leave")
    night.play_out().to_turn()
    assert night.join("di")["seat"] == 3
    assert night.do("di", "look", hand=1)["private"] is None


@pytest.mark.parametrize("token", [token_of("ann"), None])
def test_questions_about_the_history_count_towards_the_limit(night, token):
    night.open().join("ann")
    answers = [night.send(op="count", which={}, token=token).get("code") for _ in range(510)]
    assert answers[0] is None and answers[-1] == "too_fast"


def test_chat_is_stripped_of_escape_codes_and_limited(night):
    night.open().join("ann")
    night.do("ann", "chat", text="\x1b[2Jhi\x07\u202e\nthere")
    assert night.snapshot["chat"] == [{"name": "ann", "text": "[2Jhi there", "number": 1}]
    assert night.ask("ann", "chat", text="x" * 201)["code"] == "bad_field"
    assert [night.ask("ann", "chat", text="x").get("code") for _ in range(5)] == [None] * 4 + ["too_fast"]


def test_a_flood_is_refused_without_troubling_anyone_else(night):
    night.start(ann=500, bo=500)
    assert [night.ask("bo", "look", hand=1)["ok"] for _ in range(600)].count(False) > 90
    night.act("ann", "call")
    night.wait(1000)
    night.act("bo", "check")


def test_tables_and_names_are_limited(night, monkeypatch):
    monkeypatch.setattr(room, "MOST_TABLES", 1)
    monkeypatch.setattr(members, "MOST_MEMBERS", 1)
    night.open().join("ann")
    assert night.send(op="open", host=HOST, table="more", options={})["code"] == "room_full"
    assert night.send(op="hello", name="bo", token=token_of("bo"))["code"] == "room_full"


scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**64 - 1),
    st.integers(0, 600),
    st.floats(),
    st.text(),
    st.binary(),
    st.builds(msgpack.ExtType, st.integers(0, 127), st.binary()),
    st.sampled_from(["call", "raise", "bet", "holdem", "blinds", "clock", "ban"]),
)
option_keys = st.sampled_from(
    ["game", "bots", "seats", "big_blind", "clock", "decks", "penetration", "x", "kind", "name", "player"]
)
values = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(option_keys, inner), max_leaves=4
)
FIELD_NAMES = sorted({key for kind in REQUESTS.values() for key in fields_of(kind)} | {"v", *Sender._fields})


@settings(max_examples=250, suppress_health_check=list(HealthCheck))
@given(
    op=st.sampled_from(sorted(REQUESTS)),
    fields=st.dictionaries(st.sampled_from(FIELD_NAMES), values, max_size=3),
)
def test_any_request_is_answered_and_never_faults_the_dealer(night, op, fields):
    if "main" not in night.room.tables:
        night.start(ann=500, bo=500)
    base = {"token": token_of("ann"), "host": HOST, "table": "new" if op == "open" else "main", "options": {}}
    base |= {"turn": 1, "hand": 1, "action": "call", "name": "ann", "text": "hi", "which": {}}
    base["command"] = {"kind": "mute", "name": "ann"}
    reply = night.send(**{**base, **fields, "op": op})
    assert reply["ok"] or (reply["code"] != "dealer_fault" and reply["error"] == plain(reply["error"]))
    if "new" in night.room.tables:
        night.host("close", "new")


@given(st.text())
def test_cleaning_text_twice_changes_nothing(text):
    assert plain(text).isprintable()
    assert name_key(plain(text)) == name_key(text)
