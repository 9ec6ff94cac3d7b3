"""The ways to narrow the history, as people choose and type them."""

from collections.abc import Mapping

from table.games.outline import Position

POSITIONS: Mapping[Position, str] = {
    "early": "EP",
    "middle": "MP",
    "cutoff": "CO",
    "button": "BTN",
    "small-blind": "SB",
    "big-blind": "BB",
}
DATES = "today, yesterday, 2026-12-25 or 2026-12"
HOLDINGS = "AK, AKs, QQ, AsKh or A"
