"""Answering one viewer's questions about finished hands. No card that they did not see leaves here."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import cache, partial
from itertools import accumulate
from operator import itemgetter
from typing import cast, get_args

from table.errors import Refused
from table.games.interface import PrivateHand
from table.games.outline import Position
from table.games.registry import GAMES
from table.protocol.history import ROOM_CHIPS, SeenHand, SeenTournament
from table.protocol.internal_requests import (
    CountRequest,
    HandsRequest,
    HistoryRequest,
    RivalsRequest,
    StatsRequest,
    WinningsRequest,
)
from table.protocol.replies import CountReply, HandsReply, Reply, StatsReply, WinningsReply
from table.protocol.requests import ReplyT
from table.protocol.tournaments import FormatName
from table.room.formats.results import as_finishers
from table.room.journal import RecordedPlayer, TournamentMark
from table.storage.former_names import FormerNames, earlier_seats
from table.storage.history.figures import Won, figures_of, tally_of
from table.storage.history.selection import Selection, rank_by
from table.storage.tournaments import results_of
from table.text import name_key, quoted

PAGE = 100
PLOT_POINTS = 240

# A game, a format, a currency and a player's name.
_Whose = tuple[str, FormatName, str, str]
_WELL_KNOWN = f"""AND (currency = '{ROOM_CHIPS}' OR name IN (:viewer, :subject) OR name IN (
    SELECT name FROM (
        SELECT name, row_number() OVER (PARTITION BY game, format, currency ORDER BY count(*) DESC) AS place
        FROM results JOIN chosen USING (hand) GROUP BY name, game, format, currency
    ) WHERE place <= :most_strangers))"""
_Tally = tuple[_Whose, Mapping[str, float]]


class Archive:
    """The finished hands that one viewer may see. A viewer of None is a spectator."""

    def __init__(self, db: sqlite3.Connection, viewer: str | None, has_totals: bool = True) -> None:
        self._db, self._has_totals = db, has_totals
        self._bots = {name for (name,) in db.execute("SELECT name FROM players WHERE bot")}
        self._former = FormerNames(db)
        self._viewer = self._known(viewer)
        self._results_of = cache(partial(results_of, db))

    def _known(self, name: str | None) -> str | None:
        if name is None:
            return None
        if known := name_as_stored(self._db, name):
            return known
        raise Refused("bad_name", f"Nobody in this room is called {quoted(name)}.")

    def answer(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        chosen = Selection(request.which, self._known(request.which.get("player")), self._viewer)
        reply: Reply
        match request:
            case HandsRequest():
                reply = self._hands(chosen, request)
            case CountRequest():
                reply = self._count(chosen)
            case StatsRequest():
                reply = self._stats(chosen, request.most_strangers)
            case RivalsRequest():
                reply = _added_up(self._running_totals(chosen, request.names))
            case WinningsRequest():
                reply = self._winnings(chosen, self._known(request.name) or chosen.player)
        return cast(ReplyT, reply)

    def _count(self, chosen: Selection) -> CountReply:
        query = f"SELECT count(*), coalesce(max(summaries.hand), 0) {chosen.hands()}"
        [(count, newest)] = self._db.execute(query, chosen.values)
        return {"count": count, "newest": newest}

    def _hands(self, chosen: Selection, request: HandsRequest) -> HandsReply:
        order = chosen.sorted_by(request.order, request.newest_first)
        query = f"""
            SELECT summaries.hand, pot, {rank_by(request.order)} {chosen.hands()} {order}
            LIMIT {PAGE} OFFSET :skip"""
        page = self._db.execute(query, {**chosen.values, "skip": request.skip}).fetchall()
        return {
            "hands": [self.as_seen(place, pot) for place, pot, _ in page],
            "ranks": [rank for _, _, rank in page],
            "last": page[-1][0] if len(page) == PAGE else None,
        }

    def as_seen(self, place: int, pot: int) -> SeenHand:
        [(table, number, ended, stored)] = self._db.execute(
            "SELECT table_name, number, ended, record FROM hands WHERE id = ?", (place,)
        )
        record = self._former.bring_up_to_date(json.loads(stored), place)
        players = record["players"]
        own = min(
            (each for each in players if each["name"] == self._viewer), key=itemgetter("seat"), default=None
        )
        seen: SeenHand = {
            # The microsecond tells rooms apart, and the place tells apart hands that ended together.
            "id": str(int(ended * 1_000_000) + place),
            "table": table,
            "number": number,
            # The first release did not store when a hand began.
            "began": in_utc(record.get("began") or ended),
            "ended": in_utc(ended),
            "game": record["game"],
            "format": record["format"],
            "level": record.get("level"),
            "tournament": self._tournament(record.get("tournament"), table, number),
            "max_seats": record.get("max_seats", GAMES[record["game"]].most_seats),
            "rules": record["rules"],
            "pot": pot,
            "players": [
                {
                    "seat": each["seat"],
                    "name": _label(each, players),
                    "bot": each["name"] in self._bots,
                    "won": each["won"],
                }
                for each in players
            ],
            "viewer": self._viewer,
            "private": own["private"] if own else PrivateHand(),
            "hand": record["public"],
        }
        if "imported" in record:
            seen["imported"] = record["imported"]
        return seen

    def _tournament(self, mark: TournamentMark | None, table: str, hand: int) -> SeenTournament | None:
        """Places are looked up and not recorded, since they may be settled long after the hand."""
        if not mark:
            return None
        places = self._results_of(mark["id"]).places
        ended_here = (each for each in places if tuple(each.get("last_hand", ())) == (table, hand))
        return {**mark, "places": as_finishers(ended_here)}

    def _stats(self, chosen: Selection, most_strangers: int) -> StatsReply:
        is_totalled = self._has_totals and chosen.is_whole_tables
        return _added_up(self._running_totals(chosen) if is_totalled else self._sums(chosen, most_strangers))

    def _running_totals(self, chosen: Selection, names: list[str] | None = None) -> Iterator[_Tally]:
        """Everyone's, without `names`."""
        only = "" if names is None else "AND name IN (SELECT value FROM json_each(:names))"
        query = f"SELECT game, format, name, counts {chosen.totals()} {only}"
        for game, format, name, tally in self._db.execute(
            query, chosen.values | {"names": json.dumps(names)}
        ):
            yield (game, format, ROOM_CHIPS, name), json.loads(tally)

    def _sums(self, chosen: Selection, most_strangers: int) -> Iterator[_Tally]:
        """Of everyone who played in the hands. Hands that were played alike come as one row."""
        only = _WELL_KNOWN if most_strangers and not self._has_totals else ""
        values = chosen.values | {"most_strangers": most_strangers}
        query = f"""
            WITH chosen AS (SELECT summaries.hand, game, format, currency, unit {chosen.hands()})
            SELECT game, format, currency, name, counts, position, count(*), sum(won), sum(luck),
                sum(1.0 * won / unit), sum(luck / unit)
            FROM results JOIN chosen USING (hand) WHERE counts NOT NULL {only}
            GROUP BY name, position, counts, game, format, currency"""
        read, positions = cache(json.loads), dict(enumerate(get_args(Position)))
        for game, format, currency, name, counts, position, *sums in self._db.execute(query, values):
            tally = tally_of(read(counts), positions.get(position), Won(*sums))
            yield (game, format, currency, name), tally

    def _winnings(self, chosen: Selection, name: str | None) -> WinningsReply:
        if not name:
            raise Refused("bad_field", "Winnings are one player's. Give 'player'.")
        query = f"""
            WITH chosen AS (SELECT summaries.hand {chosen.hands()})
            SELECT won, luck, won * showdown FROM results JOIN chosen USING (hand)
            WHERE name = :name ORDER BY hand"""
        rows = self._db.execute(query, {**chosen.values, "name": name}).fetchall()
        won, luck, shown = ([0, *accumulate(map(itemgetter(column), rows))] for column in range(3))
        places = places_to_plot(len(rows))
        return {
            "points": [
                [at, won[at], round(won[at] - luck[at], 2), shown[at], won[at] - shown[at]] for at in places
            ]
        }


