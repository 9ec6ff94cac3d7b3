"""What the room tells everyone about a table. It is built from public fields, never by deleting secrets."""

from table.protocol.codec import VERSION
from table.protocol.replies import TableSummary
from table.protocol.snapshot import SeatState, Snapshot, TurnState
from table.room.tables.table import Table

LISTED_SPECTATORS = 20


def snapshot_of(table: Table, now: int) -> Snapshot:
    settings, hand = table.settings, table.hands.current
    game = hand.game if hand else table.format.game(settings)
    least, usual, most = settings.buy_in
    if tournament := table.format.standings(now):
        tournament["hand_level"] = hand.level if hand else None
    return {
        "v": VERSION,
        "table": table.name,
        "seq": table.seq,
        "game": settings.game.name,
        "stakes": game.stakes,
        "rules": game.rules,
        "max_seats": settings.seats,
        "buy_in": {"least": least, "usual": usual, "most": most},
        "least_stack": settings.game.least_stack,
        "aids": settings.aids,
        "fast": table.fast,
        "closed": table.closed,
        "paused": table.paused,
        "creator": table.access.creator,
        "tournament": tournament,
        "watchers": len(table.rail.watchers),
        "spectators": table.rail.names()[:LISTED_SPECTATORS],
        "seats": _seats(table),
        "hand_number": table.hands.dealt,
        "hand_over": hand is not None and hand.play.over,
        "hand": hand.public if hand else None,
        "turns": [] if table.paused else _turns(table, now),
        "notice": table.notice,
        "chat": list(table.rail.chat),
        "last_whisper": table.rail.whispers[-1]["number"] if table.rail.whispers else 0,
    }


def summary_of(table: Table) -> TableSummary:
    private = bool(table.access.code)
    names = [seat.name for seat in table.seats if table.format.is_kept(seat)]
    tournament = table.format.standings(0)
    return {
        "id": table.name,
        "game": table.settings.game.name,
        "format": table.settings.format,
        "hands": table.hands.finished,
        "stakes": table.format.game(table.settings).stakes,
        "max_seats": table.settings.seats,
        "seated": len(names),
        "players": [] if private else names,
        "watchers": len(table.rail.watchers),
        "private": private,
        "paused": table.paused,
        "tournament": {"state": tournament["state"], "entry": tournament["entry"]} if tournament else None,
        "topic": None if private else table.topic,
    }


def _seats(table: Table) -> list[SeatState]:
    return [
        {
            "seat": seat.number,
            "name": seat.name,
            "bot": seat.bot,
            "stack": table.hands.stack_of(seat),
            "buying": seat.buying,
            "net": seat.net,
            "dealt_in": table.hands.is_dealt_in(seat),
            "at_stake": table.hands.has_stake(seat),
            "sitting_out": seat.sitting_out,
            "leaving": seat.leaving,
            "timeouts": seat.timeouts,
        }
        for seat in table.seats
    ]


def _turns(table: Table, now: int) -> list[TurnState]:
    offers = table.hands.current.offers if table.hands.current else {}
    return [
        {
            "seat": seat,
            "turn": turn.number,
            "legal": offers[seat][0],
            "default": offers[seat][1],
            "ms_left": turn.ms_left(now),
            "ms_total": turn.length_ms,
            "bank_ms": turn.bank_on_offer(table.seats[seat]),
            "on_bank": turn.banked_ms > 0,
        }
        for seat, turn in table.turns.open.items()
    ]
