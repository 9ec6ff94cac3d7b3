import sqlite3
from collections import Counter
from contextlib import closing
from datetime import datetime

import pytest

from table.errors import Refused
from table.games.poker.review.stats import measure
from table.histories.dates import days_of
from table.storage.database import StoreFailed
from tests.support.blackjack import on_top
from tests.support.evening import history_of, play, play_carelessly
from tests.support.holdem import Told, stacked
from tests.support.night import token_of


def stats(night, viewer=None, **which):
    return {each["name"]: each for each in history_of(night, viewer).stats(which)}


def measured(told):
    measures = measure(told.run().hand.public(), {"big_blind": 10})
    return {name: (measures.luck.get(seat), measures.counts[seat]) for name, seat in told.seats.items()}


def test_three_hands_worked_out(night):
    # The small blind is dealt aces each time.
    night.start(stacked("AsAd KsKd QsQd", "2c7h9c3h4d"), Bo=1000, Cy=1000, Ann=1000)
    # Bo three-bets, and wins 240 from Ann at the showdown and 10 from Cy.
    play(night, "Ann raise 30, Bo raise 90, Cy fold, Ann call, Bo bet 50, Ann call, "
                "Bo check, Ann check, Bo check, Ann bet 100, Bo call")  # fmt: skip
    # A walk: Ann wins Cy's 5 and is asked nothing.
    play(night, "Bo fold, Cy fold")
    # Ann and Bo both could three-bet. Ann check-raises, and wins 60 from Cy and 20 from Bo.
    play(
        night,
        "Cy raise 20, Ann call, Bo call, Ann check, Bo check, Cy bet 40, Ann raise 120, Bo fold, Cy fold",
    )
    keys = "hands net per_100 vpip pfr three_bet aggression aggression_factor flops showdowns showdowns_won"
    assert {name: [each[key] for key in keys.split()] for name, each in stats(night).items()} == {
        "Ann": [3, -155, -516.67, 1, 0.5, 0, 0.6667, 2, 2, 1, 0],
        "Bo": [3, 230, 766.67, 0.6667, 0.3333, 0.5, 0.3333, 1, 2, 1, 1],
        "Cy": [3, -75, -250, 0.3333, 0.3333, None, 0.5, None, 1, 0, 0],
    }
    assert history_of(night).winnings({"player": "ann"}) == [
        [0, 0, 0, 0, 0],
        [1, -240, -240, -240, 0],
        [2, -235, -235, -240, 5],
        [3, -155, -155, -240, 85],
    ]


def test_an_all_in_is_adjusted_to_its_equity(night):
    night.start(stacked("AsAd KsKd", "2c7h9c3hKc"), Ann=440, Bo=440)
    # On the turn, kings have two outs in 44, and hit one.
    play(night, "Ann call, Bo check, Bo check, Ann check, Bo all_in, Ann call")
    ann, bo = stats(night)["Ann"], stats(night)["Bo"]
    assert (ann["net"], ann["adjusted_net"], bo["adjusted_net"]) == (440, 880 * 2 / 44 - 440, 400)
    assert ann["adjusted_per_100"] == -4000
    assert history_of(night).winnings({"player": "Ann"})[-1] == [1, 440, -400, 440, 0]


def test_each_side_pot_is_adjusted_by_itself():
    told = Told(board="2c7h9c3h4d", Ann=110, Bo=210, Cy=210).play("Cy calls", "Ann calls", "Bo checks")
    told.play("Ann checks", "Bo checks", "Cy checks", "Ann shoves", "Bo shoves", "Cy calls")
    luck = {name: luck for name, (luck, _) in measured(told).items()}
    # Of 42 rivers, two are kings and two are queens.
    assert luck == pytest.approx({"Ann": 330 * 4 / 42, "Bo": (-330 * 2 + 200 * 2) / 42, "Cy": -530 * 2 / 42})


def test_no_chance_to_three_bet_is_counted_where_no_raise_was_possible():
    told = Told(Ann=100, Bo=1000, Cy=500).play("Cy shoves", "Ann calls", "Bo folds")
    assert not any(counts["three_bet_chances"] for _, counts in measured(told).values())


def test_a_hand_shown_after_the_payout_is_no_showdown_and_counts_once(night):
    play(night.start(Ann=1000, Bo=1000), "Ann fold").do("Bo", "show", hand=1)
    bo = stats(night)["Bo"]
    assert (bo["hands"], bo["showdowns"], bo["adjusted_net"]) == (1, 0, 5)
    assert next(history_of(night).hands({}))["hand"]["log"][-1]["kind"] == "show"


