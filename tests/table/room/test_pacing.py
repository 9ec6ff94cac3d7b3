"""A quick game keeps to the pace of someone who is alone in it with bots."""

import pytest

from table.room.requests.presence import watch_table
from tests.support.blackjack import on_top
from tests.support.holdem import stacked
from tests.support.quick import QuickGame

MINUTE, HOUR = 60_000, 3_600_000
SIT_AND_GO = {"format": "sit-and-go", "seats": 3, "level_seconds": 60}
TOURNAMENT = {"format": "tournament", "seats": 3, "entrants": 6, "level_seconds": 60, "bots": ["tag"] * 5}
KINDS = {
    "cash": {},
    "blackjack": {"game": "blackjack", "bots": ["mimic"]},
    "sit-and-go": SIT_AND_GO,
    "field": TOURNAMENT,
}
every_kind = pytest.mark.parametrize("options", KINDS.values(), ids=KINDS)


@every_kind
def test_there_is_no_clock(night, options):
    game = QuickGame(night, **options).to_her_turn()
    turn = game.turn
    game.wait(HOUR)
    assert game.turn == turn and turn["ms_left"] is None and not turn["bank_ms"] and game.level in (None, 1)


def test_a_clock_that_was_asked_for_runs_but_not_under_a_page(night):
    game = QuickGame(night, clock=10, time_bank=0).to_her_turn()
    assert game.turn["ms_left"] == 10_000
    game.cover().wait(HOUR)
    assert game.cover(False).turn["ms_left"] == 10_000
    assert game.wait(10_000).seat.timeouts == 1


@every_kind
@pytest.mark.parametrize("how", ["page", "sitting out", "offline"])
def test_it_waits_and_then_goes_on_at_once(night, options, how):
    game = QuickGame(night, **options).to_her_turn().give_up_hand()
    go = {
        "page": game.cover,
        "sitting out": lambda away: game.do("sit_out" if away else "sit_in"),
        "offline": lambda away: game.connect(not away),
    }[how]
    go(True)
    before = game.hands_dealt
    game.wait(3 * HOUR)
    assert (game.hands_dealt, game.seat.timeouts) == (before, 0) and game.level in (None, 1)
    assert game.snapshot["pace"]["waiting"]
    seq = game.snapshot["seq"]
    go(False)
    assert game.wait(600).snapshot["seq"] > seq + 1 and game.to_her_turn().hands_dealt > before


def test_levels_run_while_she_plays_and_for_as_long_as_a_clock_would_allow(night):
    game = QuickGame(night, **SIT_AND_GO).to_her_turn()
    left = game.snapshot["tournament"]["ms_left"]
    assert game.wait(HOUR).snapshot["tournament"]["ms_left"] == left - 30_000
    assert game.give_up_hand().to_her_turn().wait(HOUR).level == 2


def test_a_rebuy_is_waited_for(night):
    night.shuffle = stacked("7h2c AsAd", "Kc9h4h3cJd")
    game = QuickGame(night, bots=["tag"], format="sit-and-go", seats=2, rebuys=1, rebuy_levels=3)
    game.to_her_turn().act("all_in").wait(HOUR)
    assert "Ann" in game.snapshot["tournament"]["may_rebuy"]
    assert game.do("buy").to_her_turn().hands_dealt == 2


def test_the_speed_sets_the_dealers_pauses(night):
    game = QuickGame(night, bots=["tag"])
    pauses = []
    for speed in ("normal", "slow", "fastest"):
        game.do("pace", speed=speed).to_her_turn().act("fold")
        pauses.append(night.room.due() - night.now)
    assert pauses == [900, 1350, 225]
    assert night.ask("Ann", "pace", speed="warp")["code"] == "bad_field"


@every_kind
def test_a_skip_reaches_her_next_turn_in_no_time_and_the_hand_is_recorded(night, options):
    game = QuickGame(night, **options).to_her_turn().give_up_hand()
    began, finished = night.now, game.table.hands.finished
    game.skip().to_her_turn()
    assert night.now == began and game.table.hands.finished > finished
    assert not game.snapshot["pace"]["skipping"]


