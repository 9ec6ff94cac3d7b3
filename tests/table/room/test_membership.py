"""Renaming, merging, banning and trusting members, and letting one back in."""

import pytest

from table.histories.export import export
from table.histories.reader import HistoryReader
from table.protocol.identity import rejoin_token
from table.storage.folder import RoomFolder
from tests.support.evening import history_of, play, play_carelessly
from tests.support.holdem import stacked
from tests.support.night import HOST, token_of

CODE, STRANGER = "ab2c.de3f", token_of("a new laptop")


def whose(night, token):
    return night.send(op="hello", token=token).get("name")


def stats(night, viewer=None, **which):
    return {each.pop("name"): each for each in history_of(night, viewer).stats(which)}


def index_again(night):
    night.store._db.executescript("DELETE FROM summaries; DELETE FROM results; DELETE FROM totals")
    night.restart()


@pytest.fixture
def in_a_hand(night):
    return night.start(stacked("7c2d AsAd", "KhQd9s4c3h"), Ann=500, Bo=500)


def test_a_player_is_renamed_in_the_middle_of_a_hand_and_plays_on(in_a_hand):
    night = in_a_hand
    assert night.about_member("rename", "ann", "Anna")["other"] == "Anna"
    night.restart()
    assert night.to_act == ["Anna"] and night.do("Ann", "look")["private"] == {"cards": ["As", "Ad"]}
    assert night.send(op="hello", name="Ann", token=token_of("Ann")) == {"ok": True, "name": "Anna"}
    night.do("Ann", "act", turn=night.turn("Anna")["turn"], action="fold")
    night.to_end()
    assert set(stats(night)) == {each["name"] for each in night.night()["players"]} == {"Anna", "Bo"}
    assert "Ann is now called Anna" in night.news()


def test_a_new_name_neither_skips_the_big_blind_nor_pays_it_twice(night):
    night.start(Ann=500, Bo=500, Cy=500).play_out("fold")
    night.about_member("rename", "Bo", "Bob")
    hand = night.to_turn().snapshot["hand"]
    assert (hand["small_blind"], hand["big_blind"]) == (2, 3)


@pytest.mark.parametrize("reindexed", [False, True])
def test_whoever_takes_an_old_name_gets_none_of_its_past(in_a_hand, reindexed):
    night = play(in_a_hand, "Ann fold")
    open_screen = HistoryReader(RoomFolder(night.path.parent), "Bo", token_of("Bo"))
    for old, new in (("Ann", "x"), ("Bo", "Ann"), ("x", "Bo")):
        night.about_member("rename", old, new)
    night.do("Bo", "show", hand=1)
    if reindexed:
        index_again(night)
    assert [hand["private"]["cards"] for hand in history_of(night, "Bo").hands({})] == [["As", "Ad"]]
    assert [hand["private"]["cards"] for hand in open_screen.hands({})] == [["7c", "2d"]]
    assert history_of(night).count({"cards": "72"})["count"] == 1
    assert stats(night)["Ann"]["net"] == night.night()["players"][0]["net"] == 5


def test_a_private_tables_hands_follow_the_name(night):
    night.open(code="sesame")
    for name in ("Ann", "Bo"):
        night.send(op="hello", name=name, token=token_of(name))
        night.do(name, "enter", code="sesame"), night.do(name, "join")
    play(night, "Ann fold").about_member("rename", "Ann", "Anna")
    night.send(op="hello", name="Ann", token=STRANGER)
    assert (len(stats(night, "Anna")), stats(night, "Ann")) == (2, {})
    assert history_of(night, "Ann").count({})["count"] == 0
    assert night.ask("Ann", "look")["ok"] and night.ask("", "look", token=STRANGER)["code"] == "private"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("Ann", "BO", "name_taken"), ("Ann", "\u0392o", "name_taken"), ("Ann", "house", "bad_name"),
     ("Cy", "Di", "bad_name"), ("tag", "Di", "bad_command"), ("Ann", "ANN", None)],
)  # fmt: skip
def test_a_new_name_must_be_free(in_a_hand, old, new, code):
    in_a_hand.host("bot add tag")
    assert in_a_hand.about_member("rename", old, new).get("code") == code


def test_a_merge_adds_up_the_history_the_statistics_and_the_books(night):
    play_carelessly(night.start(**{"phil": 300, "phil 2": 300, "Ann": 300}), 8)
    before = stats(night)
    night.about_member("merge", "phil 2", "phil")
    night.to_turn()
    for _ in ("as merged", "as indexed afresh"):
        after = stats(night)
        assert set(after) == {"phil", "Ann"} and after == stats(night, least_pot=0)
        for figure in ("hands", "net"):
            assert after["phil"][figure] == before["phil"][figure] + before["phil 2"][figure]
        assert history_of(night, "phil").count({"player": "phil"})["count"] == 8
        index_again(night)
    assert "phil (2)" in "".join(export(history_of(night, "phil"), {}, "phh"))
    assert {each["name"]: each["net"] for each in night.night()["players"]} == {
        name: each["net"] for name, each in after.items()
    }
    assert [seat["name"] for seat in night.snapshot["seats"]].count("phil") == 1
    assert whose(night, token_of("phil")) == whose(night, token_of("phil 2")) == "phil"


