"""Keeping the tables that lists and statistics read in step with the hands stored."""

import json
import sqlite3
from collections import Counter

from table.game import Plain
from table.games import GAMES

_NEW = """SELECT id, table_name, ended, record FROM hands
    WHERE id > (SELECT coalesce(max(hand), 0) FROM summaries) ORDER BY id"""
_SO_FAR = "SELECT counts FROM totals WHERE (name, game, format, table_name, audience) = (?, ?, ?, ?, ?)"


def index_new_hands(db: sqlite3.Connection) -> None:
    for hand, table, ended, record in db.execute(_NEW):
        _index(db, hand, table, ended, json.loads(record))


def _index(db: sqlite3.Connection, hand: int, table: str, ended: float, record: Plain) -> None:
    measures = GAMES[record["game"]].measure(record["public"], record["rules"])
    audience = "" if record["admitted"] is None else json.dumps(record["admitted"])
    where = (record["game"], record["format"], table, audience)
    db.execute("INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?)", (hand, *where, ended, measures.pot))
    for player in record["players"]:
        name, won, luck = player["name"], player["won"], measures.luck.get(player["seat"], 0.0)
        db.execute("INSERT INTO results VALUES (?, ?, ?, ?)", (name, hand, won, luck))
        (so_far,) = db.execute(_SO_FAR, (name, *where)).fetchone() or ("{}",)
        counts = Counter(json.loads(so_far))
        counts.update(measures.counts.get(player["seat"], {}))
        counts.update({"hands": 1, "net": won, "units": won / measures.unit})
        counts.update({"luck": luck, "lucky_units": luck / measures.unit})
        db.execute("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?)", (name, *where, json.dumps(counts)))
