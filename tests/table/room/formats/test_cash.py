import pytest

from tests.support.holdem import stacked
from tests.support.night import HOST

BO_WINS = stacked("AsAd 7c2h", "Kc9d4s3hJd")


def test_play_starts_by_itself_at_two_players(night):
    night.open().join("ann")
    night.wait(60_000)
    assert night.snapshot["hand"] is None and night.room.due() is None
    night.join("bo")
    night.wait(1000)
    assert night.to_act == ["ann"]


def test_a_newcomer_waits_for_the_next_hand(night):
    night.start(ann=500, bo=500).join("cy")
    assert not night.seat("cy")["dealt_in"]
    assert night.do("cy", "look")["private"] is None
    assert night.play_out().to_turn().seat("cy")["dealt_in"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"buy_in": 199}, "bad_amount"),
        ({"buy_in": 2001}, "bad_amount"),
        ({"seat": 1}, "seat_taken"),
        ({"seat": 4}, "seat_taken"),
    ],
)
def test_a_bad_seat_or_buy_in_is_refused(night, fields, code):
    night.open(seats=3).join("ann")
    night.join("bo")
    night.do("bo", "leave")
    assert night.ask("bo", "join", **fields)["code"] == code
    assert night.seat("bo") is None


def test_a_full_table_turns_people_away(night):
    night.open(seats=2, bots=["tag", "tag"])
    with pytest.raises(AssertionError, match="table_full"):
        night.join("ann")
    assert [seat["name"] for seat in night.snapshot["seats"]] == ["tag", "tag 2"]


def test_a_player_with_no_chips_is_dealt_out_until_they_rebuy(night):
    night.start(BO_WINS, ann=500, bo=500).play_out("all_in", "call")
    night.wait(60_000)
    assert (night.seat("ann")["stack"], night.snapshot["hand"]) == (0, None)
    night.do("ann", "buy")
    assert night.seat("ann")["stack"] == 1000
    assert night.to_turn().snapshot["hand_number"] == 2


def test_chips_bought_during_a_hand_arrive_after_it(night):
    night.start(ann=500, bo=500).do("ann", "buy", amount=300)
    assert night.turn("ann")["legal"]["all_in"] == [500, 500]
    assert night.play_out().seat("ann")["stack"] == 795


def test_a_purchase_never_takes_a_stack_over_the_limit(night):
    night.start(BO_WINS, ann=900, bo=900)
    assert night.ask("bo", "buy", amount=1111)["code"] == "bad_amount"
    night.do("bo", "buy", amount=1000)
    assert night.play_out("all_in", "call").seat("bo")["stack"] == 2000
    assert night.ledger()["players"][0] == {"name": "bo", "bought": 1100, "net": 900, "on_table": 2000}


def test_leaving_mid_hand_gives_up_the_bet_and_frees_the_seat_after_it(night):
    night.start(ann=500, bo=500, cy=500).do("bo", "leave")
    night.act("cy", "raise", 50)
    night.act("ann", "fold")
    night.wait(1500)
    assert night.snapshot["hand_over"] and night.seat("bo")["leaving"]
    assert night.to_turn().seat("bo") is None
    assert {"name": "bo", "bought": 500, "net": -10, "on_table": 0} in night.ledger()["players"]


def test_a_player_who_leaves_all_in_is_still_paid(night):
    night.start(BO_WINS, ann=500, bo=500).act("ann", "all_in")
    night.act("bo", "call")
    night.do("bo", "leave")
    night.wait(60_000)
    assert night.ledger()["players"][0] == {"name": "bo", "bought": 500, "net": 500, "on_table": 0}


def test_sitting_out_starts_with_the_next_hand(night):
    night.start(ann=500, bo=500, cy=500).do("cy", "sit_out")
    assert night.to_act == ["cy"]
    assert not night.play_out().to_turn().seat("cy")["dealt_in"]
    night.do("cy", "sit_in")
    assert night.play_out().to_turn().seat("cy")["dealt_in"]


def test_joining_again_returns_to_the_same_seat_and_cards(night):
    cards = night.start(ann=500, bo=500).do("bo", "look")["private"]
    assert night.join("bo", buy_in=2000)["seat"] == 2
    assert (night.do("bo", "look")["private"], night.seat("bo")["stack"]) == (cards, 490)


def test_every_visible_step_is_its_own_snapshot(night):
    night.start(BO_WINS, ann=500, bo=500).act("ann", "all_in")
    del night.published[:]
    night.act("bo", "call")
    night.to_end()
    steps = [(s["hand"]["log"][-1]["kind"], len(s["hand"]["board"])) for s in night.published]
    assert steps == [("call", 0), ("show", 0), ("board", 3), ("board", 4), ("board", 5), ("win", 5)]
    assert [s["seq"] - night.published[0]["seq"] for s in night.published] == list(range(6))


def test_a_quick_game_closes_when_its_last_guest_leaves(night):
    night.send(op="open", host=HOST, table="main", options={"bots": ["tag", "lag"]}, temporary=True)
    night.join("ann")
    night.to_turn().do("ann", "leave")
    night.wait(0)
    assert night.published[-1]["closed"] and not night.room.tables and not night.dealer.house_seats
    assert [player["on_table"] for player in night.ledger()["players"]] == [0, 0, 0]


def test_house_bots_step_around_a_name_that_a_person_has(night):
    night.open().join("Tag")
    night.open(bots=["tag"])
    assert {seat.name for seat in night.dealer.house_seats} == {"tag 2"}
