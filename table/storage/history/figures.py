"""A player's statistics: what their hands add to a tally, and the figures that come of one."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, get_args

from table.games.outline import Position
from table.games.registry import GAMES
from table.games.stats import PositionStats, Splits
from table.protocol.history import PlayerStats
from table.protocol.tournaments import FormatName

# What is tallied for each position too, under keys such as "button net".
_BY_POSITION = ("hands", "net", "units", "asked", "entered", "raised")


class Won(NamedTuple):
    """What some hands came to: in chips, and in big blinds or least bets."""

    hands: int
    net: int
    luck: float
    units: float
    lucky_units: float


def tally_of(counts: Mapping[str, int], position: Position | None, won: Won) -> dict[str, float]:
    """Of hands that were played alike, so that each has these `counts`."""
    tally: dict[str, float] = {key: times * won.hands for key, times in counts.items()}
    tally |= won._asdict()
    if counts.get("showdowns"):
        tally["showdown_net"] = won.net
    if position:
        tally |= {f"{position} {key}": tally[key] for key in _BY_POSITION if key in tally}
    return tally


def figures_of(game: str, format: FormatName, currency: str, name: str, tally: Counter[str]) -> PlayerStats:
    return {
        "name": name,
        "game": game,
        "format": format,
        "currency": currency,
        "hands": tally["hands"],
        "net": tally["net"],
        "per_100": _per_100(tally["units"], tally["hands"]),
        "adjusted_net": round(tally["net"] - tally["luck"], 2),
        "adjusted_per_100": _per_100(tally["units"] - tally["lucky_units"], tally["hands"]),
        **GAMES[game].style(tally),
        **(_splits(game, tally) if GAMES[game].measures_style else Splits()),
    }


def _splits(game: str, tally: Counter[str]) -> Splits:
    return {
        "showdown_net": tally["showdown_net"],
        "non_showdown_net": tally["net"] - tally["showdown_net"],
        "by_position": {position: _in_position(game, tally, position) for position in get_args(Position)},
    }


def _in_position(game: str, tally: Counter[str], position: Position) -> PositionStats:
    there = Counter({key: tally[f"{position} {key}"] for key in _BY_POSITION})
    style = GAMES[game].style(there)
    return {
        "hands": there["hands"],
        "net": there["net"],
        "per_100": _per_100(there["units"], there["hands"]) if there["hands"] else None,
        "vpip": style["vpip"],
        "pfr": style["pfr"],
    }


def _per_100(units: float, hands: int) -> float:
    return round(100 * units / hands, 2)
