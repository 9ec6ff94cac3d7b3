import random

import pytest

from table.room.requests.presence import watch_table
from table.room.tables.table import BEFORE_FIRST_DEAL_MS
from tests.support.evening import history_of
from tests.support.holdem import stacked
from tests.support.night import Night
from tui.words.tables import describe_table

NAMES = ["ann", "bo", "cy", "di"]


def sit_and_go(night, names=NAMES, **options):
    night.open(
        **{
            "format": "sit-and-go",
            "seats": len(names),
            "payouts": [50, 30, 20] if names[2:] else [100],
            **options,
        }
    )
    for name in names:
        night.join(name)
    return night


def places(night):
    return [(each["place"], each["name"], each["prize"]) for each in night.snapshot["tournament"]["places"]]


def nets(night):
    return {player["name"]: (player["net"], player["on_table"]) for player in night.ledger()["players"]}


def test_it_starts_when_full_or_told_to_and_an_early_leaver_is_refunded(night):
    sit_and_go(night, seats=6).do("di", "leave")
    night.wait(60_000)
    assert night.snapshot["hand"] is None and nets(night)["di"] == (0, 0) and nets(night)["ann"] == (0, 100)
    night.host("start")
    assert {player["started"] for player in night.to_turn().snapshot["hand"]["players"]} == {1500}
    assert (night.ask("di", "join")["code"], night.ask("ann", "buy")["code"]) == (
        "table_full",
        "illegal_action",
    )


def test_the_level_clock_survives_a_pause_and_a_restart(night):
    sit_and_go(night, clock=0, level_seconds=100, levels=[[10, 20], [20, 40, 5]]).to_turn()
    # The clock has run since the last player sat down.
    night.now -= BEFORE_FIRST_DEAL_MS
    for _ in range(60):
        night.now += 1000
        night.room.tick(night.now)
        night.publish()
    night.host("pause")
    night.now += 10**6
    night.host("resume")
    assert night.snapshot["tournament"]["ms_left"] == 40_000
    night.now += 10**6
    night.restart()
    assert night.snapshot["tournament"]["ms_left"] == 40_000
    night.now += 40_000
    assert night.snapshot["stakes"] == "10/20"
    assert night.play_out().to_turn().snapshot["stakes"] == "20/40 ante 5"


def test_of_those_who_bust_together_the_bigger_stack_places_higher_and_equals_share(night):
    night.shuffle = stacked("2c3d 2d3h AsAd 2h3s", "KcQd9s8h5d")
    sit_and_go(night)
    night.room.table("main").seats.find("di").stack = 1600
    night.play_out("all_in", "call")
    assert places(night) == [(3, "ann", 40), (3, "bo", 40)]
    night.shuffle = stacked("AsAd 2h3s", "KcQd9s8h5d")
    night.to_turn().play_out("all_in", "call")
    assert places(night) == [(1, "cy", 200), (2, "di", 120), (3, "ann", 40), (3, "bo", 40)]
    assert nets(night) == {"cy": (100, 0), "di": (20, 0), "ann": (-60, 0), "bo": (-60, 0)}


def test_unequal_stacks_busting_on_one_hand(night):
    night.shuffle = stacked("2c3d 2d3h AsAd 2h3s", "KcQd9s8h5d")
    seating = sit_and_go(night).room.table("main").seats
    for name, stack in zip(NAMES, (900, 1400, 2500, 1200), strict=True):
        seating.find(name).stack = stack
    assert places(night.play_out("all_in", "call")) == [
        (1, "cy", 200),
        (2, "bo", 120),
        (3, "di", 80),
        (4, "ann", 0),
    ]


def test_someone_who_leaves_is_blinded_off_and_may_come_back(night):
    sit_and_go(night, ["ann", "bo"], starting_stack=100).do("bo", "leave")
    night.act("ann", "raise", 40)
    night.until(lambda snapshot: snapshot["hand_over"] and snapshot["hand_number"] == 2)
    assert (
        night.seat("bo")["stack"] == 70 and night.join("bo")["seat"] == 2 and not night.seat("bo")["leaving"]
    )


def test_closing_early_shares_the_prizes_by_chips(night):
    seating = sit_and_go(night, ["ann", "bo"], payouts=[75, 25]).room.table("main").seats
    seating.find("ann").stack, seating.find("bo").stack = 2400, 600
    night.host("close")
    assert nets(night) == {"ann": (30, 0), "bo": (-30, 0)}


