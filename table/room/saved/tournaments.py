"""A tournament as plain data. Unlike a table, it is still stored once it is over."""

from typing import NotRequired, TypedDict

from table.protocol.tournaments import Chop, EndedBy, TournamentPhase
from table.room.books.till import Till
from table.room.formats.level_clock import LevelClock
from table.room.formats.results import Bust, Placing, Results
from table.room.formats.tournament import Tournament
from table.room.saved.tables import SavedSetup, as_shape, save_setup
from table.room.settings import read_settings


class SavedResults(TypedDict, total=False):
    """A `Results`."""

    entrants: int
    rebuys: list[str]
    add_ons: list[str]
    to_remove: list[str]
    chips_removed: int
    busts: list[Bust]
    round: int
    places: list[Placing]
    ended_by: EndedBy


class SavedTournament(TypedDict):
    """A `Tournament`, but for its id and name. Its tables are stored apart."""

    setup: SavedSetup
    tables: list[str]
    state: TournamentPhase
    elapsed_ms: int
    added_ms: NotRequired[int]
    results: SavedResults
    hand_for_hand: NotRequired[bool]
    chop: NotRequired[Chop | None]
    chop_proposed_at: NotRequired[int]


def save_tournament(tournament: Tournament) -> SavedTournament:
    return {
        "setup": save_setup(tournament.first_table),
        "tables": [table.name for table in tournament.tables],
        "state": tournament.state,
        "elapsed_ms": tournament.clock.counted_ms,
        "added_ms": tournament.clock.added_ms,
        "results": as_shape(tournament.results, SavedResults),
        "hand_for_hand": tournament.hand_for_hand,
        "chop": tournament.chop,
        "chop_proposed_at": tournament.chop_proposed_at,
    }


def restore_tournament(id: int, name: str, saved: SavedTournament, till: Till) -> Tournament:
    """With no tables yet."""
    tournament = Tournament(id, name, read_settings(saved["setup"]["options"]), till)
    tournament.state, tournament.results = saved["state"], Results(**saved["results"])
    tournament.clock = LevelClock(tournament.terms.periods, saved["elapsed_ms"], saved.get("added_ms", 0))
    tournament.hand_for_hand, tournament.chop = saved.get("hand_for_hand", False), saved.get("chop")
    tournament.chop_proposed_at = saved.get("chop_proposed_at", -1)
    return tournament
