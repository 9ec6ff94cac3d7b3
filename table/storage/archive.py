"""Answering one viewer's questions about finished hands. No card that they did not see leaves here."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import accumulate
from typing import cast

from table.errors import Refused
from table.games.interface import PrivateHand
from table.games.registry import GAMES
from table.protocol.history import HandFilter, PlayerStats, SeenHand
from table.protocol.replies import CountReply, HandsReply, Reply, StatsReply, WinningsReply
from table.protocol.requests import CountRequest, HandsRequest, HistoryRequest, ReplyT, StatsRequest
from table.protocol.snapshot import FormatName
from table.room.journal import HandRecord
from table.text import name_key, plain, quoted

PAGE = 100
PLOT_POINTS = 240

_MAY_SEE = "(audience = '' OR EXISTS (SELECT 1 FROM json_each(audience) WHERE value = :viewer))"
_OF_TABLES = {"game": "game = :game", "format": "format = :format", "table": "table_name = lower(:table)"}
_OF_HANDS = {
    **_OF_TABLES,
    "since": "ended >= :since",
    "until": "ended < :until",
    "least_pot": "pot >= :least_pot",
    "after": "hand > :after",
    "before": "hand < :before",
}


# The values that a query's named parameters take.
_Asked = Mapping[str, object]


class Archive:
    """The finished hands that one viewer may see. A viewer of None is a spectator."""

    def __init__(self, db: sqlite3.Connection, viewer: str | None) -> None:
        self._db = db
        self._bots: dict[str, int] = dict(db.execute("SELECT name, bot FROM players"))
        self._viewer = self._known(viewer)

    def _known(self, name: str | None) -> str | None:
        if name is None or name in self._bots:
            return name
        for known in self._bots:
            if name_key(known) == name_key(name):
                return known
        raise Refused("bad_name", f"Nobody in this room is called {quoted(name)}.")

    def answer(self, request: HistoryRequest[ReplyT]) -> ReplyT:
        asked = self._asked(request.which)
        reply: Reply
        match request:
            case HandsRequest():
                reply = self._hands(asked, request.newest_first)
            case CountRequest():
                reply = self._count(asked)
            case StatsRequest():
                reply = self._stats(asked)
            case _:
                reply = self._winnings(asked)
        return cast(ReplyT, reply)

    def _asked(self, which: HandFilter) -> _Asked:
        given = {key: value for key, value in which.items() if value is not None}
        asked = {key: plain(value) if isinstance(value, str) else value for key, value in given.items()}
        return {**asked, "viewer": self._viewer, "player": self._known(which.get("player"))}

    def _chosen(self, asked: _Asked) -> str:
        # With CROSS, SQLite starts from the player's own hands.
        source = "results CROSS JOIN summaries USING (hand)" if asked["player"] else "summaries"
        return f"FROM {source} WHERE {_conditions(asked, _OF_HANDS)}"

    def _count(self, asked: _Asked) -> CountReply:
        return {"count": self._db.execute(f"SELECT count(*) {self._chosen(asked)}", asked).fetchone()[0]}

    def _hands(self, asked: _Asked, newest_first: bool) -> HandsReply:
        order = "DESC" if newest_first else "ASC"
        page = f"SELECT hand, pot {self._chosen(asked)} ORDER BY hand {order} LIMIT {PAGE}"
        rows = self._db.execute(
            f"SELECT id, table_name, number, ended, pot, record FROM ({page}) CROSS JOIN hands ON id = hand"
            f" ORDER BY id {order}",
            asked,
        ).fetchall()
        return {
            "hands": [self._as_seen(*row) for row in rows],
            "last": rows[-1][0] if len(rows) == PAGE else None,
        }

    def _as_seen(self, place: int, table: str, number: int, ended: float, pot: int, stored: str) -> SeenHand:
        record: HandRecord = json.loads(stored)
        players = record["players"]
        return {
            # The microsecond tells rooms apart, and the place tells apart hands that ended together.
            "id": str(int(ended * 1_000_000) + place),
            "table": table,
            "number": number,
            # The first release did not store when a hand began.
            "began": _in_utc(record.get("began") or ended),
            "ended": _in_utc(ended),
            "game": record["game"],
            "format": record["format"],
            "level": record.get("level"),
            "max_seats": record.get("max_seats", GAMES[record["game"]].most_seats),
            "rules": record["rules"],
            "pot": pot,
            "players": [
                {
                    "seat": each["seat"],
                    "name": each["name"],
                    "bot": bool(self._bots[each["name"]]),
                    "won": each["won"],
                }
                for each in players
            ],
            "viewer": self._viewer,
            "private": next(
                (each["private"] for each in players if each["name"] == self._viewer), PrivateHand()
            ),
            "hand": record["public"],
        }

    def _stats(self, asked: _Asked) -> StatsReply:
        totals: dict[tuple[str, FormatName, str], Counter[str]] = defaultdict(Counter)
        query = f"SELECT game, format, name, counts FROM totals WHERE {_conditions(asked, _OF_TABLES)}"
        for game, format, name, counts in self._db.execute(query, asked):
            totals[game, format, name].update(json.loads(counts))
        players = [_figures(*whose, counts) for whose, counts in totals.items()]
        players.sort(
            key=lambda each: (list(GAMES).index(each["game"]), each["format"], -each["net"], each["name"])
        )
        return {"players": players}

    def _winnings(self, asked: _Asked) -> WinningsReply:
        if not asked["player"]:
            raise Refused("bad_field", "Winnings are one player's. Give 'player'.")
        rows = self._db.execute(f"SELECT won, luck {self._chosen(asked)} ORDER BY hand", asked).fetchall()
        won, luck = ([0, *accumulate(row[column] for row in rows)] for column in (0, 1))
        places = sorted({len(rows) * point // PLOT_POINTS for point in range(PLOT_POINTS + 1)})
        return {"points": [[at, won[at], round(won[at] - luck[at], 2)] for at in places]}


def _in_utc(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def _conditions(asked: _Asked, tests: dict[str, str]) -> str:
    chosen = [test for key, test in tests.items() if key in asked]
    if asked["player"]:
        chosen.append("name = :player")
    return " AND ".join([*chosen, _MAY_SEE])


def _figures(game: str, format: FormatName, name: str, counts: Counter[str]) -> PlayerStats:
    return {
        "name": name,
        "game": game,
        "format": format,
        "hands": counts["hands"],
        "net": counts["net"],
        "per_100": round(100 * counts["units"] / counts["hands"], 2),
        "adjusted_net": round(counts["net"] - counts["luck"], 2),
        "adjusted_per_100": round(100 * (counts["units"] - counts["lucky_units"]) / counts["hands"], 2),
        **GAMES[game].style(counts),
    }
