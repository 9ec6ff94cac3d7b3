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
from table.protocol.history import SeenHand, SeenTournament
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
from table.storage.history.selection import Selection
from table.storage.tournaments import results_of
from table.text import name_key, quoted

PAGE = 100
PLOT_POINTS = 240

# A game, a format and a player's name.
_Whose = tuple[str, FormatName, str]
_Tally = tuple[_Whose, Mapping[str, float]]


class Archive:
    """The finished hands that one viewer may see. A viewer of None is a spectator."""

    def __init__(self, db: sqlite3.Connection, viewer: str | None) -> None:
        self._db = db
        self._bots: dict[str, int] = dict(db.execute("SELECT name, bot FROM players"))
        self._former = FormerNames(db)
        self._viewer = self._known(viewer)
        self._results_of = cache(partial(results_of, db))

    def _known(self, name: str | None) -> str | None:
        if name is None or name in self._bots:
            return name
        for known in self._bots:
            if name_key(known) == name_key(name):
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
                reply = self._stats(chosen)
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
        query = f"SELECT summaries.hand, pot {chosen.hands()} {order} LIMIT {PAGE} OFFSET :skip"
        page = self._db.execute(query, {**chosen.values, "skip": request.skip}).fetchall()
        return {
            "hands": [self.as_seen(place, pot) for place, pot in page],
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
        return {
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
                    "bot": bool(self._bots[each["name"]]),
                    "won": each["won"],
                }
                for each in players
            ],
            "viewer": self._viewer,
            "private": own["private"] if own else PrivateHand(),
            "hand": record["public"],
        }

    def _tournament(self, mark: TournamentMark | None, table: str, hand: int) -> SeenTournament | None:
        """Places are looked up and not recorded, since they may be settled long after the hand."""
        if not mark:
            return None
        places = self._results_of(mark["id"]).places
        ended_here = (each for each in places if tuple(each.get("last_hand", ())) == (table, hand))
        return {**mark, "places": as_finishers(ended_here)}

    def _stats(self, chosen: Selection) -> StatsReply:
        return _added_up(self._running_totals(chosen) if chosen.is_whole_tables else self._sums(chosen))

    def _running_totals(self, chosen: Selection, names: list[str] | None = None) -> Iterator[_Tally]:
        """Everyone's, without `names`."""
        only = "" if names is None else "AND name IN (SELECT value FROM json_each(:names))"
        query = f"SELECT game, format, name, counts {chosen.totals()} {only}"
        for game, format, name, tally in self._db.execute(
            query, chosen.values | {"names": json.dumps(names)}
        ):
            yield (game, format, name), json.loads(tally)

    def _sums(self, chosen: Selection) -> Iterator[_Tally]:
        """Of everyone who played in the hands. Hands that were played alike come as one row."""
        query = f"""
            WITH chosen AS (SELECT summaries.hand, game, format, unit {chosen.hands()})
            SELECT game, format, name, counts, position, count(*), sum(won), sum(luck),
                sum(1.0 * won / unit), sum(luck / unit)
            FROM results JOIN chosen USING (hand) WHERE counts NOT NULL
            GROUP BY name, position, counts, game, format"""
        read, positions = cache(json.loads), dict(enumerate(get_args(Position)))
        for game, format, name, counts, position, *sums in self._db.execute(query, chosen.values):
            yield (game, format, name), tally_of(read(counts), positions.get(position), Won(*sums))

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


def places_to_plot(hands: int) -> list[int]:
    """Evenly spread counts of hands, from none to all of them."""
    return sorted({hands * point // PLOT_POINTS for point in range(PLOT_POINTS + 1)})


def _added_up(tallies: Iterable[_Tally]) -> StatsReply:
    totals: dict[_Whose, Counter[str]] = defaultdict(Counter)
    for whose, tally in tallies:
        totals[whose].update(tally)
    players = [figures_of(*whose, tally) for whose, tally in totals.items()]
    players.sort(
        key=lambda each: (list(GAMES).index(each["game"]), each["format"], -each["net"], each["name"])
    )
    return {"players": players}


def _label(player: RecordedPlayer, players: list[RecordedPlayer]) -> str:
    """After a merge one member may have had two seats, which a replay or an export must tell apart."""
    earlier = earlier_seats(player, players)
    return f"{player['name']} ({earlier + 1})" if earlier else player["name"]


def in_utc(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
