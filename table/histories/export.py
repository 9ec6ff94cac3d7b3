"""The formats that hands can be taken away in. Each writes one hand as a viewer saw it."""

import json
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from table.errors import Refused
from table.games.poker.variants import VARIANTS
from table.games.registry import GAMES
from table.histories.phh.write import write_seen_phh
from table.histories.pokerstars.write import write_pokerstars
from table.histories.reader import History
from table.protocol.history import HandFilter, SeenHand


class ExportFormat(NamedTuple):
    """A way to write hands."""

    title: str
    suffix: str
    games: Collection[str]
    write: Callable[[SeenHand[Any, Any]], str]


FORMATS = {
    "pokerstars": ExportFormat("PokerStars", ".txt", VARIANTS, write_pokerstars),
    "phh": ExportFormat("PHH", ".phhs", VARIANTS, write_seen_phh),
    "json": ExportFormat("JSON Lines", ".jsonl", GAMES, lambda seen: json.dumps(seen) + "\n"),
}
USUAL_FORMAT = "pokerstars"


def export(history: History, which: HandFilter, name: str) -> Iterator[str]:
    """Hand by hand, oldest first."""
    title, _, games, _ = FORMATS[name]
    if which.get("game") not in (None, *games):
        raise Refused("bad_usage", f"{title} has no way to write {which['game']}. Choose the json format.")
    return _written(history, which, name)


def _written(history: History, which: HandFilter, name: str) -> Iterator[str]:
    _, _, games, write = FORMATS[name]
    for seen in history.hands(which):
        if "imported" not in seen or name == "json":
            if seen["game"] in games:
                yield write(seen)
        # Our writers know nothing of rake or money, so an imported hand is given back as it came.
        elif seen["imported"]["format"] == name:
            heading = f"[{seen['id']}]\n" if name == "phh" else ""
            yield f"{heading}{seen['imported']['text'].strip()}\n\n\n\n"
