"""The flags that narrow finished hands, for `history` and `stats` alike."""

from collections.abc import Sequence
from typing import Annotated, get_args

import typer

from table.histories.dates import days_of
from table.protocol.history import HandFilter, Result, TableSize
from table.server.options import game_named
from table.text import either
from tui.cli import options as flags
from tui.cli.completion import a_table, offering
from tui.words.choices import WordT, word_of
from tui.words.filters import CURRENCIES, DATES, HOLDINGS, POSITIONS

_RESULTS: Sequence[Result] = get_args(Result)
_SIZES: Sequence[TableSize] = get_args(TableSize)

OnlyTable = Annotated[
    str | None, typer.Option("--table", metavar="TABLE", help="Only this table.", autocompletion=a_table)
]
Player = Annotated[str | None, typer.Option(metavar="NAME", help="Only hands they were dealt.")]
Since = Annotated[str | None, typer.Option(metavar="DATE", help=f"The first day: {DATES}.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="The last day.")]
LeastPot = Annotated[str | None, typer.Option(metavar="CHIPS", help="Only pots this large.")]
Size = Annotated[
    str | None,
    typer.Option(
        "--size",
        metavar="SIZE",
        help="heads-up, or full for three players and more.",
        autocompletion=offering(*_SIZES),
    ),
]
Cards = Annotated[
    str | None,
    typer.Option(
        "--cards",
        metavar="CARDS",
        help=f"{HOLDINGS}. This and the next three are --player's, or else --name's.",
    ),
]
PositionFlag = Annotated[
    str | None,
    typer.Option(
        "--position",
        metavar="POSITION",
        help=f"{either(POSITIONS)}.",
        autocompletion=offering(*POSITIONS),
    ),
]
Showdown = Annotated[bool | None, typer.Option("--showdown/--no-showdown", help="Whether they reached one.")]
ResultFlag = Annotated[
    str | None,
    typer.Option(
        "--result", metavar="RESULT", help=f"{either(_RESULTS)}.", autocompletion=offering(*_RESULTS)
    ),
]
Currency = Annotated[
    str | None, typer.Option("--currency", metavar="CURRENCY", help=f"Only hands for this: {CURRENCIES}.")
]


def hand_filter(
    game: str | None = None,
    table: str | None = None,
    player: str | None = None,
    since: str | None = None,
    until: str | None = None,
    least_pot: str | None = None,
    size: str | None = None,
    cards: str | None = None,
    position: str | None = None,
    showdown: bool | None = None,
    result: str | None = None,
    currency: str | None = None,
) -> HandFilter:
    in_full = {short.lower(): name for name, short in POSITIONS.items()}
    return {
        "game": game and game_named(game),
        "currency": currency,
        "table": table,
        "player": player,
        "since": days_of(since)[0] if since else None,
        "until": days_of(until)[1] if until else None,
        "least_pot": None if least_pot is None else flags.amount_of("--min-pot", least_pot),
        "size": _chosen("--size", size, _SIZES),
        "cards": cards,
        "position": _chosen(
            "--position", position and in_full.get(position.lower(), position), list(POSITIONS)
        ),
        "showdown": showdown,
        "result": _chosen("--result", result, _RESULTS),
    }


def _chosen(flag: str, typed: str | None, words: Sequence[WordT]) -> WordT | None:
    return None if typed is None else word_of(flag, typed, words)
