import re

from table.histories.export import export
from tests.support.cup import Cup
from tests.support.evening import history_of
from tests.support.night import HOST


def nets(night):
    return {each["name"]: each["net"] for each in night.ledger()["players"]}


def on_the_bubble(night):
    """Six are left at two tables, and five are paid."""
    return Cup(night, 6, seats=3, payouts=[40, 25, 15, 12, 8])


def test_on_the_bubble_every_table_waits_for_the_slowest(night):
    cup = on_the_bubble(night)
    quick, slow = cup.tables
    cup.play(quick)
    night.wait(60_000)
    night.restart()
    quick, slow = cup.tables
    night.wait(60_000)
    assert cup.report["hand_for_hand"] and quick.hands.dealt == 1
    cup.play(slow)
    cup.clear(slow)
    assert [table.hands.in_play.number for table in cup.tables] == [2, 2]


def test_those_who_go_out_on_one_hand_at_different_tables_tie_whatever_their_chips(night):
    cup = on_the_bubble(night)
    one, other = (cup.names(table)[0] for table in cup.tables)
    cup.give(cup.tables[0], **{one: 300})
    cup.knock_out(cup.tables[0], one)
    night.wait(60_000)
    assert cup.places == []
    cup.knock_out(cup.tables[1], other)
    assert cup.places == [(5, one, 24), (5, other, 24)]
    night.wait(20_000)
    assert not cup.report["hand_for_hand"] and "in_the_money" in cup.news()


def test_at_one_table_the_larger_stack_still_finishes_higher(night):
    cup = on_the_bubble(night)
    (small, large, _), (other, _, _) = map(cup.names, cup.tables)
    cup.give(cup.tables[0], **{small: 300, large: 900})
    cup.knock_out(cup.tables[0], small, large)
    cup.knock_out(cup.tables[1], other)
    assert cup.places == [(4, large, 60), (4, other, 60), (6, small, 0)]


def test_away_from_the_bubble_the_first_out_finishes_lower(night):
    cup = Cup(night, 8, seats=4)
    first, second = (cup.names(table)[0] for table in cup.tables)
    cup.knock_out(cup.tables[0], first)
    cup.knock_out(cup.tables[1], second)
    assert cup.places == [(7, second, 0), (8, first, 0)]
    assert cup.ask(first, "join")["code"] == "table_full" and cup.ask(first, "enter")["seated_at"] is None


def test_a_removed_player_takes_the_last_place_and_their_chips_leave_play(night):
    cup = Cup(night, 6, seats=3)
    table = cup.tables[1]
    name = cup.names(table)[0]
    assert cup.host(f"remove {name.upper()}")["name"] == name and cup.places == []
    cup.play(table)
    report = cup.report
    chips = sum(each["stack"] for table in report["tables"] for each in table["players"])
    assert cup.places == [(6, name, 0)] and report["pool"] == 600
    assert chips == cup.tournament.chips_in_play < 9000 and report["average_stack"] == chips // 5


def test_removing_everyone_leaves_a_winner(night):
    cup = Cup(night, 2)
    cup.host("remove p0"), cup.host("remove p1")
    cup.play(cup.tables[0])
    assert cup.report["state"] == "finished" and sorted(nets(night).values()) == [-100, 100]


def test_before_the_start_a_removal_or_closing_is_a_refund(night):
    cup = Cup(night, 5, start=False, seats=2)
    cup.host("remove p4")
    assert cup.report["entrants"] == 4
    night.host("close", "main-2")
    assert not night.room.tables and cup.report["code"] == "no_table"
    assert {(each["net"], each["on_table"]) for each in night.ledger()["players"]} == {(0, 0)}


def test_closing_it_pays_everyone_at_every_table_by_their_chips(night):
    cup = Cup(night, 12, seats=4)
    cup.host("remove p0"), cup.host("close")
    assert not night.room.tables and cup.report["ended_by"] == "closing" and cup.places[-1] == (12, "p0", 0)
    assert len(cup.places) == 12 and sum(prize for _, _, prize in cup.places) == 1200


def played_out(night, **options):
    cup = Cup(night, ["ann", "bo", "cy", "di"], seats=2, payouts=[70, 30], **options)
    while cup.report["state"] == "running":
        if table := next((table for table in cup.tables if table.hands.in_play), None):
            cup.knock_out(table, min(table.seats, key=lambda seat: (seat.stack, seat.name)).name)
        else:
            night.step()
    return cup


def test_entries_and_prizes_reach_the_night_and_the_season(night):
    cup = played_out(night)
    expected = {name: prize - 100 for _, name, prize in cup.places}
    assert {each["name"]: each["net"] for each in night.night()["players"]} == expected == nets(night)
    assert {each["table"] for each in night.night()["entries"]} == {"main"}
    wins = {each["name"]: each["tournament_wins"] for each in night.send(op="season")["players"]}
    assert wins == {name: int(place == 1) for place, name, _ in cup.places}


def test_a_night_waits_for_a_tournament_whose_people_are_all_out(night):
    cup = Cup(night, ["ann"], bots=["caller", "caller"])
    cup.host("remove ann")
    night.wait(120_000)
    assert cup.places == [(3, "ann", 0)] and night.about_night("end_night")["after"] == ["main"]
    cup.host("close")
    assert night.night()["ended"] and night.night()["players"][0]["net"] == -100


def test_its_result_outlasts_its_tables_its_name_and_a_renaming(night):
    cup = played_out(night)
    before = cup.report
    night.wait(61_000)
    night.restart()
    assert not night.room.tables and cup.report == before
    night.about_member("rename", before["places"][0]["name"], "Champ")
    Cup(night, 0, start=False)
    assert cup.report["id"] != before["id"]
    assert night.send(op="tournament", which=str(before["id"]))["places"][0]["name"] == "Champ"
    assert [each["winners"] for each in night.send(op="tournaments", host=HOST)["tournaments"]] == [
        ["Champ"],
        [],
    ]


def test_each_tournament_has_one_number_in_pokerstars_text_and_its_places(night):
    night.wall = 1_800_057_600.0 - 3
    night.shuffle = lambda deck, shuffle=night.shuffle: (
        shuffle(deck),
        setattr(night, "wall", night.wall + 1),
    )
    first = played_out(night).report
    second = played_out(night, name="later").report
    text = "".join(export(history_of(night), {}, "pokerstars"))
    assert len(set(re.findall(r" - (\S+) \S+ UTC", text))) == 2
    assert set(re.findall(r"Table '(\d+) (\d)'", text)) == {
        (str(each["id"]), table) for each in (first, second) for table in "12"
    }
    winner, runner_up, *_, last = (each["name"] for each in first["places"])
    assert f"{runner_up} finished the tournament in 2nd place and received 120.\n{winner} wins the" in text
    assert (
        f"{last} finished the tournament in 4th place\n*** SUMMARY" in text
        and text.count("finished the") == 6
    )


def test_it_ends_even_if_everyone_has_walked_away(night):
    cup = Cup(night, 4, seats=2, level_seconds=5, starting_stack=100_000)
    for name in cup.tournament.names:
        cup.ask(name, "leave")
    night.wait(600_000)
    assert cup.report["ended_by"] == "play" and len(cup.places) == 4
