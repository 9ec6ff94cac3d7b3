"""What must hold of every tournament, after every commit and every kill."""

from collections import Counter

from table.room.formats.reports import report_on


def every_tournament_adds_up(night):
    for tournament in night.room.tournaments.values():
        report = report_on(tournament, night.now)
        _each_place_is_given_once(report)
        if report["state"] == "finished":
            _the_prizes_are_the_pool(report, tournament)
        else:
            _everyone_is_in_one_place(report, tournament, night)
            _the_chips_are_those_issued(report, tournament)


def _each_place_is_given_once(report):
    """Those who tie cover as many places as there are of them."""
    next_place = report["left"] + 1
    for place, tied in sorted(Counter(each["place"] for each in report["places"]).items()):
        assert place == next_place, f"a place was given twice, or not at all: {report['places']}"
        next_place += tied
    assert next_place == report["entrants"] + 1, "a place was given twice, or not at all"


def _the_prizes_are_the_pool(report, tournament):
    paid_in = report["entrants"] + len(tournament.results.rebuys) + len(tournament.results.add_ons)
    prizes = sum(each["prize"] for each in report["places"])
    assert report["left"] == 0 and prizes == paid_in * report["entry"], "the prizes are not the pool"


def _everyone_is_in_one_place(report, tournament, night):
    assert all(night.room.tables.get(table.name) is table for table in tournament.tables), "a table was lost"
    seated = [seat.name for _, seat in tournament.seats()]
    assert len(set(seated)) == len(seated), "someone is at two tables"
    playing = [each["name"] for table in report["tables"] for each in table["players"]]
    names = [*playing, *(each["name"] for each in report["places"])]
    assert len(set(names)) == len(names), "someone was placed twice, or placed and still in"
    assert len(names) == report["entrants"], "someone is at no table"


def _the_chips_are_those_issued(report, tournament):
    results, terms = tournament.results, tournament.terms
    issued = terms.starting_stack * (report["entrants"] + len(results.rebuys)) + terms.add_on * len(
        results.add_ons
    )
    in_play = 0
    for table in tournament.tables:
        pot = table.hands.in_play.public["pot"] if table.hands.in_play else 0
        in_play += pot + sum(table.hands.stack_of(seat) + seat.buying for seat in table.seats)
    assert in_play == issued - results.chips_removed, "tournament chips are out"
