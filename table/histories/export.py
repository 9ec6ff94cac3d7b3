"""The formats that hands can be taken away in. Each writes one hand as a viewer saw it."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from table.errors import Refused
from table.games.interface import Plain
from table.histories.phh.write import write_phh
from table.histories.pokerstars import write_pokerstars
from table.histories.reader import Records


def _phh(seen: Plain) -> str:
    began = datetime.fromisoformat(seen["began"])
    names = {each["seat"]: each["name"] for each in seen["players"]}
    own = {seat: seen["private"]["cards"] for seat, name in names.items() if name == seen["viewer"]}
    about = {
        "hand": int(seen["id"]),
        "table": seen["table"],
        "year": began.year,
        "month": began.month,
        "day": began.day,
        "time": began.time(),
        "time_zone": "UTC",
        "seats": [player["seat"] for player in seen["hand"]["players"]],
        "seat_count": seen["max_seats"],
    }
    return f"[{seen['id']}]\n{write_phh(seen['hand'], seen['rules'], names, own, about)}\n"


class Format(NamedTuple):
    title: str
    suffix: str
    # The one game that it can hold, if it cannot hold all.
    game: str | None
    write: Callable[[Plain], str]


FORMATS = {
    "pokerstars": Format("PokerStars", ".txt", "holdem", write_pokerstars),
    "phh": Format("PHH", ".phhs", "holdem", _phh),
    "json": Format("JSON Lines", ".jsonl", None, lambda seen: json.dumps(seen) + "\n"),
}
USUAL_FORMAT = "pokerstars"


def export(records: Records, which: Plain, name: str) -> Iterator[str]:
    """Hand by hand, oldest first."""
    title, _, game, write = FORMATS[name]
    if game and which.get("game") not in (None, game):
        raise Refused("bad_usage", f"{title} has no way to write {which['game']}. Choose the json format.")
    return map(write, records.hands({**which, "game": game or which.get("game")}))
