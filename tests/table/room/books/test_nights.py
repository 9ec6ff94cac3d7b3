"""Nights, what counts in them, corrections, payments and the season."""

import pytest

from table.room.books.ledger import LONG_BREAK_S
from tests.support.evening import play
from tests.support.holdem import stacked
from tests.support.night import HOST, token_of
from tui.words.commands import read_command

WEEK_S = 7 * 86_400


def accounts(night, number=0):
    return {
        each["name"]: (each["bought"], each["cashed"], each["net"]) for each in night.night(number)["players"]
    }


def entries(night, number=0):
    return [(each["name"], each["kind"], each["chips"]) for each in night.night(number)["entries"]]


def season(night, **dates):
    return {each.pop("name"): each for each in night.send(op="season", **dates)["players"]}


def titles(night):
    return [each["title"] for each in night.send(op="nights")["nights"]]


@pytest.fixture
def bo_wins_5(night):
    night.about_night("start_night", title="Friday")
    return play(night.start(Ann=500, Bo=500), "Ann fold")


def test_ending_the_night_cashes_everyone_out_and_says_who_pays_whom(bo_wins_5):
    night = bo_wins_5
    assert night.about_night("end_night")["after"] == []
    night.restart()
    assert accounts(night) == {"Bo": (500, 505, 5), "Ann": (500, 495, -5)}
    assert night.night()["payments"] == [{"from": "Ann", "to": "Bo", "chips": 5, "paid": False}]
    assert entries(night) == [
        ("Ann", "buy_in", 500), ("Bo", "buy_in", 500), ("Ann", "cash_out", 495), ("Bo", "cash_out", 505)
    ]  # fmt: skip
    assert night.snapshot["seats"] == [] and night.news()[-1] == "The night is over"
    assert night.about_night("end_night")["code"] == "bad_command"


def test_the_end_waits_for_the_hand_in_play_even_across_a_crash(bo_wins_5):
    night = bo_wins_5.to_turn()
    assert night.about_night("end_night")["after"] == ["main"]
    night.restart()
    assert night.night()["ended"] is None and "night is ending" in night.host("start")["error"]
    play(night, "Bo raise 50, Ann fold").wait(60_000)
    assert night.night()["ended"] and accounts(night)["Bo"] == (500, 515, 15) and titles(night) == ["Friday"]


def test_the_host_can_end_it_without_waiting(bo_wins_5):
    night = bo_wins_5.to_turn()
    night.host("pause")
    night.about_night("end_night", at_once=True)
    assert night.night()["ended"] and accounts(night) == {"Ann": (500, 500, 0), "Bo": (500, 500, 0)}


def test_the_first_nights_payments_are_still_there_after_the_second(bo_wins_5):
    night = bo_wins_5
    night.about_night("end_night")
    night.wall += WEEK_S
    night.start(Ann=300, Bo=300).play_out("fold").about_night("end_night")
    assert night.night(1)["payments"][0]["chips"] == 5 and night.night(2)["players"][0]["bought"] == 300
    assert titles(night)[0] == "Friday" and "2027" in titles(night)[1]
    assert "The latest is 2" in night.send(op="night", night=3)["error"]


def test_starting_a_night_takes_in_those_who_have_only_just_sat_down(night):
    night.open().join("Ann")
    night.about_night("start_night", title="Friday")
    assert titles(night) == ["Friday"] and entries(night) == [("Ann", "buy_in", 1000)]


def test_a_night_that_was_started_early_waits_for_its_players(night):
    night.open().about_night("start_night", title="Friday")
    night.wall += 2 * LONG_BREAK_S
    night.join("Ann")
    assert titles(night) == ["Friday"] and night.night()["ended"] is None


@pytest.mark.parametrize("by_host", [True, False])
def test_stacks_are_carried_from_one_night_to_the_next(bo_wins_5, by_host):
    night = bo_wins_5
    if by_host:
        night.about_night("start_night")
    else:
        night.wall += LONG_BREAK_S + 1
    play(night, "Bo raise 50, Ann fold")
    assert accounts(night, 1) == {"Bo": (500, 505, 5), "Ann": (500, 495, -5)}
    assert accounts(night, 2) == {"Bo": (505, 0, 10), "Ann": (495, 0, -10)}
    assert ("Bo", "carried_out", 505) in entries(night, 1) and ("Bo", "carried_in", 505) in entries(night, 2)


def test_a_stack_left_from_last_week_and_never_played_is_in_no_new_night(bo_wins_5):
    night = bo_wins_5
    night.do("Ann", "sit_out")
    night.wait(10_000)
    night.wall += WEEK_S
    night.do("Ann", "leave")
    assert titles(night) == ["Friday"] and season(night)["Ann"]["nights"] == 1


