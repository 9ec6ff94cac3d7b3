"""What the first release stored, said and offered. The files in the folders here must never change.

Each folder holds a room at the version of the schema that its name starts with.
"""

import json
from pathlib import Path

import pytest

import bots
import table
from table.protocol.codec import decode, encode
from table.room.publish import snapshot_of
from table.storage import migrations
from tests.support.evening import history_of
from tests.support.night import Night, token_of
from tests.support.processes import eventually
from tests.support.releases import includes, restore

HERE = Path(__file__).parent
V1, V2, TWO_NIGHTS = HERE / "v1", HERE / "v2", HERE / "v2-two-nights"


@pytest.fixture
def stored(tmp_path):
    with Night(restore(V1, tmp_path)) as night:
        yield night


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


def test_every_kind_of_table_opens_as_it_stood_and_plays_on(tmp_path):
    """Cash, blackjack, private, a sit-and-go and a guest's own, on the room's second night."""
    recorded = [json.loads(line) for line in (TWO_NIGHTS / "tables.jsonl").read_text().splitlines()]
    with Night(restore(TWO_NIGHTS, tmp_path)) as night:
        for then, each in zip(recorded, night.room.tables.values(), strict=True):
            assert includes(decode(encode(snapshot_of(each, night.now))), then["snapshot"]), each.name
            assert (each.hands.current and each.hands.current.private) == then["private"]
        assert night.ask("ed", "enter", table="back-room", code="sesame")["code"] == "banned"
        for lookalike in ("Ann", "\u0410nn"):
            assert night.send(op="hello", name=lookalike, token=token_of(lookalike))["name"] == lookalike
        night.wait(900_000)
        for then, each in zip(recorded, night.room.tables.values(), strict=True):
            assert each.hands.finished >= max(1, then["snapshot"]["hand_number"]) and not each.notice
        ledger = night.ledger()
        assert sum(each["net"] for each in ledger["players"]) + ledger["house_net"] == 0


@pytest.mark.parametrize(
    "room", [V2, TWO_NIGHTS, HERE / "v3", HERE / "v4", HERE / "v5", HERE / "v6"], ids=lambda room: room.name
)
def test_commands_print_what_they_printed(premises, room):
    restore(room, premises.scratch)
    for line in map(json.loads, (room / "answers.jsonl").read_text().splitlines()):
        printed = premises.run(*line["command"], "--room", premises.scratch, check=True).stdout
        assert includes(list(map(json.loads, printed.splitlines())), line["printed"]), line["command"]


def test_its_nights_are_in_the_books_with_their_totals(tmp_path):
    with Night(restore(TWO_NIGHTS, tmp_path)) as night:
        first, second = night.night(1), night.night(2)
        assert first["players"][0] == {"name": "Ann", "bought": 1500, "cashed": 0, "on_table": 0, "net": 87}
        assert sum(each["chips"] for each in first["payments"]) == 87 and first["entries"] == []
        assert second["house_net"] == 20 and "tag" not in [each["name"] for each in second["players"]]
        night.wait(900_000)
        assert night.night(2) == second and night.night()["id"] == 3
        assert (
            night.about_member("rename", "Ann", "Anna")["ok"]
            and night.night(1)["players"][0]["name"] == "Anna"
        )


@pytest.mark.parametrize("room", [V1, V2, TWO_NIGHTS, HERE / "v5"], ids=lambda room: room.name)
def test_a_tournament_that_was_left_running_finishes_under_one_id(tmp_path, room):
    with Night(restore(room, tmp_path)) as night:
        before = night.send(op="tournament", which="cup")
        night.host("resume", "cup")
        while (after := night.send(op="tournament", which=str(before["id"])))["state"] == "running":
            for each in night.room.floor.tables_of(night.room.tournaments["cup"]):
                for seat, turn in list(each.turns.open.items()):
                    legal = each.hands.current.offers[seat][0]
                    kind = next(kind for kind in ("all_in", "call", "check") if kind in legal)
                    each.act(each.seats[seat], turn.number, table.Action(kind, legal[kind][0]), night.now)
            night.dealer.tick(night.now)
            night.wait(1000)
        assert before["state"] == "running" and len(after["places"]) == before["entrants"]
        assert sum(each["prize"] for each in after["places"]) == before["pool"]
        assert {seen["tournament"]["id"] for seen in history_of(night).hands({"table": "cup"})} == {
            before["id"]
        }


def test_earlier_sit_and_gos_at_one_table_are_told_apart(night):
    for _ in range(2):
        night.open(format="sit-and-go", seats=2, starting_stack=100).join("ann"), night.join("bo")
        while night.snapshot["tournament"]["state"] == "running":
            night.play_out("call").wait(5000)
        night.host("close")
    played = [seen["tournament"]["id"] for seen in history_of(night).hands({})]
    night.store._db.execute("UPDATE hands SET record = json_remove(record, '$.tournament')")
    night.store_as_version(2)
    found = [seen["tournament"]["id"] for seen in history_of(night).hands({})]
    assert len(played) > 4 and len(set(found)) == len(set(zip(played, found, strict=True))) == 2


@pytest.mark.parametrize("room", [V2, HERE / "v4", HERE / "v5"], ids=lambda room: room.name)
def test_old_hands_get_the_figures_that_came_later(tmp_path, room):
    with Night(restore(room, tmp_path)) as night:
        players = [each for each in history_of(night).stats({}) if each["game"] == "holdem"]
    assert any(each["chances"]["steal"] for each in players) and any(each["showdown_net"] for each in players)
    assert all(
        sum(there["hands"] for there in each["by_position"].values()) == each["hands"] for each in players
    )


def test_its_notes_are_kept(tmp_path):
    with Night(restore(HERE / "v6", tmp_path)) as night:
        assert night.do("Ann", "notes")["notes"] == {"김민수": "calls [b]too[/b] much"}


def test_every_version_of_the_schema_has_a_stored_room():
    for version in range(1, len(migrations.STEPS) + 1):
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
    assert set(bots.__all__) >= {"Action", "BlackjackView", "Bot", "HoldemView", "equity", "match"}
