"""The books in the database: writing what the room has entered, and reporting nights and seasons."""

import json
import sqlite3
from collections import defaultdict
from datetime import datetime
from itertools import accumulate
from typing import cast

from table.errors import Refused
from table.protocol.books import (
    NightEntry,
    NightPlayer,
    NightReply,
    NightReport,
    NightsReply,
    NightSummary,
    SeasonReply,
)
from table.protocol.internal_requests import BooksRequest, NightRequest, SeasonRequest
from table.protocol.replies import Reply
from table.protocol.requests import ReplyT
from table.room.books.books import BookLine, Books, Bookwork, OpenNight
from table.room.books.payments import settle
from table.storage.history.archive import in_utc

MOMENT_S = 5
GRAPH_POINTS = 200


def load_books(db: sqlite3.Connection, books: Books) -> None:
    if latest := db.execute("SELECT id, state FROM nights ORDER BY id DESC LIMIT 1").fetchone():
        books.latest, state = latest
        books.night = _going_on(state)


def _going_on(state: str | None) -> OpenNight | None:
    """A night that has ended has no state."""
    return OpenNight(**json.loads(state)) if state else None


def write_books(db: sqlite3.Connection, work: Bookwork) -> None:
    for night in work.nights.values():
        db.execute(
            "INSERT INTO nights (id, title, began, is_under_way, state) VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT (id) DO UPDATE SET title = ?2, is_under_way = ?4, state = ?5",
            (night.number, night.title, night.began, night.is_under_way, json.dumps(vars(night))),
        )
    for number, date in work.ended.items():
        db.execute("UPDATE nights SET ended = ?, state = NULL WHERE id = ?", (date, number))
    for number, title in work.titles.items():
        db.execute("UPDATE nights SET title = ? WHERE id = ?", (title, number))
    for number, payments in work.payments.items():
        db.execute("UPDATE nights SET payments = ? WHERE id = ?", (json.dumps(payments), number))
    for line in work.lines:
        _write_line(db, line)


def _write_line(db: sqlite3.Connection, line: BookLine) -> None:
    night, date, table, movement = line
    name, bought, cashed, won = movement.name or "", movement.bought, movement.cashed, movement.won
    db.execute(
        "INSERT INTO accounts VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET bought = bought + ?3,"
        " cashed = cashed + ?4, won = won + ?5, tournament_wins = tournament_wins + ?6",
        (night, name, bought, cashed, won, movement.place == 1),
    )
    if name and won:
        db.execute(
            "INSERT INTO swings VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET won = won + ?4",
            (name, night, int(date // MOMENT_S), won),
        )
    chips = bought - cashed + won if movement.reason else bought + cashed
    if name and chips and movement.kind != "hand":
        db.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (night, date, movement.kind, table, name, chips, movement.other, movement.reason),
        )


def answer_from_books(db: sqlite3.Connection, request: BooksRequest[ReplyT]) -> ReplyT:
    reply: Reply
    match request:
        case NightRequest():
            reply = _night(db, request.night)
        case SeasonRequest():
            reply = _season(db, request)
        case _:
            rows = db.execute("SELECT id, title, began, ended FROM nights ORDER BY id")
            reply = NightsReply(nights=[_summary(*row) for row in rows])
    return cast(ReplyT, reply)


def _summary(number: int, title: str, began: float, ended: float | None) -> NightSummary:
    day = datetime.fromtimestamp(began)
    return {
        "id": number,
        "title": title or f"{day:%A} {day.day} {day:%B %Y}",
        "began": in_utc(began),
        "ended": None if ended is None else in_utc(ended),
    }


def _night(db: sqlite3.Connection, number: int) -> NightReply:
    [(latest,)] = db.execute("SELECT coalesce(max(id), 0) FROM nights")
    number = number or _latest_played(db) or latest
    query = "SELECT state, payments, title, began, ended FROM nights WHERE id = ?"
    if not (row := db.execute(query, (number,)).fetchone()):
        if number:
            hint = f"The latest is {latest}." if latest else "There has been none yet."
            raise Refused("bad_usage", f"There is no night {number}. {hint}")
        return {"night": None, "graph": {}, "latest": 0}
    state, agreed, *heading = row
    players, house_net = _accounts(db, number, _going_on(state))
    nets: dict[str | None, int] = {each["name"]: each["net"] for each in players}
    night: NightReport = {
        **_summary(number, *heading),
        "players": players,
        "house_net": house_net,
        "payments": settle(nets | {None: house_net}, json.loads(agreed)),
        "entries": _entries(db, number),
    }
    graph = _graph(db, number, [each["name"] for each in players])
    return {"night": night, "graph": graph, "latest": latest}


def _latest_played(db: sqlite3.Connection) -> int | None:
    """Someone who only sits down and leaves again begins a night, which must not hide the real one."""
    for number, is_under_way, state in db.execute(
        "SELECT id, is_under_way, state FROM nights ORDER BY id DESC"
    ):
        if is_under_way or ((night := _going_on(state)) and any(night.on_tables.values())):
            return int(number)
    return None


def _accounts(
    db: sqlite3.Connection, number: int, going_on: OpenNight | None
) -> tuple[list[NightPlayer], int]:
    """The players, best first, and the house's net."""
    tables = list(going_on.on_tables.values()) if going_on else []
    query = "SELECT name, bought, cashed, won FROM accounts WHERE night = ? ORDER BY won DESC, name"
    accounts = [
        NightPlayer(
            name=name,
            bought=bought,
            cashed=cashed,
            on_table=sum(each.get(name, 0) for each in tables),
            net=won,
        )
        for name, bought, cashed, won in db.execute(query, (number,))
    ]
    return [each for each in accounts if each["name"]], sum(
        each["net"] for each in accounts if not each["name"]
    )


def _entries(db: sqlite3.Connection, number: int) -> list[NightEntry]:
    query = "SELECT * FROM entries WHERE night = ? ORDER BY rowid"
    return [
        NightEntry(
            time=in_utc(date), kind=kind, table=table, name=name, chips=chips, other=other, reason=reason
        )
        for _, date, kind, table, name, chips, other, reason in db.execute(query, (number,))
    ]


def _graph(db: sqlite3.Connection, number: int, names: list[str]) -> dict[str, list[int]]:
    """Only moments in which chips moved take any width, so a break leaves no gap."""
    query = "SELECT moment, won FROM swings WHERE name = ? AND night = ?"
    swings = {name: db.execute(query, (name, number)).fetchall() for name in names}
    moments = sorted({moment for each in swings.values() for moment, _ in each})
    points = min(len(moments), GRAPH_POINTS)
    point_of = {moment: 1 + place * points // len(moments) for place, moment in enumerate(moments)}
    graph = {}
    for name, own in swings.items() if points else ():
        won: dict[int, int] = defaultdict(int)
        for moment, chips in own:
            won[point_of[moment]] += chips
        graph[name] = list(accumulate(won[point] for point in range(points + 1)))
    return graph


def _season(db: sqlite3.Connection, request: SeasonRequest) -> SeasonReply:
    query = """
        SELECT name, count(*), sum(won), max(won), sum(tournament_wins)
        FROM accounts JOIN nights ON night = id WHERE began >= ? AND began < ? AND (is_under_way OR won)
        GROUP BY name ORDER BY sum(won) DESC, name"""
    rows = db.execute(query, (request.since, request.until)).fetchall()
    return {
        "players": [
            {"name": name, "nights": nights, "net": net, "best_night": best, "tournament_wins": wins}
            for name, nights, net, best, wins in rows
            if name
        ],
        "house_net": sum(net for name, _, net, *_ in rows if not name),
    }
