"""Statistics in words, for the screen and the command line alike."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from table.games.interface import Plain
from table.games.registry import GAMES
from tui.felt.chips import amount, signed

_SHARES = {"vpip": "VPIP", "pfr": "PFR", "three_bet": "3-bet", "aggression": "Aggr"}


class Section(NamedTuple):
    """One game in one format, whose chips mean the same."""

    title: str
    players: list[Plain]


def sections(players: Sequence[Plain]) -> list[Section]:
    return [
        Section(GAMES[game].title + ("" if format == "cash" else f", {format}"), list(group))
        for (game, format), group in groupby(players, lambda each: (each["game"], each["format"]))
    ]


def columns(player: Plain) -> dict[str, str]:
    """By heading."""
    rate = "Bets/100" if GAMES[player["game"]].banked else "bb/100"
    found = {
        "Hands": amount(player["hands"]),
        "Net": signed(player["net"]),
        rate: f"{player['per_100']:+,.1f}",
    }
    if "vpip" in player:
        found |= {
            title: "-" if player[key] is None else f"{player[key]:.0%}" for key, title in _SHARES.items()
        }
        found |= {"Showdowns": amount(player["showdowns"]), "Won": amount(player["showdowns_won"])}
    return found


def lines_of(player: Plain) -> list[str]:
    """What the plot's lines are. With no luck to take out there is one."""
    adjusted = [f"all-in adjusted {signed(round(player['adjusted_net']))}"]
    return [f"won {signed(player['net'])}", *(adjusted if "vpip" in player else [])]


def whose(player: Plain) -> Plain:
    """Which hands a row of statistics is about."""
    return {"player": player["name"], "game": player["game"], "format": player["format"]}