def test_blackjack_is_told_in_least_bets(night):
    play(night.start(on_top("T9T8"), {"game": "blackjack"}, Ann=1000), "Ann bet 30, Ann stand")
    assert [stats(night)["Ann"][key] for key in ("game", "hands", "net", "per_100")] == [
        "blackjack",
        1,
        30,
        300,
    ]


def test_the_figures_match_the_ledger_and_are_rebuilt_the_same(night):
    play_carelessly(night.start(Ann=300, Bo=500, Cy=80, Di=200), 30)
    before = stats(night)
    assert {name: each["net"] for name, each in before.items()} == {
        p["name"]: p["net"] for p in night.ledger()["players"]
    }
    assert sum(each["adjusted_net"] for each in before.values()) == pytest.approx(0, abs=0.03)
    night.store_as_version(1)
    assert stats(night) == before
    night.restart()
    assert stats(night) == before


def test_a_private_table_is_left_out_for_those_not_admitted(night):
    night.open(code="sesame")
    for name in ("Ann", "Bo", "Eve"):
        night.send(op="hello", name=name, token=token_of(name))
    for name in ("Ann", "Bo"):
        night.do(name, "enter", code="sesame")
        night.join(name)
    play(night, "Ann fold")
    for viewer, hands in (("Ann", 1), ("Eve", 0), (None, 0)):
        records, token = history_of(night, viewer), viewer and token_of(viewer)
        assert records.count({})["count"] == len(list(records.hands({"player": "Bo"}))) == hands
        assert len(records.stats({})) == 2 * hands and records.winnings({"player": "Bo"})[-1][0] == hands
        assert len(night.send(op="hands", which={}, token=token)["hands"]) == hands
    assert night.send(op="hands", which={}, token="a-guess-at-a-token")["code"] == "bad_token"


def test_hands_are_narrowed_and_paged(night, monkeypatch):
    monkeypatch.setattr("table.storage.history.archive.PAGE", 4)
    play_carelessly(night.start(Ann=300, Bo=500, Cy=80, Di=200), 8)
    midnight = days_of(str(datetime.fromtimestamp(night.wall).date()))[1]
    night.wall = midnight
    play_carelessly(night, 9, seed=3)
    records = history_of(night)
    hands = list(records.hands({}))

    def numbers(**which):
        found = [hand["number"] for hand in records.hands(which)]
        assert records.count(which)["count"] == len(found)
        return found

    assert numbers() == numbers(table="MAIN", game="holdem") == list(range(1, 18))
    assert list(records.in_order({}, "time", descending=True)) == hands[::-1]
    assert numbers(until=midnight) == list(range(1, 9)) and numbers(since=midnight) == list(range(9, 18))
    assert numbers(least_pot=200) == [hand["number"] for hand in hands if hand["pot"] >= 200] != []
    dealt = Counter(player["name"] for hand in hands for player in hand["players"])
    assert len(numbers(player="di")) == dealt["Di"] and len(numbers(player="cy")) == dealt["Cy"]
    assert numbers(game="blackjack") == numbers(table="' OR 1 --\udcff") == []
    with pytest.raises(Refused, match="Nobody in this room is called 'Zed'"):
        numbers(player="Zed")


@pytest.mark.parametrize(
    ("text", "first", "after"),
    [("2024-02-29", (2024, 2, 29), (2024, 3, 1)), ("2026/12", (2026, 12, 1), (2027, 1, 1)),
     ("2026-02", (2026, 2, 1), (2026, 3, 1)), (" 2024 ", (2024, 1, 1), (2025, 1, 1))],
)  # fmt: skip
def test_dates(text, first, after):
    assert days_of(text) == (datetime(*first).timestamp(), datetime(*after).timestamp())


@pytest.mark.parametrize("text", ["2026-02-30", "25/12/2026", "0001", "soon", "2026-00"])
def test_what_is_not_a_date(text):
    with pytest.raises(Refused, match="is not a date"):
        days_of(text)


def test_a_damaged_hand_is_reported_and_play_goes_on(night):
    play(night.start(Ann=1000, Bo=1000), "Ann fold")
    with closing(sqlite3.connect(night.path)) as db, db:
        db.execute("UPDATE hands SET record = '{'")
    with pytest.raises(StoreFailed, match="is damaged"):
        list(history_of(night).hands({}))
    assert night.send(op="hands", which={})["code"] == "dealer_fault"
    assert stats(play(night, "Bo fold"))["Bo"]["hands"] == 2
