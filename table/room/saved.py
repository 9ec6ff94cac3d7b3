"""A table as the plain data that a room stores.

A new key is read with a default, since older rooms lack it. Any other change needs a step in `schema`.

An open hand is its deal and its moves. It is played again on loading, and is void if today's
rules do not reach the same stacks and the same turn.
"""

import logging

from table.games.cards import Shuffle
from table.games.interface import Plain
from table.room.settings import read_settings
from table.room.tables.access import Access
from table.room.tables.open_hand import DealtHand, RulesFault
from table.room.tables.seats import Seat
from table.room.tables.table import Table
from table.room.tables.turns import Turn

log = logging.getLogger(__name__)

_SEAT_FIELDS = (
    "number", "name", "bot", "bank_ms", "house_bot",
    "stack", "buying", "net", "sitting_out", "leaving", "timeouts",
)  # fmt: skip
_ACCESS_FIELDS = ("creator", "code", "secret_topic", "admitted", "banned", "muted")
_TOURNAMENT_FIELDS = ("state", "entrants", "elapsed_ms", "places")


def save_table(table: Table) -> Plain:
    dealt = table.dealt
    return {
        # Every rule is written out, so that a new default never changes a stored table.
        "options": {**table.settings.game.rules, **table.settings.options},
        "temporary": table.temporary,
        "paused": table.paused,
        "access": {key: getattr(table.access, key) for key in _ACCESS_FIELDS},
        "tournament": {
            key: getattr(table.seating, key) for key in _TOURNAMENT_FIELDS if table.settings.schedule
        },
        "hands_finished": table.hands_finished,
        "carry": table.carry,
        "new_night": table.new_night,
        "seats": [{key: getattr(seat, key) for key in _SEAT_FIELDS} for seat in table.seating],
        "hand": dealt
        and {
            "rules": table.hand_game.rules,
            "clock_ms": table.clock_ms,
            "level": table.hand_level,
            "began": dealt.began,
            "deal": dealt.deal,
            "moves": dealt.moves,
            "forced": list(dealt.forced.items()),
            "over": dealt.hand.over,
            "stacks": sorted(dealt.stacks.items()),
            "turns": [[seat, turn.number, turn.banked_ms] for seat, turn in table.turns.items()],
        },
    }


def load_table(
    name: str, saved: Plain, counters: tuple[int, int, int], shuffle: Shuffle, fast: bool, now: int
) -> Table:
    table = Table(name, read_settings(saved["options"]), shuffle, fast)
    table.seq, table.hands_dealt, table.turns_given = counters
    table.temporary, table.hands_finished = saved["temporary"], saved["hands_finished"]
    table.carry, table.paused, table.access = saved["carry"], saved["paused"], Access(**saved["access"])
    table.new_night = saved.get("new_night", False)
    vars(table.seating).update(saved["tournament"])
    for seat in saved["seats"]:
        table.seating.add(Seat(**seat))
    if hand := saved["hand"]:
        try:
            _play_again(table, hand)
        except Exception:
            # A hand that was over is paid already, and was only still on show.
            if not hand["over"]:
                log.exception("Table %s: hand %d cannot be resumed, and is void.", name, table.hands_dealt)
                table.carry = {}
                table.void(now)
    table.resume(now)
    table.expect_people(now)
    return table


def _play_again(table: Table, saved: Plain) -> None:
    names = {seat.number: seat.name for seat in table.seating}
    dealt = DealtHand(type(table.settings.game), table.hands_dealt, saved["deal"], names)
    dealt.began = saved.get("began")
    dealt.repeat(saved["moves"], dict(saved.get("forced", ())))
    same_turn = {seat for seat, _, _ in saved["turns"]} == set(dealt.hand.waiting)
    if dealt.stacks != dict(saved["stacks"]) or dealt.hand.over != saved["over"] or not same_turn:
        raise RulesFault("The rules no longer reproduce this hand.")
    table.put_out(dealt)
    table.hand_game, table.clock_ms = dealt.game(saved["rules"]), saved["clock_ms"]
    table.hand_level = saved["level"] if "level" in saved else _likely_level(table)
    # The same turn numbers, so that an action on its way still counts. Resuming sets their clocks.
    for seat, number, banked_ms in saved["turns"]:
        table.turns[seat] = Turn(number, None, None, False, banked_ms)


def _likely_level(table: Table) -> int | None:
    """For a hand stored without its level: the latest so far that has its stakes."""
    so_far = table.settings.schedule.levels[: table.seating.level] if table.settings.schedule else []
    same = [number for number, level in enumerate(so_far, start=1) if level.rules == table.hand_game.rules]
    return max(same, default=None)