def test_house_bots_are_one_line_and_alone_they_make_no_night(night):
    night.open(bots=["tag", "lag"]).wait(300_000)
    assert night.room.tables["main"].hands.finished and titles(night) == []
    night.join("Ann")
    night.wait(600_000)
    [ann], report = night.night()["players"], night.night()
    assert ann["net"] == -report["house_net"] != 0
    assert {report["payments"][0]["from"], report["payments"][0]["to"]} == {"Ann", None}
    assert {each["name"] for each in night.ledger()["players"]} == {"Ann", "tag", "lag"}


@pytest.mark.parametrize("host", [HOST, None])
def test_a_quick_game_never_counts(night, host):
    night.send(op="hello", name="Ann", token=token_of("Ann"))
    night.do("Ann", "open", options={"bots": ["tag"]}, quick=True, temporary=True, host=host)
    night.join("Ann")
    night.wait(200_000)
    assert "never counts" in night.host("count")["error"]
    assert titles(night) == [] and season(night) == {} and night.ledger()["tonight"]["players"]


def test_a_guests_table_counts_from_when_the_host_says(night):
    night.send(op="hello", name="Ann", token=token_of("Ann"))
    night.do("Ann", "open", options={})
    night.join("Ann"), night.join("Bo")
    play(night, "Ann fold")
    assert (
        night.ask("Ann", "command", command={"kind": "count"})["code"] == "not_host" and titles(night) == []
    )
    night.host("count")
    play(night, "Bo raise 50, Ann fold")
    night.host("uncount")
    play(night, "Ann raise 100, Bo fold")
    assert accounts(night) == {"Bo": (1005, 1015, 10), "Ann": (995, 985, -10)}


def test_a_tournament_counts_by_its_prizes(night):
    night.shuffle = stacked("AsAd 7c2d", "KhQd9s4c3h")
    night.open(format="sit-and-go", seats=2, entry=70)
    night.join("Ann"), night.join("Bo")
    night.play_out("all_in").wait(20_000)
    winner, loser = season(night).values()
    assert winner == {"nights": 1, "net": 70, "best_night": 70, "tournament_wins": 1}
    assert (loser["net"], loser["tournament_wins"]) == (-70, 0)
    assert [kind for _, kind, _ in entries(night)] == ["entry", "entry", "prize"]


def test_the_season_adds_up_the_nights_between_any_dates(bo_wins_5):
    night = bo_wins_5
    night.about_night("end_night")
    night.wall += WEEK_S
    night.join("Ann"), night.join("Bo")
    night.to_turn()
    first, second = night.to_act[0], ({"Ann", "Bo"} - set(night.to_act)).pop()
    play(night, "Ann raise 30, Bo fold" if first == "Ann" else f"{first} call, {second} raise 30, Bo fold")
    assert list(season(night)) == ["Ann", "Bo"]
    assert season(night)["Bo"] == {"nights": 2, "net": -5, "best_night": 5, "tournament_wins": 0}
    assert season(night, until=int(night.wall))["Bo"]["net"] == 5
    assert season(night, since=int(night.wall))["Bo"]["net"] == -10


def test_a_stack_is_corrected_after_the_hand_for_all_to_see(bo_wins_5):
    night = bo_wins_5.to_turn()
    night.host("stack ann +40 from bo because of a misdeal")
    night.host("stack Bo -100: bought too many")
    night.restart()
    assert accounts(night)["Ann"] == (500, 0, -5)
    play(night, "Bo fold").to_turn()
    assert accounts(night) == {"Ann": (500, 0, 40), "Bo": (500, 100, -40)}
    assert [
        each["started"] for each in sorted(night.snapshot["hand"]["players"], key=lambda p: p["seat"])
    ] == [540, 360]
    assert "The host corrects Ann's stack by +40 from Bo: of a misdeal" in night.news()
    assert sum(each["on_table"] for each in night.ledger()["players"]) == 900


def test_a_correction_takes_no_chips_that_have_since_been_lost(night):
    night.start(stacked("AsAd 7c2d", "KhQd9s4c3h"), Ann=500, Bo=500).host("stack Ann -100: a slip")
    night.play_out("all_in").wait(20_000)
    assert night.seat("Ann")["stack"] == 0 and "could not be corrected" in night.news()[-1]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("stack Ann -501: why", "has only 495"),
        ("stack Ann +0: why", "changes nothing"),
        ("stack Ann +5 from ann: why", "someone else"),
        ("stack Cy +5: why", "No player here"),
        ("stack Ann +5: \u200b", "Give a reason"),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(bo_wins_5, typed, advice):
    assert advice in bo_wins_5.host(typed)["error"]


