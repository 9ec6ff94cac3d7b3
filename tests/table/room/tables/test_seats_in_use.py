"""Presence, changing seats, the waiting list, absence, and the host's say over buy-ins and dealing."""

import pytest

from table.room.requests.presence import watch_table
from tests.support.evening import play
from tests.support.night import token_of

MINUTE = 60_000


def hello(night, *names):
    for name in names:
        night.send(op="hello", name=name, token=token_of(name))
    return night


def seated(night):
    return [seat["name"] for seat in night.snapshot["seats"]]


def hands(night):
    return night.room.tables["main"].hands.finished


def test_the_feed_has_a_line_for_each_coming_and_going(night):
    night.start(Ann=500, Bo=500).connect("Bo").connect("Bo", False).connect("Bo")
    night.do("Ann", "buy", amount=200)
    for command in ("blinds 10/20", "ante 2", "ante bb 20", "kick Ann"):
        night.host(command)
    night.wait(10_000)
    assert night.news() == [
        "Ann sits down with 500",
        "Bo sits down with 500",
        "Bo lost connection",
        "Bo is back",
        "Ann buys 200",
        "The stakes are 10/20 from the next hand",
        "The stakes are 10/20 ante 2 from the next hand",
        "The stakes are 10/20 BB ante 20 from the next hand",
        "Ann is removed by the host",
        "Ann leaves with 695",
    ]


def test_old_news_leaves_the_snapshot(night):
    night.start(Ann=500, Bo=500)
    for _ in range(3):
        night.play_out().to_turn()
    assert night.snapshot["news"] == []


def test_someone_who_has_lost_their_connection_is_dealt_out_until_they_are_back(night):
    night.start(Ann=500, Bo=500, Cy=500).connect("Cy").play_out().connect("Cy", False).to_turn()
    assert [(seat["connected"], seat["dealt_in"]) for seat in night.snapshot["seats"]] == [
        (None, True), (None, True), (False, False)
    ]  # fmt: skip
    assert night.connect("Cy").play_out().to_turn().seat("Cy")["dealt_in"]


def test_a_client_that_reports_no_presence_can_take_over_a_lost_seat_and_is_never_cashed_out(night):
    night.start(options={"clock": 0}, Ann=500, Bo=500).connect("Ann").connect("Ann", False)
    night.do("Ann", "join")
    night.wait(60 * MINUTE)
    assert night.play_out().to_turn().seat("Ann")["dealt_in"]


@pytest.mark.parametrize("how", ["sat out", "disconnected"])
def test_someone_away_for_20_minutes_is_cashed_out(night, how):
    night.open().join("Ann")
    if how == "sat out":
        night.do("Ann", "sit_out")
    else:
        night.connect("Ann").connect("Ann", False)
    night.wait(20 * MINUTE - 1)
    assert seated(night) == ["Ann"]
    night.wait(1)
    assert night.news()[-2:] == ["Ann has been away too long", "Ann leaves with 1,000"]


@pytest.mark.parametrize("break_in_play", ["pause", "crash"])
def test_a_pause_or_a_crash_costs_nobody_their_seat(night, break_in_play):
    night.open().join("Ann")
    night.do("Ann", "sit_out")
    night.wait(19 * MINUTE)
    if break_in_play == "pause":
        night.host("pause"), night.wait(60 * MINUTE), night.host("resume")
    else:
        night.restart()
    night.wait(19 * MINUTE)
    assert seated(night) == ["Ann"]


def test_when_one_waits_the_longest_away_goes_after_3_minutes_and_the_seat_is_held(night):
    hello(night.open(seats=2), "Cy", "Di").join("Ann"), night.join("Bo")
    night.do("Bo", "sit_out"), night.wait(100), night.do("Ann", "sit_out"), night.do("Cy", "wait")
    night.wait(3 * MINUTE + 30_000)
    assert seated(night) == ["Ann"] and night.news()[-1] == "Cy is offered a seat"
    night.restart()
    assert "held for someone" in night.ask("Di", "join")["error"] and night.do("Di", "offer")["free"] == []
    assert night.do("Cy", "join")["seat"] == 2 and night.snapshot["waiting"] == []


def test_an_offer_that_is_not_taken_passes_to_the_next_in_line(night):
    hello(night.open(seats=2, clock=0), "Cy", "Di").join("Ann"), night.join("Bo")
    night.do("Cy", "wait"), night.do("Di", "wait"), night.do("Bo", "leave")
    assert night.ask("Di", "join")["code"] == "table_full"
    night.wait(MINUTE)
    assert (night.snapshot["waiting"], night.snapshot["offered"]) == (["Di"], 1) and night.do("Di", "join")