def test_a_merge_waits_for_the_hand_and_keeps_the_seat_that_is_in_use(in_a_hand):
    night = in_a_hand.connect("Ann").connect("Ann", False)
    assert night.about_member("merge", "Bo", "Ann")["after"] == ["main"]
    night.restart()
    assert night.do("Bo", "look")["private"] == {"cards": ["7c", "2d"]}
    night.wait(100_000)
    assert [(seat["seat"], seat["name"], seat["stack"]) for seat in night.snapshot["seats"]] == [
        (2, "Ann", 505)
    ]
    assert "The host will merge Bo into Ann after the hand" in night.news()


def test_rivals_in_a_tournament_are_not_merged(night):
    night.open(format="sit-and-go", seats=2)
    night.join("Ann"), night.join("Bo")
    assert "when it is over" in night.about_member("merge", "Bo", "Ann")["error"]


def test_a_new_code_is_announced_and_works_only_after_the_hand(in_a_hand):
    night, token = in_a_hand, rejoin_token(HOST, CODE)
    night.about_member("code", "Ann", code=CODE)
    night.restart()
    assert night.ask("", "look", token=token)["code"] == "bad_token" and "new rejoin code" in night.news()[-1]
    assert night.send(op="rejoin", token=STRANGER, name="Ann", code=CODE)["code"] == "too_soon"
    night.play_out().to_turn()
    assert night.send(op="rejoin", token=STRANGER, name="Bo", code=CODE)["code"] == "bad_code"
    assert night.send(op="rejoin", token=STRANGER, name="ann", code=CODE)["token"] == token
    assert (whose(night, STRANGER), whose(night, token_of("Ann"))) == (None, "Ann")
    assert night.send(op="rejoin", token=STRANGER, name="ann", code=CODE, keep_key=True)["token"] == STRANGER
    night.restart()
    assert whose(night, STRANGER) == "Ann"


def test_a_new_code_can_shut_out_the_old_keys(night):
    night.open().join("Ann")
    night.about_member("code", "Ann", code=CODE, revoke=True)
    assert (whose(night, token_of("Ann")), whose(night, rejoin_token(HOST, CODE))) == (None, "Ann")


def test_guessing_a_rejoin_code_is_slowed_down(in_a_hand):
    guesses = [
        in_a_hand.send(op="rejoin", token=STRANGER, name="Ann", code=f"aaaa.{n:04}") for n in range(12)
    ]
    assert [each["code"] for each in guesses] == ["bad_code"] * 10 + ["too_fast"] * 2


def test_the_owner_lets_the_right_caller_in_after_the_hand(in_a_hand):
    night, impostor = in_a_hand, token_of("an impostor")

    def knock(token):
        return night.send(op="knock", token=token, name="ann")

    number, other = knock(STRANGER)["number"], knock(impostor)["number"]
    assert night.snapshot["knocks"] == [{"name": "Ann", "number": number}, {"name": "Ann", "number": other}]
    assert "Add the number" in night.about_member("let_in", "Ann")["error"]
    night.about_member("turn_away", "Ann", number=other)
    night.about_member("let_in", "Ann")
    assert (knock(STRANGER)["state"], knock(impostor)["state"]) == ("after_the_hand", "turned_away")
    assert whose(night, STRANGER) is None and "lets Ann back in" in night.news()[-1]
    night.play_out().to_turn()
    assert knock(STRANGER)["state"] == "in" and whose(night, impostor) is None


def test_a_caller_who_has_gone_cannot_be_let_in(in_a_hand):
    in_a_hand.send(op="knock", token=STRANGER, name="Ann")
    in_a_hand.wait(6000)
    assert in_a_hand.snapshot["knocks"] == [] and "Nobody" in in_a_hand.about_member("let_in", "Ann")["error"]


def test_a_cohost_runs_the_night_but_hands_over_nobodys_cards(in_a_hand):
    night = in_a_hand
    night.send(op="knock", token=STRANGER, name="Ann")
    assert night.about_member("rename", "Ann", "Anna", by="Bo")["code"] == "not_host"
    night.about_member("cohost", "Bo")
    for kind, more in (("merge", {"other": "Bo"}), ("code", {"code": CODE}), ("let_in", {}), ("cohost", {})):
        assert "owner" in night.about_member(kind, "Ann", by="Bo", **more)["error"]
    night.restart()
    assert night.ask("Bo", "command", command={"kind": "add_bot", "name": "mine.py"})["code"] == "bad_bot"
    night.do("Bo", "command", command={"kind": "pause"})
    assert night.about_member("rename", "Ann", "Anna", by="Bo")["ok"] and night.snapshot["cohosts"] == ["Bo"]
    assert night.about_night("end_night", at_once=True, by="Bo")["ok"]
    assert night.ask("Bo", "command", command={"kind": "resume"})["code"] == "not_host"


