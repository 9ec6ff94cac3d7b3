"""What the room tells everyone about a table. It is built from public fields, never by deleting secrets."""

from table.protocol.codec import VERSION
from table.protocol.replies import SeatOffer, TableSummary
from table.protocol.snapshot import PaceState, SeatState, Snapshot, TurnState
from table.room.formats.reports import summarise
from table.room.formats.tournament_table import tournament_at
from table.room.tables.table import Table

LISTED_SPECTATORS = 20


def snapshot_of(table: Table, now: int, with_tournament: bool = True) -> Snapshot:
    settings, hand = table.settings, table.hands.current
    game = hand.game if hand else table.format.game(settings)
    least, usual, most = settings.buy_in
    snapshot: Snapshot = {
        "v": VERSION,
        "table": table.name,
        "seq": table.seq,
        "game": game.name,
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
        "tournament": table.format.standings(now) if with_tournament else None,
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
        "counts": table.format.till.counts,
        "broadcast_delay": settings.broadcast_delay_s,
        "has_broadcast": table.broadcast.delay_s(settings) is not None,
        "last_hand": table.last_hand,
        "waiting": table.waiting.names,
        "offered": len(table.waiting.offers),
        "news": table.bulletin.news,
        "cohosts": table.notices.cohosts,
        "knocks": table.notices.knocks,
        "night_is_ending": table.notices.night_is_ending,
    }
    pace = table.pace
    if pace.player:
        snapshot["pace"] = PaceState(
            player=pace.player.name,
            speed=pace.speed,
            waiting=pace.waits,
            skipping=pace.skips_to is not None,
            timed=pace.has_clock and table.clock_ms > 0,
        )
    if loading := table.notices.loading & table.seats.house_bots:
        snapshot["loading"] = sorted(loading)
    return snapshot


def summary_of(table: Table) -> TableSummary:
    private = bool(table.access.code)
    names = [seat.name for seat in table.seats if table.format.is_kept(seat)]
    tournament = tournament_at(table)
    return {
        "id": table.name,
        "game": table.settings.game.name,
        "format": table.settings.format,
        "hands": table.hands.finished,
        "stakes": table.format.game(table.settings).stakes,
        "rules": table.format.game(table.settings).rules,
        "max_seats": table.settings.seats,
        "seated": len(names),
        "players": [] if private else names,
        "watchers": len(table.rail.watchers),
        "private": private,
        "paused": table.paused,
        "tournament": summarise(tournament) if tournament else None,
        "topic": None if private else table.topic,
        "counts": table.format.till.counts,
        "waiting": len(table.waiting.names),
        "broadcast_delay": table.settings.broadcast_delay_s,
        "has_broadcast": table.broadcast.delay_s(table.settings) is not None,
    }


def offer_of(table: Table, name: str) -> SeatOffer:
    """Only for someone who may come to the table. Seats that are held for those who wait are not offered."""
    settings = table.settings
    least, usual, most = table.format.price(name, settings)
    free = table.seats.free(settings.seats)
    is_open = table.format.has_choice_of_seat and (
        table.seats.find(name) or len(free) > table.waiting.ahead_of(name)
    )
    return {
        "table": summary_of(table),
        "buy_in": {"least": least, "usual": usual, "most": most},
        "big_blind": settings.game.big_blind,
        "needs_approval": settings.approve_buy_ins,
        "free": [{"seat": each, "neighbours": _neighbours(table, each, name)} for each in free if is_open],
    }


def _neighbours(table: Table, number: int, but: str) -> list[str]:
    """Who acts just before this seat, and who just after."""
    clockwise = sorted(table.seats, key=lambda seat: (seat.number < number, seat.number))
    names = [seat.name for seat in clockwise if seat.name != but]
    return list(dict.fromkeys(names[-1:] + names[:1]))


def _seats(table: Table) -> list[SeatState]:
    return [
        {
            "seat": seat.number,
            "name": seat.name,
            "bot": seat.bot,
            "stack": table.hands.stack_of(seat),
            "buying": seat.buying,
            "net": seat.net,
            "first_hand": seat.first_hand,
            "dealt_in": table.hands.is_dealt_in(seat),
            "at_stake": table.hands.has_stake(seat),
            "sitting_out": seat.sitting_out,
            "leaving": seat.leaving,
            "timeouts": seat.timeouts,
            "connected": seat.connected,
            "asking": seat.asking,
            "must_accept": seat.must_accept,
            "opted_in": list(seat.opted_in),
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