def test_a_seat_is_changed_after_the_hand_and_is_held_until_then(night):
    hello(night.start(Ann=500, Bo=500), "Cy").do("Ann", "move", seat=5)
    night.restart()
    assert night.seat("Ann")["seat"] == 1 and night.ask("Cy", "join", seat=5)["code"] == "seat_taken"
    assert night.play_out().to_turn().seat("Ann")["seat"] == 5 and "Ann moves to seat 5" in night.news()
    assert {"seat": 3, "neighbours": ["Bo", "Ann"]} in night.do("Cy", "offer")["free"]


@pytest.mark.parametrize("format", ["cash", "sit-and-go"])
def test_bots_stop_at_a_guests_table_while_nobody_is_connected(night, format):
    hello(night, "Ann").do("Ann", "open", options={"bots": ["tag", "lag"], "seats": 3, "format": format})
    night.join("Ann")
    night.connect("Ann").to_turn().connect("Ann", False).wait(600 * MINUTE)
    assert hands(night) == 1 and "Ann" in seated(night)
    assert format == "cash" or night.snapshot["tournament"]["level"] == 1
    watch_table(night.room, "main", "someone", True, night.now)
    night.wait(5 * MINUTE)
    assert hands(night) > 1


def test_bots_stop_once_a_client_with_no_presence_has_timed_out_but_never_at_the_hosts_table(night):
    hello(night, "Ann").do("Ann", "open", options={"bots": ["tag", "lag"]})
    night.join("Ann")
    night.open("bots", bots=["tag", "lag"])
    for _ in range(60):
        night.wait(MINUTE)
        for bot in night.dealer.house_seats:
            night.send(op="sit_in", table=bot.table, token=bot.token)
    assert hands(night) < 5 and night.room.tables["bots"].hands.finished > 50


def test_the_host_sits_a_player_out_without_waiting_for_them(night):
    night.start(options={"clock": 0}, Ann=500, Bo=500).host("sit out Ann")
    night.wait(MINUTE)
    assert hands(night) == 1 and night.seat("Ann")["timeouts"] == 0
    night.do("Ann", "sit_in")
    assert night.to_turn().seat("Ann")["dealt_in"]


def test_after_the_last_hand_nothing_is_dealt_until_the_host_says(night):
    night.start(Ann=500, Bo=500).host("last hand")
    night.restart()
    night.play_out().to_turn().play_out().wait(10 * MINUTE)
    assert hands(night) == 2 and night.snapshot["hand"] is None
    night.host("start")
    assert night.to_turn().snapshot["hand_number"] == 3


@pytest.mark.parametrize("format", ["cash", "sit-and-go"])
def test_dealing_can_wait_for_the_hosts_start(night, format):
    night.open(wait_for_start=True, seats=2, format=format).join("Ann"), night.join("Bo")
    night.wait(10 * MINUTE)
    assert night.snapshot["hand_number"] == 0
    night.host("start")
    assert night.to_turn().to_act == ["Ann"]


def test_each_night_waits_for_its_own_start(night):
    night.open(wait_for_start=True).host("start")
    play(night.start(options={"wait_for_start": True}, Ann=500, Bo=500), "Ann fold").about_night("end_night")
    night.join("Ann"), night.join("Bo")
    night.wait(MINUTE)
    assert night.snapshot["hand_number"] == 1


def test_the_host_can_approve_each_buy_in(night):
    night.open(approve_buy_ins=True, bots=["tag"]).join("Ann", buy_in=700), night.join("Bo")
    night.restart()
    assert [(seat["stack"], seat["asking"]) for seat in night.snapshot["seats"]] == [
        (1000, 0),
        (0, 700),
        (0, 1000),
    ]
    night.host("decline Bo"), night.host("approve Ann")
    assert "has not asked" in night.host("approve Bo")["error"]
    night.do("Ann", "buy", amount=300)
    assert [(each["name"], each["bought"]) for each in night.night()["players"]] == [("Ann", 700)]
    assert (night.seat("Ann")["asking"], night.seat("Bo")["stack"]) == (300, 0)
    night.host("set approve_buy_ins off")
    assert (night.seat("Ann")["asking"], night.seat("Ann")["stack"]) == (0, 1000)


def test_whoever_returns_soon_brings_back_what_they_left_with(night):
    night.open(bring_back_minutes=30).join("Ann", buy_in=2000)
    night.host("stack Ann +500: a long story"), night.do("Ann", "leave")
    night.restart()
    assert "must bring as many back" in night.ask("Ann", "join", buy_in=1000)["error"]
    night.do("Ann", "join")
    assert night.seat("Ann")["stack"] == 2500
    night.do("Ann", "leave")
    night.wall += 30 * 60
    assert night.do("Ann", "offer")["buy_in"]["least"] == 200 and night.do("Ann", "join", buy_in=200)
