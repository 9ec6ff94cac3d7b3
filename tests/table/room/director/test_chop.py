import pytest

from tests.support.cup import Cup
from tests.support.night import token_of


@pytest.fixture
def cup(night):
    cup = Cup(night, ["ann", "bo", "cy"], starting_stack=1000, payouts=[50, 30, 20], entry=1000)
    cup.give(cup.tables[0], bo=900, cy=600)
    return cup


def propose(cup, method, name="ann"):
    assert cup.ask(name, "chop", method=method)["ok"]
    cup.play(table := cup.tables[0], lambda _: ["fold"])
    cup.clear(table)
    return cup.report["chop"] and cup.report["chop"]["shares"]


@pytest.mark.parametrize(("method", "about"), [("icm", [1152, 982, 866]), ("chips", [1200, 960, 840])])
def test_it_ends_on_the_shares_once_all_agree(cup, night, method, about):
    shares = propose(cup, method)
    assert list(shares.values()) == pytest.approx(about, abs=10) and sum(shares.values()) == 3000
    for name in ("ann", "bo"):
        assert cup.ask(name, "chop_answer", share=shares[name])["ok"]
    night.restart()
    night.wait(60_000)
    assert (
        cup.report["state"] == "running"
        and not cup.report["clock_is_running"]
        and not cup.tables[0].hands.current
    )
    cup.ask("cy", "chop_answer", share=shares["cy"])
    assert cup.places == [(place, *each) for place, each in enumerate(shares.items(), start=1)]
    assert {each["name"]: each["net"] + 1000 for each in night.ledger()["players"]} == shares


def test_one_no_plays_on_and_a_hand_must_pass_before_the_next_offer(cup, night):
    propose(cup, "icm")
    cup.ask("cy", "chop_answer")
    assert cup.ask("ann", "chop", method="chips")["code"] == "illegal_action"
    night.wait(600)
    assert cup.tables[0].hands.in_play and cup.report["clock_is_running"] and propose(cup, "chips")


def test_silence_is_a_no(cup, night):
    propose(cup, "icm")
    night.wait(121_000)
    assert cup.report["chop"] is None and cup.tables[0].hands.in_play


def test_nobody_agrees_to_a_share_that_they_were_not_shown(cup):
    assert cup.ask("ann", "chop", method="icm")["ok"]
    assert cup.ask("ann", "chop_answer", share=1152)["code"] == "stale"


def test_a_late_entrant_changes_the_shares_and_undoes_every_yes(cup, night):
    shares = propose(cup, "icm")
    cup.ask("ann", "chop_answer", share=shares["ann"])
    night.send(op="hello", name="di", token=token_of("di"))
    cup.host("enter di")
    assert cup.report["chop"]["agreed"] == [] and sum(cup.report["chop"]["shares"].values()) == 4000


def test_it_is_only_for_the_players_at_a_final_table(night):
    cup = Cup(night, 4, seats=2)
    assert cup.ask("p0", "chop", method="icm")["code"] == "illegal_action"
    night.open("cash").join("ann", table="cash")
    assert night.ask("ann", "chop", table="cash", method="icm")["code"] == "illegal_action"


def test_nobody_answers_for_an_authors_bot(night):
    cup = Cup(night, ["ann"], start=False)
    night.join("mine", bot=True), cup.host("start")
    assert "cannot be asked" in cup.ask("ann", "chop", method="icm")["error"]


@pytest.mark.parametrize(("method", "agreed"), [("icm", ["tag"]), ("chips", None)])
def test_a_house_bot_takes_no_less_than_playing_on_is_worth(night, method, agreed):
    cup = Cup(night, ["ann", "bo"], bots=["tag"], payouts=[50, 30, 20])
    cup.give(cup.tables[0], tag=300)
    cup.ask("ann", "chop", method=method)
    night.room.table("main").play_out(night.now)
    cup.clear(cup.tables[0])
    assert (cup.report["chop"] and cup.report["chop"]["agreed"]) == agreed
