"""A table as the data that a room stores.

A new key is `NotRequired` and read with a default, since older rooms lack it. Any other change needs a step
in `table/storage/migrations.py`. An open hand is its deal and its moves. It is played again on loading, and
is void if today's rules do not reach the same stacks and the same turn.
"""

import logging
from collections.abc import Mapping, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from table.games.interface import Carry, Deal, OptIn, Rules
from table.games.log import Forced
from table.protocol.host_commands import StackCommand
from table.protocol.news import News
from table.room.books.till import Departure, Standing
from table.room.formats.tournament_table import tournament_at
from table.room.journal import Renaming
from table.room.tables.access import Access
from table.room.tables.bulletin import Bulletin
from table.room.tables.open_hand import OpenHand, RulesFault
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.room.tables.timing.pace import Pace, SkipTo
from table.room.tables.timing.turns import Turn, Turns
from table.speeds import Speed
from table.validation import Options, ShapeT

log = logging.getLogger(__name__)


class Counters(NamedTuple):
    """The numbers that a table has used. They outlast it, and are never used again under its name."""

    seq: int = 0
    hands_dealt: int = 0
    turns_given: int = 0


class SavedSeat(TypedDict):
    """A `Seat`."""

    number: int
    name: str
    bot: bool
    bank_ms: int
    house_bot: str | None
    stack: int
    buying: int
    net: int
    sitting_out: bool
    leaving: bool
    timeouts: int
    first_hand: NotRequired[int]
    asking: NotRequired[int]
    excused: NotRequired[bool]
    must_accept: NotRequired[bool]
    opted_in: NotRequired[Sequence[OptIn]]
    moving_to: NotRequired[int | None]
    connected: NotRequired[bool | None]


class SavedAccess(TypedDict):
    """An `Access`."""

    creator: str | None
    code: str
    secret_topic: str
    admitted: list[str]
    banned: list[str]
    muted: list[str]


class SavedHand(TypedDict):
    """An `OpenHand`, with what its moves must lead to."""

    rules: Rules
    clock_ms: int
    level: NotRequired[int | None]
    began: NotRequired[float | None]
    deal: Deal
    moves: Sequence[tuple[int, str, int]]
    forced: NotRequired[list[tuple[int, Forced]]]
    over: bool
    # Each seat and its chips.
    stacks: list[tuple[int, int]]
    # Each seat, its turn's number, and the time drawn from its bank.
    turns: list[tuple[int, int, int]]


class SavedPace(TypedDict):
    """What was asked of a `Pace`."""

    speed: Speed
    is_covered: bool
    skips_to: SkipTo | None


class SavedSetup(TypedDict):
    """How a table is run. A cash game's is stored with it, and a tournament's once for all its tables."""

    options: Options
    temporary: bool
    access: SavedAccess
    standing: NotRequired[Standing]
    departures: NotRequired[Mapping[str, tuple[int, float]]]
    pace: NotRequired[SavedPace]


class SavedTable(TypedDict):
    """A `Table`, but for its name, its `Counters` and its setup."""

    tournament_id: NotRequired[int]
    paused: bool
    hands_finished: int
    carry: Carry
    new_night: NotRequired[bool]
    called: NotRequired[Carry]
    seats: list[SavedSeat]
    hand: SavedHand | None
    renamings: NotRequired[Sequence[tuple[str, str]]]
    waiting: NotRequired[list[str]]
    corrections: NotRequired[list[StackCommand]]
    last_hand: NotRequired[int | None]
    news: NotRequired[list[News]]
    news_told: NotRequired[int]
    on_air_from: NotRequired[int | None]


class SavedCashTable(SavedSetup, SavedTable):
    """A cash game's table, with its setup."""


def counters_of(table: Table) -> Counters:
    return Counters(table.seq, table.hands.dealt, table.turns.given)


def save_setup(table: Table) -> SavedSetup:
    return {
        "options": table.settings.with_every_rule,
        "temporary": table.lifetime.temporary,
        "access": as_shape(table.access, SavedAccess),
        "standing": table.format.till.standing,
        "departures": table.format.till.departures,
        "pace": as_shape(table.pace, SavedPace),
    }


def save_table(table: Table) -> SavedTable:
    if tournament := tournament_at(table):
        return {**_save_play(table), "tournament_id": tournament.id}
    return SavedCashTable(**save_setup(table), **_save_play(table))


