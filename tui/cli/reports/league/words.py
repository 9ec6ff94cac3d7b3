"""What the terminal and the page share: their words, and the scale of their intervals."""

from collections.abc import Iterable

from bots.league.league import League
from bots.league.standings import Standing, Standings
from bots.scoring.results import WinRate
from table.games.poker.game import Poker
from table.games.poker.variants import title_of
from tui.words.numbers import counted, listed

_TOO_CLOSE, _LAST = "≈", "!"


def mark_on(line: Standing) -> str:
    return _LAST if line["mostly_forfeited"] else "" if line["clear_of_next"] else _TOO_CLOSE


def key_to(lines: Iterable[Standing]) -> list[str]:
    meanings = {
        _TOO_CLOSE: "marks an entry that cannot be told apart from the next.",
        _LAST: "marks one that forfeited most of its sittings, and so is placed last.",
    }
    used = set(map(mark_on, lines))
    marks = (f"{mark} {meaning}" for mark, meaning in meanings.items() if mark in used)
    return ["Big blinds won per 100 hands, with 95% intervals.", *marks]


def describe_league(league: League, standings: Standings) -> list[str]:
    """Its game, its size, and how far its result can be trusted."""
    game, seats = league.plan.game, league.terms.seats
    assert isinstance(game, Poker)
    tables = (
        counted(len(league.pairings), "pairing")
        if seats == 2
        else f"{counted(len(league.pairings), 'table')} of {seats}"
    )
    lines = [
        f"{listed(list(map(title_of, game.rotation)))}, {game.stakes}, {league.plan.depth:,} big blinds deep",
        f"{len(league.entries)} entries, {tables}, {counted(standings.hands, 'hand')}",
        "Played in the sandbox" if league.terms.sandbox else "Not sandboxed, so not fit for a prize",
    ]
    if league.unplayed():
        lines.append(
            f"Unfinished: it has {len(league.pairings) * league.hands - standings.hands:,} hands to go"
        )
    return lines


def interval_of(rate: WinRate) -> tuple[float, float]:
    margin = rate["ci95"] or 0
    return rate["per_100"] - margin, rate["per_100"] + margin


def span_of(rates: Iterable[WinRate]) -> tuple[float, float]:
    """A scale that holds zero, and every interval."""
    ends = [end for rate in rates for end in interval_of(rate)]
    return min(-1, *ends), max(1, *ends)
