import pytest

from tests.support.cup import Cup
from tests.support.night import HOST, token_of

LEVELS = {"levels": [[10, 20], [20, 40], [30, 60], [50, 100]], "level_seconds": 100}


def stakes(cup):
    return [table.hands.current and table.hands.current.game.stakes for table in cup.tables]


def next_hands(cup):
    for table in cup.tables:
        cup.play(table)
    cup.night.wait(5000)


def test_every_table_is_told_that_the_blinds_go_up_and_finishes_its_hand_first(night):
    cup = Cup(night, 4, seats=2, **LEVELS)
    night.wait(100_000)
    assert "Blinds go up next hand: 20/40" in night.news() and "level" in cup.news("main-2")
    assert stakes(cup) == ["10/20", "10/20"]
    next_hands(cup)
    assert stakes(cup) == ["20/40", "20/40"]


def test_nothing_is_dealt_in_a_break_and_play_goes_on_by_itself(night):
    cup = Cup(night, 4, seats=2, break_every=2, break_seconds=60, **LEVELS)
    assert cup.report["ms_to_break"] == 199_400
    night.wait(199_400)
    next_hands(cup)
    night.restart()
    night.wait(20_000)
    assert (
        stakes(cup) == [None, None] and cup.report["on_break"] and 35_000 <= cup.report["ms_left"] <= 37_000
    )
    night.wait(38_000)
    assert stakes(cup) == ["30/60", "30/60"] and cup.report["ms_to_break"] is None


def test_the_host_pauses_adds_time_and_skips_from_any_table(night):
    cup = Cup(night, 4, seats=2, **LEVELS)
    night.host("pause", "main-2")
    night.wait(500_000)
    assert all(table.paused for table in cup.tables) and cup.report["ms_left"] == 99_400
    cup.host("add time 5"), cup.host("resume")
    night.wait(200_000)
    night.dealer.tick(night.now)
    night.restart()
    assert cup.report["level"] == 1 and 199_400 <= cup.report["ms_left"] <= 201_400
    for level in (2, 3, 4):
        assert cup.host("skip-level")["ok"] and cup.report["level"] == level
    assert cup.host("skip level")["code"] == cup.host("add-time 1")["code"] == "bad_command"


@pytest.mark.parametrize("command", ["skip-level", "add-time 5", "enter ann", "remove ann"])
def test_a_cash_game_refuses_a_tournaments_commands(night, command):
    assert "is a cash game" in night.start(ann=500, bo=500).host(command)["error"]


def test_it_starts_when_full(night):
    cup = Cup(night, 2, start=False, entrants=3)
    assert cup.report["state"] == "registering"
    cup.enter("last")
    assert cup.report["state"] == "running" and cup.enter("late")["code"] == "table_full"


def test_it_starts_at_its_time_once_it_has_two_and_no_sooner_for_being_full(night):
    cup = Cup(night, 2, start=False, entrants=2, start_at=int(night.wall) + 60)
    night.dealer.tick(night.now)
    assert cup.report["state"] == "registering"
    cup.ask("p1", "leave")
    night.wall += 60
    night.dealer.tick(night.now)
    assert cup.report["state"] == "registering" and cup.enter("p2")["ok"]
    night.dealer.tick(night.now)
    assert cup.report["state"] == "running"


def test_a_late_entrant_opens_a_table_and_those_who_are_out_drop_a_place(night):
    cup = Cup(night, 4, seats=4, late_levels=1, **LEVELS)
    cup.knock_out(cup.tables[0], "p0")
    cup.clear(cup.tables[0])
    assert cup.enter("ann")["table"] == "main" and cup.enter("bo")["table"] == "main-2"
    next_hands(cup)
    assert sorted(cup.counts) == [2, 3] and cup.places == [(6, "p0", 0)] and cup.report["pool"] == 600


def test_after_late_registration_only_the_host_can_enter_someone(night):
    cup = Cup(night, 3, late_levels=1, **LEVELS)
    night.wait(100_000)
    assert cup.enter("ann")["code"] == "table_full"
    assert cup.host("enter Ann")["name"] == "ann" and cup.host("bot add tag")["ok"]
    assert cup.report["entrants"] == 5 and cup.host("enter ann")["code"] == "bad_command"
    assert cup.seat("ann").absent and cup.ask("ann", "join")["ok"] and not cup.seat("ann").absent


def test_nobody_enters_or_rebuys_once_a_prize_is_won(night):
    cup = Cup(night, 3, late_levels=2, rebuys=1, payouts=[50, 30, 20], **LEVELS)
    cup.knock_out(cup.tables[0], "p0")
    cup.ask("p0", "leave")
    assert (
        cup.places == [(3, "p0", 60)]
        and cup.enter("ann")["code"] == cup.host("enter ann")["code"] == "table_full"
    )


def test_a_rebuy_costs_an_entry_and_is_limited(night):
    cup = Cup(night, 2, rebuys=1, **LEVELS)
    table = cup.tables[0]
    assert cup.ask("p0", "buy")["code"] == "illegal_action"
    cup.knock_out(table, "p0")
    night.restart()
    night.wait(20_000)
    assert cup.report["state"] == "running" and list(night.snapshot["tournament"]["may_rebuy"]) == ["p0"]
    assert cup.ask("p0", "buy")["ok"] and cup.report["pool"] == 300 and cup.seat("p0").stack == 1500
    night.wait(600)
    cup.knock_out(cup.tables[0], "p0")
    assert cup.places == [(1, "p1", 300), (2, "p0", 0)]
    assert [(each["name"], each["bought"], each["net"]) for each in night.night()["players"]] == [
        ("p1", 100, 200),
        ("p0", 200, -200),
    ]


