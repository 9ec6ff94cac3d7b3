"""Keeping the tables that lists and statistics read in step with the hands stored."""

import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Mapping

from table.games.interface import Measures, Plain
from table.games.registry import GAMES

# A hand's game, format, table and audience.
Where = tuple[str, str, str, str]
Luck = Mapping[int, float]

log = logging.getLogger(__name__)

_NEW = """SELECT id, table_name, ended, record FROM hands
    WHERE id > (SELECT coalesce(max(hand), 0) FROM summaries) ORDER BY id"""
_SO_FAR = "SELECT counts FROM totals WHERE (name, game, format, table_name, audience) = (?, ?, ?, ?, ?)"


def index_new_hands(db: sqlite3.Connection) -> None:
    for hand, table, ended, stored in db.execute(_NEW):
        record = json.loads(stored)
        audience = "" if record["admitted"] is None else json.dumps(record["admitted"])
        where = (record["game"], record["format"], table, audience)
        try:
            measures = GAMES[record["game"]].measure(record["public"], record["rules"])
        except Exception:
            log.exception("A hand at %s is listed, but left out of the statistics.", table)
            moved = sum(abs(player["won"]) for player in record["players"])
            _list(db, hand, ended, where, record, pot=max(1, moved), luck={})
        else:
            _list(db, hand, ended, where, record, measures.pot, measures.luck)
            _count(db, where, record, measures)


def _list(
    db: sqlite3.Connection, hand: int, ended: float, where: Where, record: Plain, pot: int, luck: Luck
) -> None:
    db.execute("INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?)", (hand, *where, ended, pot))
    for player in record["players"]:
        result = (player["name"], hand, player["won"], luck.get(player["seat"], 0.0))
        db.execute("INSERT INTO results VALUES (?, ?, ?, ?)", result)


def _count(db: sqlite3.Connection, where: Where, record: Plain, measures: Measures) -> None:
    for player in record["players"]:
        name, won, luck = player["name"], player["won"], measures.luck.get(player["seat"], 0.0)
        (so_far,) = db.execute(_SO_FAR, (name, *where)).fetchone() or ("{}",)
        counts = Counter(json.loads(so_far))
        counts.update(measures.counts.get(player["seat"], {}))
        counts.update({"hands": 1, "net": won, "units": won / measures.unit})
        counts.update({"luck": luck, "lucky_units": luck / measures.unit})
        db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", (name, *where, json.dumps(counts)))
