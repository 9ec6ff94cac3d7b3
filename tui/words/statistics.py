"""Statistics, as rows and columns."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from table.games.registry import GAMES
from table.games.stats import Habit
from table.protocol.history import ROOM_CHIPS, HandFilter, PlayerStats
from table.text import name_key
from tui.words.money import describe_currency, is_money, signed_money
from tui.words.numbers import amount, percent

# A share of fewer chances than this is marked as saying little.
FEW_CHANCES = 20
MOST_STRANGERS = 12
# The extra one tells that there are more.
STRANGERS_TO_FETCH = MOST_STRANGERS + 1

# Those that a list has no room for at first: each one's heading there, and its name in full.
_LATER_HABITS: Mapping[Habit, tuple[str, str]] = {
    "cbet": ("C-bet", "Continuation bet"),
    "fold_to_cbet": ("F c-bet", "Fold to c-bet"),
    "steal": ("Steal", "Steal"),
    "fold_to_steal": ("F steal", "Fold to steal"),
    "went_to_showdown": ("WTSD", "Went to showdown"),
    "won_at_showdown": ("WSD", "Won at showdown"),
}


class Section(NamedTuple):
    """One game in one format and currency, whose chips mean the same."""

    title: str
    players: list[PlayerStats]
    has_more: bool


class Figure(NamedTuple):
    """A number to sort by, and how it is written."""

    value: float
    words: str


def sections(players: Sequence[PlayerStats], wanted: Iterable[str | None] = ()) -> list[Section]:
    """A site's players can be thousands, so of those it keeps the `wanted` and the most often seen."""
    found, keys = [], {name_key(name) for name in wanted if name}
    for (game, format, currency), group in groupby(players, itemgetter("game", "format", "currency")):
        rows = list(group)
        most = len(rows) if currency == ROOM_CHIPS else MOST_STRANGERS
        kept = nlargest(most, rows, lambda row: (name_key(row["name"]) in keys, row["hands"]))
        kept.sort(key=lambda row: (-row["net"], row["name"]))
        found.append(Section(title_of(game, format, currency), kept, len(rows) > len(kept)))
    return found


def title_of(game: str, format: str, currency: str = ROOM_CHIPS) -> str:
    parts = GAMES[game].short_title, "" if format == "cash" else format, describe_currency(currency)
    return ", ".join(filter(None, parts))


def figures(player: PlayerStats) -> dict[str, Figure]:
    """By heading."""
    return main_figures(player) | later_figures(player)


def main_figures(player: PlayerStats) -> dict[str, Figure]:
    rate = "Bets/100" if GAMES[player["game"]].banked else "bb/100"
    found = {
        "Hands": _whole(player["hands"]),
        "Net": Figure(player["net"], signed_money(player["net"], player["currency"])),
        rate: Figure(player["per_100"], _rate(player["per_100"])),
    }
    if GAMES[player["game"]].measures_style:
        found |= {
            "VPIP": _share(player["vpip"]),
            "PFR": _share(player["pfr"]),
            "3-bet": _share(player["three_bet"]),
            "Aggr": _share(player["aggression"]),
            "Showdowns": _whole(player["showdowns"]),
            "Won": _whole(player["showdowns_won"]),
        }
    return found


def later_figures(player: PlayerStats) -> dict[str, Figure]:
    if not GAMES[player["game"]].measures_style:
        return {}
    return {heading: _share(player[habit]) for habit, (heading, _) in _LATER_HABITS.items()}


def _whole(number: int) -> Figure:
    return Figure(number, amount(number))


def _share(fraction: float | None) -> Figure:
    return Figure(-1 if fraction is None else fraction, percent(fraction))


def _rate(per_100: float | None) -> str:
    return "-" if per_100 is None else f"{per_100:+,.1f}"


def is_doubtful(player: PlayerStats, habit: Habit) -> bool:
    return player["chances"][habit] < FEW_CHANCES


def marked_share(player: PlayerStats, habit: Habit) -> str:
    """'40% ', or '40%?' if it comes from few chances."""
    return percent(player[habit]) + ("?" if is_doubtful(player, habit) and player["chances"][habit] else " ")


def habit_rows(player: PlayerStats) -> list[tuple[str, ...]]:
    """The first has the headings."""
    names: dict[Habit, str] = {
        "three_bet": "3-bet",
        **{key: name for key, (_, name) in _LATER_HABITS.items()},
    }
    return [
        ("Habit", "", "Chances"),
        *((name, marked_share(player, key), amount(player["chances"][key])) for key, name in names.items()),
    ]


def position_rows(player: PlayerStats) -> list[tuple[str, ...]]:
    """The first has the headings."""
    rows: list[tuple[str, ...]] = [("Position", "Hands", "bb/100", "VPIP", "PFR")]
    for position, there in player["by_position"].items():
        results = amount(there["hands"]), _rate(there["per_100"])
        name = position.replace("-", " ").capitalize()
        rows.append((name, *results, percent(there["vpip"]), percent(there["pfr"])))
    return rows


def lines_of(player: PlayerStats) -> list[str]:
    """What the plot's lines are. With no luck to take out and no showdowns, there is one."""
    nets: dict[str, float] = {"won": player["net"]}
    if GAMES[player["game"]].measures_style:
        nets["all-in adjusted"] = player["adjusted_net"]
        nets |= {"showdown": player["showdown_net"], "no showdown": player["non_showdown_net"]}
    return [f"{name} {signed_money(round(net), player['currency'])}" for name, net in nets.items()]


def in_whole_units(player: PlayerStats, points: Sequence[Sequence[float]]) -> list[list[float]]:
    """For a plot's scale: dollars, and not cents."""
    unit = 100 if is_money(player["currency"]) else 1
    return [[hands, *(net / unit for net in nets)] for hands, *nets in points]


def section_of(player: PlayerStats) -> HandFilter:
    """Which hands a row of statistics is drawn from."""
    return {"game": player["game"], "format": player["format"], "currency": player["currency"]}