@pytest.mark.parametrize("how", ["time", "leaving", "the level"])
def test_someone_who_does_not_rebuy_is_out(night, how):
    cup = Cup(night, 3, rebuys=1, rebuy_levels=1, **LEVELS)
    cup.knock_out(cup.tables[0], "p0")
    cup.clear(cup.tables[0])
    assert cup.places == [] and cup.tables[0].hands.names_dealt_in == {"p1", "p2"}
    {
        "time": lambda: night.wait(30_000),
        "leaving": lambda: cup.ask("p0", "leave"),
        "the level": lambda: cup.host("skip-level"),
    }[how]()
    assert cup.places == [(3, "p0", 0)]


def test_a_pause_does_not_use_up_the_time_to_rebuy(night):
    cup = Cup(night, 3, rebuys=1, **LEVELS)
    cup.knock_out(cup.tables[0], "p0")
    cup.clear(cup.tables[0])
    cup.host("pause")
    night.wait(600_000)
    cup.host("resume")
    night.wait(25_000)
    assert cup.ask("p0", "buy")["ok"]


def test_the_add_on_is_sold_once_in_its_break(night):
    cup = Cup(night, 4, seats=2, add_on=2000, rebuy_levels=1, **LEVELS)
    assert cup.ask("p0", "buy")["code"] == "illegal_action"
    night.wait(100_000)
    assert cup.ask("p0", "buy")["ok"] and cup.ask("p0", "buy")["code"] == "illegal_action"
    next_hands(cup)
    assert abs(cup.seat("p0").stack - 3500) <= 20 and cup.report["pool"] == 500
    cup.host("skip-level")
    assert cup.ask("p1", "buy")["code"] == "illegal_action"


def test_a_merge_before_the_start_keeps_one_entry_across_tables(night):
    cup = Cup(night, 3, start=False, seats=2)
    assert night.about_member("merge", "p2", "p0")["ok"] and cup.report["entrants"] == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"entrants": 501}, "from 2 to 500"),
        ({"entrants": 3, "bots": ["tag"] * 4}, "there are 3 entrants"),
        ({"entrants": 2, "payouts": [50, 30, 20]}, "more places"),
        ({"game": "blackjack"}, "with blinds"),
        ({"big_blind": 50}, "set 'levels'"),
        ({"min_buy_in": 50}, "set 'entry'"),
        ({"straddle": True}, "cash game"),
        ({"levels": [[10, 20], [40, 20]]}, "level 2"),
        ({"levels": [[10, 20]], "rebuys": 1}, "never ends"),
        ({"late_levels": 50}, "never ends"),
        ({"rebuy_levels": 2}, "needs 'rebuys'"),
        ({"length": 120}, "Give 'entrants'"),
        ({"length": 5, "entrants": 9}, "15 minutes to 12 hours"),
        ({"length": 120, "entrants": 9, "level_seconds": 60}, "not both"),
        ({"speed": "slow"}, "turbo"),
        ({"start_at": 5}, "in the past"),
        ({"bots": ["tag", "nobody"]}, "no holdem bot"),
        ({"bots": ["a.py"] * 31}, "At most 30"),
        ({"format": "sit-and-go", "entrants": 20}, "is for a tournament"),
    ],
)
def test_bad_settings_are_refused_before_anyone_pays(night, options, words):
    options = {"format": "tournament", "bots": ["tag"], **options}
    reply = night.send(op="open", host=HOST, table="cup", options=options)
    assert words in reply["error"] and not night.room.tables and night.ledger()["players"] == []


def test_a_guests_tournament_is_one_of_their_tables_and_has_few_bots(night):
    def opens(name, bots):
        options = {"format": "tournament", "seats": 2, "bots": ["tag"] * bots}
        return night.ask("ann", "open", table=name, options=options)

    night.send(op="hello", name="ann", token=token_of("ann"))
    assert opens("a", 31)["code"] == "room_full"
    assert [opens(name, 8)["ok"] for name in "abcd"] == [True, True, True, False]
    night.wait(61_000)
    assert not night.room.tables


def test_taking_ones_time_over_a_rebuy_wins_no_better_place(night):
    cup = Cup(night, 3, rebuys=1, payouts=[65, 35], **LEVELS)
    cup.give(cup.tables[0], p0=100, p1=1400)
    cup.knock_out(cup.tables[0], "p0", "p1")
    cup.ask("p1", "leave")
    night.wait(30_000)
    assert cup.places == [(1, "p2", 195), (2, "p1", 105), (3, "p0", 0)]


def test_the_time_to_rebuy_runs_out_even_while_the_bubble_waits_for_another_table(night):
    cup = Cup(night, 4, seats=2, rebuys=1, payouts=[50, 30, 20], **LEVELS)
    cup.knock_out(cup.tables[0], name := cup.names(cup.tables[0])[0])
    night.wait(40_000)
    assert night.room.due() > night.now and cup.ask(name, "buy")["code"] == "illegal_action"
    cup.play(cup.tables[1])
    assert cup.places == [(4, name, 0)]


def test_a_late_entry_does_not_break_a_round_of_hand_for_hand(night):
    cup = Cup(night, 6, seats=4, late_levels=1, payouts=[40, 25, 15, 12, 8], **LEVELS)
    one, other = (cup.names(table)[0] for table in cup.tables)
    cup.knock_out(cup.tables[0], one)
    cup.enter("ann")
    cup.knock_out(cup.tables[1], other)
    assert cup.places == [(6, one, 0), (6, other, 0)]


def test_reading_its_config_again_keeps_the_time_that_people_registered_for(night):
    cup = Cup(night, 2, start=False, start_at=int(night.wall) + 600)
    night.restart()
    Cup(night, 0, start=False, start_at=int(night.wall) + 900)
    assert (cup.report["entrants"], cup.report["start_at"]) == (2, night.wall + 600)