def _save_play(table: Table) -> SavedTable:
    hands = table.hands
    return {
        "paused": table.paused,
        "hands_finished": hands.finished,
        "carry": hands.carry,
        "new_night": hands.new_night,
        "called": hands.called,
        "seats": [as_shape(seat, SavedSeat) for seat in table.seats],
        "hand": _save_hand(hands.current, table.turns) if hands.current else None,
        "renamings": hands.renamings,
        "waiting": table.waiting.names,
        "corrections": table.corrections,
        "last_hand": table.last_hand,
        "news": table.bulletin.news,
        "news_told": table.bulletin.told,
        "on_air_from": table.broadcast.first_hand,
    }


def as_shape(source: object, shape: type[ShapeT]) -> ShapeT:
    """The attributes that the shape names, and no others."""
    return shape(**{key: getattr(source, key) for key in shape.__annotations__})


def _save_hand(hand: OpenHand, turns: Turns) -> SavedHand:
    return {
        "rules": hand.game.rules,
        "clock_ms": turns.clock_ms,
        "level": hand.level,
        "began": hand.began,
        "deal": hand.deal,
        "moves": hand.moves,
        "forced": list(hand.forced.items()),
        "over": hand.play.over,
        "stacks": sorted(hand.stacks.items()),
        "turns": [(seat, turn.number, turn.banked_ms) for seat, turn in turns.open.items()],
    }


def restore_setup(table: Table, saved: SavedSetup) -> None:
    table.lifetime.temporary, table.access = saved["temporary"], Access(**saved["access"])
    if "pace" in saved:
        table.pace = Pace(**saved["pace"])
    till = table.format.till
    till.standing = saved.get("standing", "uncounted" if saved["temporary"] else "counted")
    till.departures = {name: Departure(*each) for name, each in saved.get("departures", {}).items()}


def restore_table(table: Table, saved: SavedTable, hands_dealt: int, now: int) -> None:
    """Make a new table with the saved options into the one that was saved."""
    table.paused = saved["paused"]
    table.hands.dealt, table.hands.finished = hands_dealt, saved["hands_finished"]
    table.hands.carry, table.hands.new_night = saved["carry"], saved.get("new_night", False)
    table.hands.called = saved.get("called", {})
    table.hands.renamings = [Renaming(*each) for each in saved.get("renamings", ())]
    table.waiting.names, table.corrections = saved.get("waiting", []), saved.get("corrections", [])
    table.last_hand, table.broadcast.first_hand = saved.get("last_hand"), saved.get("on_air_from")
    table.bulletin = Bulletin(saved.get("news", []), saved.get("news_told", 0))
    for each in saved["seats"]:
        table.seats.add(seat := Seat(**each))
        seat.first_hand = each.get("first_hand", hands_dealt)
        if seat.connected:
            # Until their client subscribes again.
            seat.connected = False
    table.waiting.offer(len(table.seats.free(table.settings.seats)), now)
    if hand := saved["hand"]:
        try:
            _play_again(table, hand)
        except Exception:
            # A hand that was over is paid already, and was only still on show.
            if not hand["over"]:
                log.exception("Table %s: hand %d cannot be resumed, and is void.", table.name, hands_dealt)
                table.hands.carry = {}
                table.void(now)
    table.restart_clocks(now)


def _play_again(table: Table, saved: SavedHand) -> None:
    game = type(table.settings.game)(saved["rules"])
    names = {seat.number: seat.name for seat in table.seats}
    level = saved["level"] if "level" in saved else _likely_level(table, game.rules)
    hand = OpenHand(game, table.hands.dealt, saved["deal"], names, level)
    hand.began = saved.get("began")
    hand.repeat(saved["moves"], dict(saved.get("forced", ())))
    same_turn = {seat for seat, _, _ in saved["turns"]} == set(hand.play.waiting)
    if hand.stacks != dict(saved["stacks"]) or hand.play.over != saved["over"] or not same_turn:
        raise RulesFault("The rules no longer reproduce this hand.")
    table.hands.put_out(hand)
    table.turns.clock_ms = saved["clock_ms"]
    # The same turn numbers, so that an action on its way still counts. Their clocks are started afterwards.
    for seat, number, banked_ms in saved["turns"]:
        table.turns.open[seat] = Turn(number, None, None, False, banked_ms)


def _likely_level(table: Table, rules: Rules) -> int | None:
    """For a hand stored without its level: the latest so far that has its stakes."""
    so_far = table.settings.tournament.levels[: table.format.level] if table.settings.tournament else []
    return max((number for number, level in enumerate(so_far, start=1) if level.rules == rules), default=None)
