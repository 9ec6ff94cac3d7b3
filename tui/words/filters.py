"""The ways to narrow the history, as people choose and type them."""

from collections.abc import Mapping

from table.games.outline import Position
from table.protocol.history import HandFilter, TableSize
from tui.words.numbers import amount

POSITIONS: Mapping[Position, str] = {
    "early": "EP",
    "middle": "MP",
    "cutoff": "CO",
    "button": "BTN",
    "small-blind": "SB",
    "big-blind": "BB",
}
DATES = "today, yesterday, 2026-12-25 or 2026-12"
CURRENCIES = "a code such as USD, chips for other imports, or room"
HOLDINGS = "AK, AKs, QQ, AsKh or A"
SIZES: Mapping[str, TableSize | None] = {"any": None, "heads-up": "heads-up", "3 or more": "full"}


def describe_filter(which: HandFilter) -> str:
    """In a few words for each part, such as 'Ann, AKs, BTN, showdown'."""
    position, showdown, pot = which.get("position"), which.get("showdown"), which.get("least_pot")
    parts = [
        which.get("player"),
        which.get("table"),
        which.get("currency"),
        "some days" if which.get("since") or which.get("until") else None,
        f"pot {amount(pot)}+" if pot else None,
        which.get("cards"),
        position and POSITIONS[position],
        None if showdown is None else "showdown" if showdown else "no showdown",
        which.get("result"),
    ]
    return ", ".join(filter(None, parts))
