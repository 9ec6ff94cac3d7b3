"""Deciding whose a quick game's pace is, and having its tables keep to it.

It is the player's only while no other person has a seat, so nobody can hold up or hurry anyone else.
Spectators have no say: they could otherwise put someone on a clock just by looking in.
"""

from collections.abc import Sequence

from table.room.director.director import Director
from table.room.floor import Floor
from table.room.formats.tournament_table import tournament_at
from table.room.tables.seats import Seat
from table.room.tables.table import Table


def keep_pace(table: Table, floor: Floor, director: Director, now: int) -> None:
    """After any change to the table."""
    pace, is_quick = table.pace, table.format.till.standing == "practice"
    if table.closed or not (is_quick or pace.player):
        return
    tournament = tournament_at(table)
    tables = tournament.tables if tournament else [table]
    pace.hand_to(_alone_at(table) if is_quick else None)
    _observe(tables, now)
    if pace.tempo != pace.followed:
        pace.followed = pace.tempo
        for each in floor.run_with(table):
            each.follow_pace(now)
        if tournament:
            director.direct(tournament, now)
    pace.asked_at = _asked_at(tables)
    if tournament:
        director.keep_time(tournament, now)


def skip(table: Table, seat: Seat, hand_number: int) -> None:
    """It names the hand, so that a key pressed twice skips nothing more."""
    table.pace.check_player(seat)
    table.pace.is_covered = False
    if hand_number == table.hands.dealt and seat.number not in table.turns.open:
        table.pace.skips_to = "result" if table.hands.awaits_result(seat) else "turn"


def _alone_at(table: Table) -> Seat | None:
    """A friend who is out of the tournament is a spectator."""
    people = [seat for seat in table.lifetime.seats if not seat.bot and table.format.is_kept(seat)]
    people = [seat for seat in people if not _is_out(table, seat)] or people
    # A handover waits for the end of their hand, which must then come without them.
    if len(people) != 1 or people[0].leaving or people[0].name in table.notices.dealt_out:
        return None
    return people[0]


def _is_out(table: Table, seat: Seat) -> bool:
    tournament = tournament_at(table)
    return tournament is not None and not tournament.is_still_in(seat)


def _observe(tables: Sequence[Table], now: int) -> None:
    """Note how the player stands."""
    table, pace = tables[0], tables[0].pace
    seat = pace.player
    pace.has_clock = "clock" in table.settings.options
    pace.is_out = seat is not None and _is_out(table, seat)
    is_idle = seat is not None and (table.format.is_idle(seat, table.settings.game) or not seat.chips)
    pace.is_away = is_idle and not pace.is_out
    pace.lost_since = (pace.lost_since or now) if seat and seat.is_lost else None
    if pace.is_out or pace.is_covered:
        pace.skips_to = None


def _asked_at(tables: Sequence[Table]) -> int | None:
    for table in tables:
        seat = table.pace.player_among(table.seats)
        if seat and (turn := table.turns.open.get(seat.number)) and turn.deadline is None:
            return turn.began
    return None
