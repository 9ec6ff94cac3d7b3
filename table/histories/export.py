"""The formats that hands can be taken away in. Each writes one hand as a viewer saw it."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from table.errors import Refused
from table.histories.phh.write import write_seen_phh
from table.histories.pokerstars import write_pokerstars
from table.histories.reader import History
from table.protocol.history import HandFilter, SeenHand


class ExportFormat(NamedTuple):
    """A way to write hands."""

    title: str
    suffix: str
    # The one game that it can hold, if it cannot hold all.
    game: str | None
    write: Callable[[SeenHand[Any, Any]], str]


FORMATS = {
    "pokerstars": ExportFormat("PokerStars", ".txt", "holdem", write_pokerstars),
    "phh": ExportFormat("PHH", ".phhs", "holdem", write_seen_phh),
    "json": ExportFormat("JSON Lines", ".jsonl", None, lambda seen: json.dumps(seen) + "\n"),
}
USUAL_FORMAT = "pokerstars"


def export(history: History, which: HandFilter, name: str) -> Iterator[str]:
    """Hand by hand, oldest first."""
    title, _, game, write = FORMATS[name]
    if game and which.get("game") not in (None, game):
        raise Refused("bad_usage", f"{title} has no way to write {which['game']}. Choose the json format.")
    return map(write, history.hands({**which, "game": game or which.get("game")}))
