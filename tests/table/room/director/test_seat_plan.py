import random

import pytest

from table.games.poker.button import by_next_big_blind
from tests.support.cup import Cup
from tests.support.night import Night


@pytest.mark.parametrize(
    ("entrants", "seats", "counts"), [(2, 9, [2]), (10, 9, [5, 5]), (20, 6, [5, 5, 5, 5]), (5, 2, [2, 2, 1])]
)
def test_the_draw_fills_as_few_tables_as_evenly_as_it_can(night, entrants, seats, counts):
    cup = Cup(night, entrants, seats=seats)
    assert (
        cup.counts == counts and [table.name for table in cup.tables][:2] == ["main", "main-2"][: len(counts)]
    )
    assert all(table.hands.in_play for table in cup.tables if len(table.seats) > 1)


def test_anyone_can_draw_any_seat(night):
    drawn = set()
    for number in range(40):
        cup = Cup(night, 4, name=f"cup{number}", seats=3)
        drawn.add((cup.tables.index(cup.tournament.table_of("p0")), cup.seat("p0").number))
    assert len(drawn) == 6


def test_a_table_is_never_given_a_name_that_is_in_use(night):
    night.open("main-2")
    assert [table.name for table in Cup(night, 4, seats=2).tables] == ["main", "main-3"]


def test_the_player_due_the_big_blind_moves_to_the_seat_due_it_soonest(night):
    cup = Cup(night, 12, seats=6, payouts=[100])
    short, full = cup.tables
    cup.knock_out(short, *cup.names(short)[:2])
    cup.clear(short)
    assert cup.counts == [4, 6]
    due = full.seats[by_next_big_blind(full.hands.current.names, full.hands.current.deal["carry"])[0]].name
    worst = by_next_big_blind(short.seats.free(6), short.hands.current.deal["carry"])[0]
    cup.play(full)
    before = len(night.published)
    cup.clear(full)
    assert cup.counts == [5, 5] and short.seats[worst].name == due and due not in full.hands.names_dealt_in
    # Both tables are told in the same breath.
    assert {each["table"] for each in night.published[before:]} == {"main", "main-2"}
    assert cup.ask(due, "enter")["seated_at"] == cup.ask(due, "join")["table"] == "main"


def test_the_last_table_breaks_once_the_others_can_seat_its_players(night):
    cup = Cup(night, 7, seats=3, payouts=[100])
    first, _, last = cup.tables
    cup.knock_out(first, cup.names(first)[0])
    cup.clear(first)
    assert cup.counts == [2, 2, 2]
    cup.play(last)
    cup.clear(last)
    assert cup.counts == [3, 3] and last.closed and "main-3" not in night.room.tables
    assert "broken_in" in cup.news()


def test_a_breaking_table_waits_for_a_seat_that_still_shows_its_last_player(night):
    cup = Cup(night, 5, seats=2, payouts=[100])
    first, _, last = cup.tables
    cup.knock_out(first, cup.names(first)[0])
    assert cup.counts == [1, 2, 1] and not last.hands.current
    cup.clear(first)
    assert cup.counts == [2, 2] and first.hands.in_play


def test_the_final_table_waits_for_every_hand_and_is_drawn_again(night):
    cup = Cup(night, 10, payouts=[100])
    first, second = cup.tables
    cup.knock_out(first, cup.names(first)[0])
    night.wait(60_000)
    assert not first.hands.current and cup.counts == [4, 5]
    before = {name: cup.seat(name).number for name in cup.names(first)}
    cup.play(second)
    cup.clear(second)
    night.wait(600)
    assert cup.counts == [9] and len(first.hands.names_dealt_in) == 9 and "final_table" in cup.news()
    assert before != {name: cup.seat(name).number for name in before}


def test_leaving_reaches_a_seat_at_another_table(night):
    cup = Cup(night, 4, seats=2)
    name = cup.names(cup.tables[1])[0]
    assert cup.ask(name, "leave")["ok"] and cup.seat(name).leaving
    assert night.do(name, "hello")["tables"] == ["main-2"]


def test_each_table_of_a_private_tournament_has_its_own_secret_topic(night):
    cup = Cup(night, 0, start=False, seats=2, code="sesame", bots=["caller"] * 4)
    topics = [table.topic for table in cup.tables]
    assert len(set(topics)) == 2 and all(topic.startswith("private/") for topic in topics)
    assert cup.enter("eve")["code"] == night.send(op="tournament", which="main")["code"] == "private"
    assert night.send(op="tournaments")["tournaments"] == []
    assert night.ask("eve", "enter", table="main-2", code="sesame")["topic"] == topics[1]
    night.restart()
    assert [table.topic for table in cup.tables] == topics and cup.ask("eve", "join")["ok"]


@pytest.mark.parametrize("seed", range(10))
def test_any_tournament_stays_balanced_and_ends_with_the_pool_paid(tmp_path, seed):
    """A table may deal a hand two players ahead of another only if someone has gone out since its last."""
    rng = random.Random(seed)
    entrants, seats = rng.randint(10, 40), rng.choice([3, 4, 6, 9])
    game = rng.choice([{}, {"game": "omaha"}, {"betting": "fixed-limit"}, {"rotation": "holdem,omaha"}])
    with Night(tmp_path, seed) as night:
        cup = Cup(night, entrants, seats=seats, starting_stack=100, level_seconds=60, **game)
        # The tables that have not finished a hand since the last player went out.
        behind, left = set(), entrants
        while (report := cup.report)["state"] == "running":
            players = [each for table in report["tables"] for each in table["players"]]
            assert sum(each["stack"] for each in players) == 100 * entrants
            assert (
                len({each["name"] for each in players + report["places"]})
                == len(players + report["places"])
                == entrants
            )
            if report["left"] != left:
                behind, left = {table.name for table in cup.tables}, report["left"]
            if not behind & set(night.room.tables) and not cup.tournament.results.busts:
                assert max(cup.counts) - min(cup.counts) <= 1 and len(cup.counts) == -(-left // seats)
            if playing := [table for table in cup.tables if table.hands.in_play]:
                cup.play(
                    table := rng.choice(playing),
                    lambda _: rng.choice([["call"], ["fold"], ["raise", "call"]]),
                )
                cup.clear(table)
                behind.discard(table.name)
            else:
                night.step()
            if rng.random() < 0.1:
                night.restart()
        assert len({name for _, name, _ in cup.places}) == entrants
        assert sum(prize for _, _, prize in cup.places) == report["pool"] == 100 * entrants
        assert all(
            place == 1 + sum(other < place for other, _, _ in cup.places) for place, _, _ in cup.places
        )


def test_a_moved_player_is_not_shown_as_connected_until_their_client_follows(night):
    cup = Cup(night, 3, start=False, seats=2)
    night.connect("p2", table="main-2")
    cup.ask("p0", "leave"), cup.host("start")
    assert cup.seat("p2").connected is None and night.connect("p2").seat("p2")["connected"]
