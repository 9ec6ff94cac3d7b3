"""What the room tells of a tournament: in its list, at each table, and in full."""

from table.protocol.tournaments import (
    TournamentFacts,
    TournamentReport,
    TournamentState,
    TournamentSummary,
    TournamentTable,
)
from table.room.formats.results import Placing, as_finishers
from table.room.formats.tournament import DECIDES_REBUY_MS, Tournament
from table.room.tables.table import Table

# Every snapshot has these, so they are kept few.
PLACES_AT_A_TABLE = 20


def summarise(tournament: Tournament) -> TournamentSummary:
    terms = tournament.terms
    return {
        "id": tournament.id,
        "name": tournament.name,
        "format": tournament.settings.format,
        "state": tournament.state,
        "entry": terms.entry,
        "starting_stack": terms.starting_stack,
        "level_seconds": (terms.periods[0].ends_ms or 0) // 1000,
        "entrants": tournament.results.entrants,
        "left": tournament.results.left,
        "most_entrants": terms.most_entrants,
        "is_open": tournament.is_open,
        "start_at": terms.start_at,
        "extras": {
            "late_levels": terms.late_levels,
            "rebuys": terms.rebuys,
            "rebuy_levels": terms.rebuy_levels,
            "add_on": terms.add_on,
        },
    }


def _facts(tournament: Tournament, places: list[Placing], now: int) -> TournamentFacts:
    clock, levels = tournament.clock, tournament.terms.levels
    return {
        **summarise(tournament),
        "pool": tournament.pool,
        "prizes": list(filter(None, tournament.prizes)),
        "level": clock.level,
        "ms_left": clock.ms_left(now),
        "next_stakes": levels[clock.level].stakes if clock.level < len(levels) else None,
        "on_break": clock.period.is_break and tournament.is_under_way,
        "hand_for_hand": tournament.hand_for_hand,
        "chop": tournament.chop,
        "ended_by": tournament.results.ended_by,
        "places": as_finishers(places),
    }


def standings_at(tournament: Tournament, table: Table, now: int) -> TournamentState:
    seats, places, hand = list(table.seats), tournament.results.places, table.hands.current
    shown = places[:PLACES_AT_A_TABLE]
    if out := {seat.name for seat in seats if not seat.stack}:
        shown += [each for each in places[PLACES_AT_A_TABLE:] if each["name"] in out]
    deadlines = tournament.rebuy_deadlines
    return {
        **_facts(tournament, shown, now),
        "hand_level": hand.level if hand else None,
        "may_rebuy": {
            seat.name: max(0, deadlines.get(seat.name, now + DECIDES_REBUY_MS) - now)
            for seat in seats
            if seat.name in out and tournament.may_rebuy(seat)
        },
        "people": table.lifetime.people if table.lifetime.temporary else None,
        "may_add_on": [seat.name for seat in seats if tournament.may_add_on(seat)],
    }


def report_on(tournament: Tournament, now: int) -> TournamentReport:
    game, results = tournament.terms.levels[tournament.clock.level - 1], tournament.results
    assert game.big_blind
    tables = [
        TournamentTable(
            id=table.name,
            players=[{"name": seat.name, "stack": seat.chips} for seat in tournament.players_at(table)],
        )
        for table in tournament.tables
        if tournament.state != "finished"
    ]
    return {
        **_facts(tournament, results.places, now),
        "game": game.name,
        "stakes": game.stakes,
        "big_blind": game.big_blind,
        "average_stack": tournament.chips_in_play // results.left if results.left else 0,
        "paused": tournament.is_paused,
        "clock_is_running": tournament.clock.is_running,
        "ms_to_break": tournament.clock.ms_to_break(now),
        "tables": tables,
    }
