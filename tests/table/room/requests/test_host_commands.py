import pytest

from table.room import members
from table.room.requests.presence import watch_table
from tests.support.night import HOST, token_of
from tui.words.commands import read_command


def hello(night, *names):
    for name in names:
        night.send(op="hello", name=name, token=token_of(name))


def watch(night, name):
    watch_table(night.room, "main", f"random-{name}/{token_of(name)}", True, night.now)
    night.publish()


def test_a_pause_stops_the_clock_and_outlasts_a_restart(night):
    night.start(ann=500, bo=500).wait(20_000)
    night.host("pause")
    night.restart()
    night.wait(10**7)
    assert night.snapshot["paused"] and night.ask("ann", "act", turn=1, action="call")["code"] == "paused"
    night.host("resume")
    assert (night.turn("ann")["turn"], night.turn("ann")["ms_left"]) == (1, 30_000)


def test_new_blinds_and_clock_wait_for_the_next_hand(night):
    night.start(ann=500, bo=500)
    assert night.host("blinds 10/20")["ok"] and night.host("CLOCK 5")["ok"]
    night.restart()
    night.act("ann", "call")
    assert (night.snapshot["stakes"], night.turn("bo")["ms_total"]) == ("5/10", 30_000)
    night.play_out().to_turn()
    assert (night.snapshot["stakes"], night.snapshot["hand"]["pot"], night.turn("bo")["ms_total"]) == (
        "10/20",
        30,
        5000,
    )


def test_bots_are_added_and_removed_for_good(night):
    night.open(bots=["tag"])
    assert night.host("bot add tag")["name"] == "tag 2"
    night.host("bot remove tag")
    night.restart()
    night.room.arrange("main", night.room.settings_for("main", {}), night.now)
    assert {seat.name for seat in night.dealer.house_seats} == {"tag 2"}


def test_a_kick_cashes_out_and_a_ban_keeps_out(night):
    night.open().join("ann")
    night.host("kick ANN")
    assert night.ledger()["players"][0]["on_table"] == 0 and night.join("ann")["ok"]
    night.host("ban ann")
    night.restart()
    assert night.seat("ann") is None and night.ask("ann", "join")["code"] == "banned"
    night.host("unban ann")
    assert night.join("ann")["ok"]


def test_a_muted_player_plays_but_cannot_chat(night):
    night.start(ann=500, bo=500).host("mute ann")
    assert night.ask("ann", "chat", text="hi")["code"] == "muted" and night.act("ann", "call")
    night.host("unmute ann")
    assert night.ask("ann", "chat", text="hi")["ok"]


@pytest.mark.parametrize("command", ["blinds 0/10", "clock 9999", "kick zed", "bot remove ann", "start"])
def test_a_bad_command_is_refused_and_changes_nothing(night, command):
    before = night.start(ann=500, bo=500).snapshot
    assert night.host(command)["code"] in ("bad_command", "bad_option") and night.snapshot == before


@pytest.mark.parametrize(
    "command", ["pause", {}, {"kind": "dance"}, {"kind": "kick"}, {"kind": "clock", "seconds": "5"}]
)
def test_a_command_must_have_its_declared_shape(night, command):
    assert night.open().send(op="command", host=HOST, table="main", command=command)["code"] == "bad_field"


def test_a_creator_runs_only_their_own_tables_and_cannot_run_code(night):
    hello(night.open(), "ann", "bo")
    assert night.ask("ann", "open", table="x", options={"bots": ["/tmp/evil.py"]})["code"] == "bad_bot"
    assert [night.ask("ann", "open", table=name, options={}).get("code") for name in "abcd"] == [None] * 3 + [
        "room_full"
    ]
    assert (
        night.ask("ann", "command", table="a", command=read_command("bot add /tmp/evil.py"))["code"]
        == "bad_bot"
    )
    assert night.ask("ann", "command", table="a", command=read_command("pause"))["ok"]
    for name, table in [("bo", "a"), ("ann", "main")]:
        assert night.ask(name, "command", table=table, command=read_command("close"))["code"] == "not_host"


def test_a_private_table_tells_strangers_nothing(night):
    hello(night.open(code="Sesame", bots=["tag", "lag"]), "ann", "bo")
    (listed,) = night.send(op="status")["tables"]
    assert (listed["private"], listed["topic"], listed["players"], listed["seated"]) == (True, None, [], 2)
    assert {
        night.ask("ann", op, text="hi")["code"] for op in ("enter", "look", "join", "chat", "whispers")
    } == {"private"}
    topic = night.do("ann", "enter", code="sesame")["topic"]
    night.restart()
    assert night.do("bo", "enter", host=HOST)["topic"] == night.do("ann", "enter")["topic"] == topic
    night.host("ban ann")
    assert (
        night.do("bo", "enter")["topic"] != topic
        and night.ask("ann", "enter", code="sesame")["code"] == "banned"
    )


