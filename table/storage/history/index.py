"""The small tables that lists and statistics read. They are worked out from the stored hands.

The dealer indexes a hand after that hand's commit, so the index can be behind: for a moment while it
runs, until its next start if it was killed, or for longer after an upgrade.
A reader makes up the difference in memory.
"""

import json
import logging
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple, get_args

from table.games.cards import RANKS
from table.games.holdings import holding_number
from table.games.outline import Outline, Position
from table.games.registry import GAMES
from table.games.stats import HandStats
from table.protocol.history import ROOM_CHIPS, TableSize, luck_after_rake
from table.room.journal import HandRecord, RecordedPlayer, Renaming
from table.storage.former_names import FormerNames, earlier_seats
from table.storage.history.figures import Won, tally_of

_INDEX_TABLES = ("summaries", "results", "totals")
_TOTALS_KEY = "name, game, format, table_name, audience, size"
_NOT_INDEXED = "FROM hands WHERE id > (SELECT coalesce(max(hand), 0) FROM summaries)"
_NO_OUTLINE = Outline((), {}, {}, ())

log = logging.getLogger(__name__)


class _Group(NamedTuple):
    """The hands whose figures are added together."""

    game: str
    format: str
    table: str
    # A JSON list of who may see them, or empty for anyone.
    audience: str
    size: TableSize


class _Summary(NamedTuple):
    """What a list knows of a hand, besides its group and its time."""

    pot: int = 0
    unit: int = 1
    board: str = ""
    winner: str = ""
    contested: bool = False
    currency: str = ROOM_CHIPS


class _Totals:
    """Running totals that are being added to. Each is read once and written once, for any number of hands."""

    def __init__(self, db: sqlite3.Connection, table: str) -> None:
        self._db, self._table = db, table
        self._tallies: dict[tuple[str, ...], Counter[str]] = {}

    def add(self, name: str, group: _Group, more: Mapping[str, float]) -> None:
        if (key := (name, *group)) not in self._tallies:
            query = f"SELECT counts FROM {self._table} WHERE ({_TOTALS_KEY}) = (?, ?, ?, ?, ?, ?)"
            so_far = self._db.execute(query, key).fetchone()
            self._tallies[key] = Counter(json.loads(so_far[0]) if so_far else {})
        self._tallies[key].update(more)

    def write(self) -> None:
        for key, tally in self._tallies.items():
            _insert(self._db, self._table, *key, json.dumps(tally))


def index_new_hands(db: sqlite3.Connection, prefix: str = "", most: int = -1) -> None:
    """Into the tables whose names have this prefix. `most` is as in SQL, where -1 is no limit."""
    former, totals = FormerNames(db), _Totals(db, f"{prefix}totals")
    for hand, table, ended, stored in db.execute(
        f"SELECT id, table_name, ended, record {_NOT_INDEXED} ORDER BY id LIMIT ?", (most,)
    ):
        if record := _read(stored):
            _index(db, prefix, totals, hand, table, ended, former.bring_up_to_date(record, hand))
        else:
            # Listed for nobody, so that the hands after it can still be reached.
            log.warning("A stored hand at %s is damaged, and is left out of the history.", table)
            group = _Group("", "", table, audience="[]", size="full")
            _insert(db, f"{prefix}summaries", hand, *group, ended, *_Summary())
    totals.write()


def index_hand(db: sqlite3.Connection, hand: int, table: str, ended: float, record: HandRecord) -> None:
    """One that may come out of order. It goes into no running totals."""
    _index(db, "", None, hand, table, ended, record)


def is_behind(db: sqlite3.Connection) -> bool:
    return db.execute(f"SELECT 1 {_NOT_INDEXED}").fetchone() is not None


def index_late_shows(db: sqlite3.Connection, hands: Iterable[tuple[str, int]]) -> None:
    """Cards can be shown after a hand has been indexed. Each hand is a table's name and a number."""
    query = (
        "SELECT id, record FROM hands JOIN summaries ON hand = id WHERE (hands.table_name, number) = (?, ?)"
    )
    for hand, stored in [row for key in hands for row in db.execute(query, key)]:
        record = FormerNames(db).bring_up_to_date(json.loads(stored), hand)
        cards = GAMES[record["game"]].outline(record["public"]).cards
        shown = [(each["name"], hand, each["seat"]) for each in record["players"] if cards.get(each["seat"])]
        db.executemany("UPDATE results SET shown = 1 WHERE (name, hand, seat) = (?, ?, ?)", shown)


def rename_in_index(db: sqlite3.Connection, names: Renaming) -> None:
    old, new = names
    db.execute("UPDATE results SET name = ?2 WHERE name = ?1", names)
    db.execute(
        """UPDATE results SET twin = 1 WHERE name = ?1 AND NOT twin AND EXISTS (
            SELECT 1 FROM results AS first
            WHERE first.name = ?1 AND first.hand = results.hand AND first.seat < results.seat)""",
        (new,),
    )
    db.execute("UPDATE summaries SET winner = ? WHERE winner = ?", (new.casefold(), old.casefold()))
    for (audience,) in db.execute("SELECT DISTINCT audience FROM summaries WHERE audience != ''").fetchall():
        if (renamed := _renamed_audience(audience, names)) != audience:
            db.execute("UPDATE summaries SET audience = ? WHERE audience = ?", (renamed, audience))
    totals = _Totals(db, "totals")
    query = f"DELETE FROM totals WHERE name = ? OR audience != '' RETURNING counts, {_TOTALS_KEY}"
    for counts, name, *key in db.execute(query, (old,)).fetchall():
        group = _Group(*key)
        group = group._replace(audience=group.audience and _renamed_audience(group.audience, names))
        totals.add(names.applied_to(name), group, json.loads(counts))
    totals.write()