def test_a_past_result_is_corrected_and_what_was_paid_stays_paid(bo_wins_5):
    night = bo_wins_5
    night.about_night("end_night")
    night.send(op="hello", name="Cy", token=token_of("Cy"))
    assert night.about_night("paid", name="Ann", other="Bo", by="Cy")["code"] == "not_host"
    assert night.about_night("paid", name="ann", other="bo", by="Ann")["ok"]
    night.about_night("start_night")
    before = night.ledger()
    assert (
        night.about_night("result", night=1, name="Ann", other="Bo", chips=25, reason="wrong pot", by="Ann")[
            "code"
        ]
        == "not_host"
    )
    night.about_night("result", night=1, name="Ann", other="Bo", chips=25, reason="wrong pot")
    night.restart()
    assert night.night(1)["payments"] == [
        {"from": "Ann", "to": "Bo", "chips": 5, "paid": True},
        {"from": "Bo", "to": "Ann", "chips": 25, "paid": False},
    ]
    assert season(night)["Ann"]["net"] == 20 and night.ledger() == before
    night.about_night("unpaid", night=1, name="Ann", other="Bo")
    assert night.night(1)["payments"][0]["paid"] is False


def test_sitting_down_after_the_end_and_leaving_again_does_not_hide_the_night(bo_wins_5):
    night = bo_wins_5
    night.about_night("end_night"), night.join("Ann"), night.do("Ann", "leave")
    assert night.night()["title"] == "Friday"
    assert season(night)["Ann"] == {"nights": 1, "net": -5, "best_night": -5, "tournament_wins": 0}


def test_a_night_that_nobody_came_to_is_over_the_next_day(night):
    night.open().about_night("start_night", title="Cancelled")
    night.wall += WEEK_S
    night.join("Ann")
    assert night.night()["id"] == 2 and night.night(1)["ended"] == night.night(1)["began"]


def test_starting_a_night_calls_off_the_end_of_the_last(night):
    night.start(Ann=500, Bo=500).about_night("end_night")
    night.about_night("start_night", title="Second wind")
    assert night.play_out().to_turn().snapshot["hand_number"] == 2 and night.night()["ended"] is None


def test_the_hosts_bots_play_on_after_the_night(bo_wins_5):
    night = bo_wins_5.to_turn().open("side", bots=["tag", "lag"])
    night.join("Cy", table="side"), night.about_night("end_night"), night.do("Cy", "leave", table="side")
    night.wait(1000)
    night.play_out().wait(10_000)
    assert night.night()["ended"] and night.room.tables["side"].hands.in_play


def test_a_quick_game_that_was_left_open_is_not_the_nights_table_or_where_a_guest_is_sent(night):
    night.send(op="hello", name="Ann", token=token_of("Ann"))
    night.do("Ann", "open", options={"bots": ["tag"]}, quick=True, temporary=True)
    night.do("Ann", "join")
    welcome = night.send(op="welcome", token=token_of("Ann"))
    assert (welcome["kept"], welcome["back_to"], welcome["offer"]) == (["main"], None, None)
    night.room.arrange("main", night.room.settings_for("main", {}), night.now)
    assert night.snapshot["seats"] == [] and night.snapshot["counts"]


def test_whoever_opened_a_table_cannot_correct_its_stacks(night):
    night.send(op="hello", name="Ann", token=token_of("Ann"))
    night.do("Ann", "open", options={}), night.do("Ann", "join")
    assert night.ask("Ann", "command", command=read_command("stack Ann +5: mine"))["code"] == "not_host"


def test_damage_to_an_old_night_does_not_stop_play(bo_wins_5):
    night = bo_wins_5
    night.store._db.execute("UPDATE nights SET payments = '{'")
    assert night.send(op="night")["code"] == night.about_night("name_night")["code"] == "dealer_fault"
    assert night.to_turn().snapshot["hand_number"] == 2


def test_nobody_is_dealt_in_at_another_table_while_the_night_is_ending(night):
    night.start(options={"clock": 0}, Ann=500, Bo=500).open("side").about_night("end_night")
    night.join("Cy", table="side"), night.join("Di", table="side")
    night.wait(40_000)
    assert night.room.tables["side"].hands.dealt == 0
    night.play_out().wait(10_000)
    assert night.night()["ended"] and not any(each["on_table"] for each in night.night()["players"])
