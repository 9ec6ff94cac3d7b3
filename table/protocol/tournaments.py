"""A tournament, as its tables show it and as it is reported. docs/tournaments.md describes the report."""

from typing import Literal, NotRequired, TypedDict

from table.games.poker.chops import ChopMethod

# A sit-and-go is a tournament of one table, whose players choose their seats.
FormatName = Literal["cash", "sit-and-go", "tournament"]
TournamentPhase = Literal["registering", "running", "finished"]
EndedBy = Literal["play", "deal", "closing"]


class Finisher(TypedDict):
    """Someone whose tournament is over."""

    name: str
    place: int
    prize: int


class Chop(TypedDict):
    """A deal that is on offer at the final table. It has no `shares` until the hand in play is over."""

    method: ChopMethod
    proposer: str
    shares: dict[str, int]
    agreed: list[str]


class Extras(TypedDict):
    """What may be bought besides an entry at the start, and up to which level. With 0 there is none."""

    late_levels: int
    rebuys: int
    rebuy_levels: int
    add_on: int


class TournamentSummary(TypedDict):
    """What the room's list says of a table's tournament."""

    id: int
    # That of its first table too, which lasts as long as it does.
    name: str
    format: FormatName
    state: TournamentPhase
    entry: int
    starting_stack: int
    # 0 if there is only one level.
    level_seconds: int
    entrants: int
    left: int
    most_entrants: int
    # Whether anyone may enter now.
    is_open: bool
    # In seconds since 1970.
    start_at: int | None
    extras: Extras


class TournamentFacts(TournamentSummary):
    """Its clock and its prizes too."""

    pool: int
    prizes: list[int]
    # In a break, it is the one that has ended, and `ms_left` is the break's.
    level: int
    ms_left: int | None
    next_stakes: str | None
    on_break: bool
    hand_for_hand: bool
    chop: Chop | None
    ended_by: EndedBy
    # Best first.
    places: list[Finisher]


class TournamentState(TournamentFacts):
    """As one of its tables shows it. Of a large field's `places`, it has only the best and its own."""

    # The level that this table's hand was dealt at.
    hand_level: NotRequired[int | None]
    # Those here who are out of chips and may rebuy, with the milliseconds that they have to decide.
    may_rebuy: dict[str, int]
    may_add_on: list[str]
    # How many it stays open for, if it closes when the last of them leaves.
    people: int | None


class Stack(TypedDict):
    """Someone who is still in, and their chips as of their last finished hand."""

    name: str
    stack: int


class TournamentTable(TypedDict):
    """One table, and those who are still in at it."""

    id: str
    players: list[Stack]


class TournamentReport(TournamentFacts):
    """The whole of it."""

    game: str
    stakes: str
    big_blind: int
    average_stack: int
    paused: bool
    clock_is_running: bool
    # Until the next break begins, or None if there is none to come.
    ms_to_break: int | None
    tables: list[TournamentTable]


class TournamentLine(TypedDict):
    """A tournament's line in the list of all that a room has had."""

    id: int
    name: str
    state: TournamentPhase
    entrants: int
    winners: list[str]


class TournamentsReply(TypedDict):
    """Oldest first."""

    tournaments: list[TournamentLine]
