"""The public picture of a table, as it is published. docs/protocol.md describes each field."""

from typing import Any, TypedDict

from table.games.interface import Legal, Plain


class SeatState(TypedDict):
    seat: int
    name: str
    bot: bool
    stack: int
    buying: int
    net: int
    dealt_in: bool
    at_stake: bool
    sitting_out: bool
    leaving: bool
    timeouts: int


class TurnState(TypedDict):
    seat: int
    turn: int
    legal: Legal
    default: str
    ms_left: int | None
    ms_total: int | None
    bank_ms: int
    on_bank: bool


class Remark(TypedDict):
    name: str
    text: str
    number: int


class Snapshot(TypedDict):
    v: int
    table: str
    seq: int
    game: str
    stakes: str
    rules: Plain
    max_seats: int
    buy_in: dict[str, int]
    least_stack: int
    aids: bool
    fast: bool
    closed: bool
    paused: bool
    creator: str | None
    tournament: Any
    watchers: int
    spectators: list[str]
    seats: list[SeatState]
    hand_number: int
    hand_over: bool
    # The game's own public view, or None between hands.
    hand: Any
    turns: list[TurnState]
    notice: str
    chat: list[Remark]
    last_whisper: int


def seat_named(snapshot: Snapshot, name: str | None) -> SeatState | None:
    return next((seat for seat in snapshot["seats"] if seat["name"] == name), None)


def turn_of(snapshot: Snapshot, seat: int) -> TurnState | None:
    return next((turn for turn in snapshot["turns"] if turn["seat"] == seat), None)