def name_as_stored(db: sqlite3.Connection, name: str) -> str | None:
    """However it is cased."""
    for (known,) in db.execute("SELECT name FROM players WHERE name = ?", (name,)):
        return str(known)
    key = name_key(name)
    return next(
        (known for (known,) in db.execute("SELECT name FROM players") if name_key(known) == key), None
    )


def places_to_plot(hands: int) -> list[int]:
    """Evenly spread counts of hands, from none to all of them."""
    return sorted({hands * point // PLOT_POINTS for point in range(PLOT_POINTS + 1)})


def _added_up(tallies: Iterable[_Tally]) -> StatsReply:
    totals: dict[_Whose, Counter[str]] = defaultdict(Counter)
    for whose, tally in tallies:
        totals[whose].update(tally)
    players = [figures_of(*whose, tally) for whose, tally in totals.items()]
    players.sort(
        key=lambda each: (
            list(GAMES).index(each["game"]),
            each["format"],
            each["currency"],
            -each["net"],
            each["name"],
        )
    )
    return {"players": players}


def _label(player: RecordedPlayer, players: list[RecordedPlayer]) -> str:
    """After a merge one member may have had two seats, which a replay or an export must tell apart."""
    earlier = earlier_seats(player, players)
    return f"{player['name']} ({earlier + 1})" if earlier else player["name"]


def in_utc(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