def _renamed_audience(audience: str, names: Renaming) -> str:
    return json.dumps([names.applied_to(name) for name in json.loads(audience)])


def _insert(db: sqlite3.Connection, table: str, *row: object) -> None:
    db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _read(stored: str) -> HandRecord | None:
    try:
        record: HandRecord = json.loads(stored)
    except ValueError:
        return None
    return record if isinstance(record, dict) and record.keys() >= HandRecord.__required_keys__ else None


def _index(
    db: sqlite3.Connection,
    prefix: str,
    totals: _Totals | None,
    hand: int,
    table: str,
    ended: float,
    record: HandRecord,
) -> None:
    audience = "" if record["admitted"] is None else json.dumps(record["admitted"])
    players = record["players"]
    stats, outline = _measure(record, table)
    size: TableSize = "heads-up" if len(outline.positions) == 2 else "full"
    group = _Group(record["game"], record["format"], table, audience, size)
    for player in players:
        name, seat = player["name"], player["seat"]
        is_twin = earlier_seats(player, players) > 0
        _insert(db, f"{prefix}results", name, hand, seat, is_twin, *_result(player, stats, outline))
        if stats and totals:
            totals.add(name, group, _tally(player, stats, outline))
    _insert(db, f"{prefix}summaries", hand, *group, ended, *_summarise(record, stats, outline))


def _result(player: RecordedPlayer, stats: HandStats | None, outline: Outline) -> tuple[object, ...]:
    seat = player["seat"]
    shown, position = outline.cards.get(seat), outline.positions.get(seat)
    return (
        player["won"],
        stats.luck.get(seat, 0.0) if stats else 0.0,
        holding_number(shown or player["private"].get("cards", ())),
        bool(shown),
        get_args(Position).index(position) if position else None,
        seat in outline.showdown,
        json.dumps(stats.counts.get(seat, {}), separators=(",", ":"), sort_keys=True) if stats else None,
    )


def _summarise(record: HandRecord, stats: HandStats | None, outline: Outline) -> _Summary:
    players = record["players"]
    ranks = sorted((RANKS.find(card[0]) + 1 for card in outline.board), reverse=True)
    winners = sorted((player for player in players if player["won"] > 0), key=lambda player: -player["won"])
    return _Summary(
        pot=stats.pot if stats else sum(abs(player["won"]) for player in players),
        unit=stats.unit if stats else 1,
        board="".join(f"{rank:x}" for rank in ranks),
        winner=winners[0]["name"].casefold() if winners else "",
        contested=bool(outline.showdown),
        currency=record["imported"]["currency"] if "imported" in record else ROOM_CHIPS,
    )


@contextmanager
def whole_index(db: sqlite3.Connection) -> Iterator[None]:
    """Within it the index covers every hand, as of one moment. Nothing is written to the room."""
    db.execute("BEGIN")
    try:
        if is_behind(db):
            _index_in_memory(db)
        yield
    finally:
        # This drops the temporary tables too.
        db.rollback()


def _index_in_memory(db: sqlite3.Connection) -> None:
    for table in _INDEX_TABLES:
        db.execute(f"CREATE TEMP TABLE late_{table} AS SELECT * FROM {table} LIMIT 0")
    db.execute(f"CREATE UNIQUE INDEX late_key ON late_totals ({_TOTALS_KEY})")
    index_new_hands(db, prefix="late_")
    # SQLite looks a name up among temporary things first, so each view stands in for its table.
    for table in _INDEX_TABLES:
        db.execute(
            f"CREATE TEMP VIEW {table} AS SELECT * FROM main.{table} UNION ALL SELECT * FROM late_{table}"
        )


def _measure(record: HandRecord, table: str) -> tuple[HandStats | None, Outline]:
    if not record["players"]:
        return None, _NO_OUTLINE
    try:
        game = GAMES[record["game"]]
        stats, origin = game.measure(record["public"], record["rules"]), record.get("imported")
        luck = {seat: luck_after_rake(chips, seat, stats.pot, origin) for seat, chips in stats.luck.items()}
        return stats._replace(luck=luck), game.outline(record["public"])
    except Exception:
        log.exception("A hand at %s is listed, but left out of the statistics.", table)
        return None, _NO_OUTLINE


def _tally(player: RecordedPlayer, stats: HandStats, outline: Outline) -> Mapping[str, float]:
    seat, net = player["seat"], player["won"]
    luck = stats.luck.get(seat, 0.0)
    won = Won(1, net, luck, net / stats.unit, luck / stats.unit)
    return tally_of(stats.counts.get(seat, {}), outline.positions.get(seat), won)
