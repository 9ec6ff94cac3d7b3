"""The hands that a broadcast may show. Nothing else reads one player's hidden cards for another."""

import json
import sqlite3
from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from table.games.registry import GAMES
from table.protocol.broadcast import AiredHand, NightSoFar, PotWon
from table.protocol.history import SeenHand
from table.room.journal import HandRecord
from table.storage.history.archive import Archive

MOST_HANDS_COUNTED = 500
GRAPH_POINTS = 80
BIGGEST_POTS = 5


class OnAir(NamedTuple):
    """The hands that may be shown: one table's, from the `first`, that had ended by a date."""

    table: str
    first: int
    ended_by: float


class Place(NamedTuple):
    """Where a hand is stored, its number at its table, and when it ended."""

    id: int
    number: int
    ended: float


_HANDS = "SELECT id, number, ended FROM hands WHERE table_name = ?"


def latest_on_air(db: sqlite3.Connection, air: OnAir) -> int:
    """Its number, or 0. Quick bots may have thousands of hands waiting, so it searches by halves."""
    [(last,)] = db.execute("SELECT coalesce(max(number), 0) FROM hands WHERE table_name = ?", (air.table,))
    numbers = range(air.first, last + 1)
    aired = bisect_right(numbers, False, key=lambda number: not find_on_air(db, air, number, onward=True))
    return numbers[aired - 1] if aired else 0


def find_on_air(db: sqlite3.Connection, air: OnAir, number: int, onward: bool) -> Place | None:
    """That hand. If it was void, the nearest after it, or before it."""
    nearest = "number >= ? ORDER BY number" if onward else "number <= ? ORDER BY number DESC"
    wanted = max(number, air.first) if onward else number
    row = db.execute(f"{_HANDS} AND {nearest} LIMIT 1", (air.table, wanted)).fetchone()
    place = Place(*row) if row else None
    return place if place and place.number >= air.first and place.ended <= air.ended_by else None


def read_aired(db: sqlite3.Connection, first: int, place: Place) -> AiredHand:
    [(stored,)] = db.execute("SELECT record FROM hands WHERE id = ?", (place.id,))
    record: HandRecord = json.loads(stored)
    archive, pot = (
        Archive(db, viewer=None),
        GAMES[record["game"]].measure(record["public"], record["rules"]).pot,
    )
    seen = archive.as_seen(place.id, pot)
    return {
        "seen": seen,
        "holdings": [
            {"seat": each["seat"], "cards": each["private"].get("cards", [])} for each in record["players"]
        ],
        "pot": _pot_of(seen),
        "night": _night_before(db, archive, seen, first, place.ended),
    }


def _pot_of(seen: SeenHand) -> PotWon:
    winner = max(seen["players"], key=lambda player: player["won"])
    return {"hand": seen["number"], "chips": seen["pot"], "winner": winner["name"]}


def _night_before(
    db: sqlite3.Connection, archive: Archive, seen: SeenHand, first: int, ended: float
) -> NightSoFar:
    """From the hands, since the books are up to the minute and have the house bots as one."""
    title, began = _night_at(db, ended)
    # Before the broadcast began, the table's name may have been another tournament's, or a private game's.
    query = """
        SELECT id, number, pot FROM hands CROSS JOIN summaries ON hand = id
        WHERE hands.table_name = :table AND number BETWEEN :number - :most AND :number - 1
            AND hands.ended >= :began
            AND (number >= :first OR (audience, game, format, 'cash') = ('', :game, :format, :format))
        ORDER BY number"""
    hands = db.execute(query, {**seen, "most": MOST_HANDS_COUNTED, "began": began, "first": first}).fetchall()
    biggest = sorted(hands, key=lambda hand: -hand[2])[:BIGGEST_POTS]
    return {
        "title": title,
        "hands": len(hands),
        "is_whole": not hands or hands[0][1] > seen["number"] - MOST_HANDS_COUNTED,
        "graph": _graph(db, [each["name"] for each in seen["players"]], [hand[0] for hand in hands]),
        "pots": [_pot_of(archive.as_seen(hand, pot)) for hand, _, pot in biggest],
    }


def _night_at(db: sqlite3.Connection, date: float) -> tuple[str, float]:
    """Its title, and when it began. Bots alone make no night, so for them it is the stretch of play."""
    for query in (
        "SELECT title, began FROM nights WHERE began <= ?1 AND coalesce(ended, ?1) >= ?1 ORDER BY id DESC",
        "SELECT '', began FROM stretches WHERE began <= ?1 ORDER BY id DESC",
    ):
        if row := db.execute(f"{query} LIMIT 1", (date,)).fetchone():
            return row[0], row[1]
    return "", 0


def _graph(db: sqlite3.Connection, names: list[str], hands: list[int]) -> dict[str, list[int]]:
    points = min(len(hands), GRAPH_POINTS)
    point_of = {hand: 1 + place * points // len(hands) for place, hand in enumerate(hands)}
    query = "SELECT hand, won FROM results WHERE name = ? AND hand IN (SELECT value FROM json_each(?))"
    graph = {}
    for name in names:
        won: dict[int, int] = defaultdict(int)
        for hand, chips in db.execute(query, (name, json.dumps(hands))):
            won[point_of[hand]] += chips
        graph[name] = list(accumulate(won[point] for point in range(points + 1)))
    return graph