def test_it_is_set_up_again_once_everyone_has_left(night):
    night.shuffle = stacked("AsAd 2h3s", "KcQd9s8h5d")
    sit_and_go(night, ["ann", "bo"]).play_out("all_in", "call")
    for name in ("ann", "bo"):
        night.do(name, "leave")
    night.wait(0)
    assert night.snapshot["tournament"]["state"] == "registering" and night.join("ann")["ok"]


@pytest.mark.parametrize("seed", range(8))
def test_any_sit_and_go_ends_with_everyone_placed_and_the_pool_paid(tmp_path, seed):
    rng = random.Random(seed)
    names = [f"p{number}" for number in range(rng.randint(2, 9))]
    with Night(tmp_path, seed) as night:
        sit_and_go(night, names, entry=33, starting_stack=200, level_seconds=20)
        night.do(names[0], "leave")
        while night.snapshot["tournament"]["state"] != "finished":
            night.until(lambda snapshot: not snapshot["hand_over"])
            night.play_out(*rng.choice([["call"], ["all_in", "call"], ["bet", "call"]]))
            assert sum(seat["stack"] for seat in night.snapshot["seats"]) == 200 * len(names)
            night.restart()
        assert sorted(name for _, name, _ in places(night)) == names
        assert nets(night) == {name: (prize - 33, 0) for _, name, prize in places(night)}
        assert sum(prize for _, _, prize in places(night)) == 33 * len(names)


def test_a_stack_that_is_being_blinded_off_still_counts_as_a_seat(night):
    sit_and_go(night).to_turn().do("bo", "leave")
    assert night.do("bo", "hello")["tables"] == ["main"]
    assert describe_table(night.send(op="status")["tables"][0]) == "sit-and-go, running · 4/4 seats"


def test_it_is_set_up_again_when_it_ends_after_the_last_person_has_left(night):
    night.open(format="sit-and-go", seats=2, starting_stack=30, bots=["caller"]).join("ann")
    night.to_turn().do("ann", "leave")
    night.restart()
    night.until(lambda snapshot: snapshot["tournament"]["state"] != "running").wait(0)
    assert night.snapshot["tournament"]["state"] == "registering"
    assert sorted(net for net, _ in nets(night).values()) == [-100, 100]


@pytest.mark.parametrize("seats", [2, 9])
def test_bots_alone_play_once_and_their_result_waits_to_be_seen(night, seats):
    night.open(format="sit-and-go", seats=seats, starting_stack=30, bots=["caller", "caller"]).host("start")
    night.wait(3_600_000)
    night.host("pause")
    assert night.snapshot["tournament"]["state"] == "finished" and len(places(night)) == 2


def test_a_hand_keeps_the_level_it_was_dealt_at_though_levels_repeat(night):
    sit_and_go(night, clock=0, level_seconds=100, levels=[[10, 20], [10, 20], [20, 40]]).to_turn()
    for level in (1, 2, 3):
        night.now += 100_000
        night.room.tick(night.now)
        night.publish()
        night.restart()
        assert night.snapshot["tournament"]["hand_level"] == level
        night.play_out().to_turn()
    assert [seen["level"] for seen in history_of(night).hands({})] == [1, 2, 3]


def test_time_in_which_the_dealer_did_not_run_costs_no_turn_and_no_level(night):
    before = sit_and_go(night).to_turn().snapshot
    night.now += 3_600_000
    night.room.resume(night.now)
    night.room.tick(night.now)
    assert (night.snapshot["turns"], night.snapshot["tournament"]) == (before["turns"], before["tournament"])


def test_a_result_that_waited_makes_way_once_a_spectator_has_seen_it(night):
    night.open(format="sit-and-go", seats=3, starting_stack=30, bots=["caller", "caller"]).host("start")
    night.wait(3_600_000)
    for watching, state in ((True, "finished"), (False, "registering")):
        watch_table(night.room, "main", "someone", watching, night.now)
        night.wait(0)
        assert night.snapshot["tournament"]["state"] == state
    assert [each.tables for each in night.room.tournaments.values()] == [[night.room.tables["main"]]]