def test_a_ban_from_the_room_cashes_out_and_shuts_every_door(in_a_hand):
    night = in_a_hand
    night.about_member("ban", "Ann")
    night.restart()
    night.wait(10_000)
    assert night.seat("Ann") is None and night.night()["players"][-1]["cashed"] == 495
    refused = [
        night.ask("Ann", "join"),
        night.send(op="hello", name="Ann", token=token_of("Ann")),
        night.send(op="welcome", token=token_of("Ann")),
        night.send(op="knock", token=STRANGER, name="Ann"),
    ]
    assert {each["code"] for each in refused} == {"banned"}
    night.about_member("unban", "Ann")
    assert night.join("Ann")["seat"] == 1


@pytest.mark.parametrize(("banned", "stays"), [("Bo 2", True), ("Bo", False)])
def test_after_a_merge_a_tables_ban_is_as_it_was_for_the_name_that_stays(night, banned, stays):
    night.open(wait_for_start=True).join("Bo"), night.join("Bo 2"), night.host(f"ban {banned}")
    night.about_member("merge", "Bo 2", "Bo")
    assert (night.seat("Bo") is not None, night.ask("Bo", "look")["ok"]) == (stays, stays)


def test_a_merge_never_undoes_a_ban_from_the_room(in_a_hand):
    night = in_a_hand
    night.about_member("merge", "Bo", "Ann"), night.about_member("ban", "Bo")
    night.wait(100_000)
    assert night.ask("Bo", "look")["code"] == "banned"
    assert "Lift the ban" in night.about_member("merge", "Bo", "Ann")["error"]


@pytest.mark.parametrize("merge_first", [False, True])
def test_a_ban_calls_off_a_merge_and_nothing_else_that_waits(in_a_hand, merge_first):
    night, orders = in_a_hand, [("code", "Ann"), ("merge", "Ann", "Bo")]
    for order in reversed(orders) if merge_first else orders:
        assert night.about_member(*order, code=CODE)["ok"]
    night.about_member("ban", "Bo")
    night.wait(100_000)
    assert whose(night, token_of("Ann")) == whose(night, rejoin_token(HOST, CODE)) == "Ann"


@pytest.mark.parametrize("name", ["Ann", "Bo"])
def test_keys_are_not_revoked_while_a_merge_waits(in_a_hand, name):
    in_a_hand.about_member("merge", "Ann", "Bo")
    assert "being merged" in in_a_hand.about_member("code", name, code=CODE, revoke=True)["error"]


@pytest.mark.parametrize("typed", [CODE, "AB2C DE3F", "ab2cde3f"])
def test_a_rejoin_code_never_becomes_a_name(night, typed):
    night.open().join("Ann"), night.about_member("code", "Ann", code=CODE)
    assert night.send(op="hello", name=typed, token=STRANGER)["code"] == "bad_name"
    assert night.send(op="hello", name="mary.jane", token=STRANGER)["ok"]


def test_a_cohost_cannot_ban_the_owner(in_a_hand):
    in_a_hand.do("Ann", "enter", host=HOST), in_a_hand.about_member("cohost", "Bo")
    in_a_hand.restart()
    assert "is a host too" in in_a_hand.about_member("ban", "Ann", by="Bo")["error"]


def test_a_handover_does_not_wait_for_a_pause_to_end(in_a_hand):
    night = play(in_a_hand, "Ann fold")
    night.host("pause")
    assert night.about_member("code", "Ann", code=CODE)["after"] == []
    assert whose(night, rejoin_token(HOST, CODE)) == "Ann"


def test_a_merge_of_players_at_two_busy_tables_waits_for_only_one_hand_at_each(in_a_hand):
    night = in_a_hand.open("side")
    for name in ("Bo 2", "Cy"):
        night.join(name, table="side")
    night.wait(5000)
    night.about_member("merge", "Bo 2", "Bo")
    night.play_out().wait(10_000)
    assert night.snapshot["hand"] is None
    night.wait(100_000)
    assert whose(night, token_of("Bo 2")) == "Bo" and night.snapshot["hand_number"] == 2


def test_a_revoked_key_no_longer_follows_a_private_table(night):
    night.open(code="sesame").send(op="hello", name="Ann", token=token_of("Ann"))
    topic = night.do("Ann", "enter", code="sesame")["topic"]
    night.do("Ann", "join"), night.connect("Ann").about_member("code", "Ann", code=CODE, revoke=True)
    assert night.room.tables["main"].topic != topic and night.seat("Ann")["connected"] is False