def test_a_late_skip_or_one_on_her_turn_does_nothing(night):
    game = QuickGame(night).to_her_turn().skip()
    assert not game.snapshot["pace"]["skipping"]
    game.act("fold").skip().to_her_turn().act("fold")
    assert not game.do("skip", hand=1).snapshot["pace"]["skipping"]


def test_a_skip_stops_at_the_result_of_a_hand_that_she_is_in(night):
    game = QuickGame(night).to_her_turn().act("all_in").skip().wait(0)
    assert game.snapshot["hand_over"] and game.hands_dealt == 1 and night.room.due() == night.now + 4000


@pytest.mark.parametrize("kind", ["hit", "surrender"])
def test_a_skip_stops_at_the_result_of_a_round_that_she_has_already_lost(night, kind):
    night.shuffle = on_top("TT6T T")
    game = QuickGame(night, game="blackjack", bots=[]).to_her_turn().act("bet").to_her_turn().act(kind)
    assert not game.table.hands.has_stake(game.seat) and not game.snapshot["hand_over"]
    game.skip().wait(0)
    assert game.snapshot["hand_over"] and game.hands_dealt == 1 and not game.snapshot["pace"]["skipping"]


def test_a_friend_brings_the_usual_clock_and_pace_and_takes_them_away_again(night):
    game = QuickGame(night).do("pace", speed="fast").to_her_turn().cover()
    night.join("Bo")
    assert "pace" not in game.snapshot and game.turn["ms_left"] == 30_000
    for name in ("Ann", "Bo"):
        assert "alone with bots" in night.ask(name, "skip", hand=1)["error"]
        assert not night.ask(name, "pace", speed="slow", covered=True)["ok"]
    night.do("Bo", "leave")
    assert game.turn["ms_left"] is None
    assert game.snapshot["pace"] == {
        "player": "Ann",
        "speed": "normal",
        "waiting": False,
        "skipping": False,
        "timed": False,
    }


def test_a_friend_is_dealt_in_while_she_is_away(night):
    game = QuickGame(night).to_her_turn().act("fold").do("sit_out").wait(MINUTE)
    night.join("Bo")
    assert game.wait(600).hands_dealt == 2 and night.seat("Bo")["dealt_in"]


def test_a_spectator_has_no_say(night):
    game = QuickGame(night).to_her_turn()
    night.send(op="hello", name="Bo", token="b" * 32)
    watch_table(night.room, "main", f"random/{'b' * 32}", True, night.now)
    assert night.send(op="skip", table="main", token="b" * 32, hand=1)["code"] == "not_seated"
    assert game.wait(HOUR).turn["ms_left"] is None
    assert game.act("fold").cover().wait(HOUR).hands_dealt == 1


def test_any_other_table_keeps_its_clock_and_says_nothing_of_pace(night):
    night.open(bots=["tag"]).join("Ann")
    assert night.to_turn().snapshot["turns"][0]["ms_left"] and "pace" not in night.snapshot
    assert night.ask("Ann", "skip", hand=1)["code"] == "illegal_action"


@every_kind
def test_it_all_survives_a_restart(night, options):
    game = QuickGame(night, **options).to_her_turn().do("pace", speed="slow", covered=True)
    night.restart()
    game.connect().wait(HOUR)
    assert game.snapshot["pace"] == {
        "player": "Ann",
        "speed": "slow",
        "waiting": True,
        "skipping": False,
        "timed": False,
    }
    assert game.turn["ms_left"] is None and game.level in (None, 1)


@every_kind
def test_it_closes_when_she_leaves_from_under_a_page(night, options):
    QuickGame(night, **options).to_her_turn().cover().do("leave").wait(MINUTE)
    assert not night.room.tables


@every_kind
def test_it_closes_when_she_has_been_offline_for_a_day(night, options):
    game = QuickGame(night, **options).to_her_turn().connect(False).wait(23 * HOUR)
    assert night.room.tables
    game.wait(HOUR)
    assert not night.room.tables and not any(each["on_table"] for each in night.ledger()["players"])


def test_a_new_key_does_not_wait_for_ever_for_her_hand_to_end(night):
    game = QuickGame(night).to_her_turn().connect(False)
    assert night.about_member("code", "Ann", code="abcd.efgh")["ok"]
    assert night.room.members.named("Ann").handovers
    game.wait(5 * MINUTE)
    assert not night.room.members.named("Ann").handovers