def test_guessing_a_tables_code_is_slowed(night):
    hello(night.open(code="sesame"), "ann")
    assert [night.ask("ann", "enter", code="x")["code"] for _ in range(11)] == ["private"] * 10 + ["too_fast"]


def test_one_players_wrong_codes_lock_out_nobody_else(night):
    hello(night.open(code="sesame"), "ann", "bo")
    for _ in range(200):
        night.ask("ann", "enter", code="x")
    assert night.ask("bo", "enter", code="sesam")["code"] == "private"
    assert night.ask("bo", "enter", code="sesame")["ok"]


def test_many_names_buy_few_guesses(night):
    guessers = [f"guesser {number}" for number in range(200)]
    hello(night.open(code="sesame"), *guessers)
    answers = [night.ask(name, "enter", code="x")["code"] for name in guessers for _ in range(10)]
    assert answers.count("private") == 60


def test_those_who_keep_guessing_do_not_lock_out_a_friend_who_mistypes(night):
    guessers = [f"guesser {number}" for number in range(8)]
    hello(night.open(code="sesame"), "bo", *guessers)
    for _ in range(120):
        night.wait(1000)
        answers = [night.ask(name, "enter", code="x")["code"] for name in guessers]
    assert "too_fast" in answers and night.ask("bo", "enter", code="sesam")["code"] == "private"
    assert night.ask("bo", "enter", code="sesame")["ok"]


def test_right_codes_are_never_slowed(night):
    friends = [f"friend {number}" for number in range(100)]
    hello(night.open(code="sesame"), *friends)
    assert all(night.ask(name, "enter", code="sesame")["ok"] for name in friends)


@pytest.mark.parametrize("command", ["kick ann", "ban ann"])
def test_removing_the_last_person_closes_a_temporary_table(night, command):
    hello(night, "ann")
    night.do("ann", "open", options={"bots": ["tag", "lag"]})
    night.join("ann")
    night.to_turn().host(command)
    night.wait(0)
    assert not night.room.tables and not any(each["on_table"] for each in night.ledger()["players"])


def test_a_temporary_table_that_nobody_comes_to_closes_after_a_minute(night):
    hello(night, "ann")
    night.do("ann", "open", options={"bots": ["tag", "lag"]})
    night.restart()
    night.wait(59_000)
    assert night.room.tables
    night.wait(60_000)
    assert not night.room.tables


def test_a_bot_that_gets_no_seat_claims_no_name(night):
    night.start(options={"seats": 2}, ann=500, bo=500)
    assert night.host("bot add rock")["code"] == "table_full"
    assert night.send(op="hello", name="rock", token=token_of("rock"))["ok"]


def test_a_table_whose_bots_pass_the_name_limit_is_not_opened(night, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 1)
    assert (
        night.send(op="open", host=HOST, table="x", options={"bots": ["tag", "lag"]})["code"] == "room_full"
    )
    assert not night.room.tables and night.ledger()["players"] == []
    assert night.send(op="hello", name="lag", token=token_of("lag"))["ok"]


def test_a_table_that_the_hosts_config_takes_over_is_no_longer_its_creators(night):
    hello(night, "ann", "bo")
    night.do("ann", "open", options={})
    night.do("ann", "command", command=read_command("ban bo"))
    night.open("main").join("bo")
    assert night.ask("ann", "command", command=read_command("close"))["code"] == "not_host"


def test_an_acpc_program_is_sent_to_matches(night):
    assert "only in a match or a league" in night.open().host("bot add acpc:python player.py")["error"]


@pytest.mark.parametrize("heard", [True, False])
def test_spectators_are_listed_and_their_chat_can_be_kept_from_players(night, heard):
    hello(night.start(options={"spectator_chat": heard}, ann=500, bo=500), "cy")
    assert night.ask("cy", "chat", text="he has aces")["code"] == "not_seated"
    watch(night, "cy")
    night.do("cy", "chat", text="he has aces")
    assert night.snapshot["spectators"] == ["cy"] and ("he has aces" in repr(night.published)) == heard
    assert night.do("ann", "whispers")["chat"] == [] and len(night.do("cy", "whispers")["chat"]) == (
        not heard
    )
