"""What the room tells everyone about a table. It is built from public fields, never by deleting secrets."""

from table.games.interface import Plain
from table.protocol.requests import VERSION
from table.protocol.snapshot import SeatState, Snapshot, TurnState
from table.room.tables.table import Table

LISTED_SPECTATORS = 20


def snapshot_of(table: Table, now: int) -> Snapshot:
    settings, dealt = table.settings, table.dealt
    game = table.hand_game if dealt else table.seating.game(settings)
    least, usual, most = settings.buy_in
    tournament = table.seating.public(now)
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
        "tournament": tournament and {**tournament, "hand_level": table.hand_level if dealt else None},
        "watchers": len(table.rail.watchers),
        "spectators": table.rail.names()[:LISTED_SPECTATORS],
        "seats": _seats(table),
        "hand_number": table.hands_dealt,
        "hand_over": dealt is not None and dealt.hand.over,
        "hand": dealt.public if dealt else None,
        "turns": [] if table.paused else _turns(table, now),
        "notice": table.notice,
        "chat": list(table.rail.chat),
        "last_whisper": table.rail.whispers[-1]["number"] if table.rail.whispers else 0,
    }


def summary_of(table: Table) -> Plain:
    """A table's line in the room's list."""
    private, names = (
        bool(table.access.code),
        [seat.name for seat in table.seating if table.seating.is_kept(seat)],
    )
    tournament = table.seating.public(0)
    return {
        "id": table.name,
        "game": table.settings.game.name,
        "format": table.settings.options["format"],
        "hands": table.hands_finished,
        "stakes": table.seating.game(table.settings).stakes,
        "max_seats": table.settings.seats,
        "seated": len(names),
        "players": [] if private else names,
        "watchers": len(table.rail.watchers),
        "private": private,
        "paused": table.paused,
        "tournament": tournament and {"state": tournament["state"], "entry": tournament["entry"]},
        "topic": None if private else table.topic,
    }


def _seats(table: Table) -> list[SeatState]:
    at_stake = table.dealt.at_stake if table.dealt else ()
    return [
        {
            "seat": seat.number,
            "name": seat.name,
            "bot": seat.bot,
            "stack": table.stack_of(seat),
            "buying": seat.buying,
            "net": seat.net,
            "dealt_in": table.is_dealt_in(seat),
            "at_stake": seat.number in at_stake,
            "sitting_out": seat.sitting_out,
            "leaving": seat.leaving,
            "timeouts": seat.timeouts,
        }
        for seat in table.seating
    ]


def _turns(table: Table, now: int) -> list[TurnState]:
    offers = table.dealt.offers if table.dealt else {}
    return [
        {
            "seat": seat,
            "turn": turn.number,
            "legal": offers[seat][0],
            "default": offers[seat][1],
            "ms_left": turn.ms_left(now),
            "ms_total": turn.length_ms,
            "bank_ms": turn.bank_on_offer(table.seating[seat]),
            "on_bank": turn.banked_ms > 0,
        }
        for seat, turn in table.turns.items()
    ]


def describe(summary: Plain) -> str:
    """A line of the room's list, in words."""
    tournament = summary["tournament"]
    kind = f"{summary['game']} {summary['stakes']}"
    if tournament:
        registering = tournament["state"] == "registering"
        kind = (
            f"sit-and-go, entry {tournament['entry']:,}"
            if registering
            else f"sit-and-go, {tournament['state']}"
        )
    parts = [f"{'private ' * summary['private']}{kind}", f"{summary['seated']}/{summary['max_seats']} seats"]
    return " · ".join(
        parts
        + ["paused"] * summary["paused"]
        + [f"{summary['watchers']} watching"] * bool(summary["watchers"])
    )
