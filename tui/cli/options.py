"""Flags that several commands share, and turning them into a table's options."""

from pathlib import Path
from typing import Annotated

import typer
from typer.models import OptionInfo

from table.amounts import read_amount
from table.errors import Refused
from table.files import read_toml
from table.games.poker.game import POKER_GAMES
from table.games.registry import GAMES
from table.room.settings import Settings
from table.server.options import as_meant, spelled_out
from table.storage.folder import RoomFolder
from table.text import either, quoted
from table.validation import MOST_CHIPS
from tui.cli import catalogue, completion
from tui.cli.completion import offering
from tui.preferences import DECKS, THEMES

A_GAME = offering(*GAMES)

RoomFlag = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The room's folder. Default: $HOLECARD_ROOM, else in your data folder."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Name = Annotated[
    str | None, typer.Option(metavar="NAME", help="Who to play as. The same name gets the same seat back.")
]
Deck = Annotated[
    str | None,
    typer.Option(
        metavar="DECK", help="classic, four-colour, mono or ascii.", autocompletion=offering(*DECKS)
    ),
]
Theme = Annotated[
    str | None,
    typer.Option("--theme", metavar="THEME", help=f"{either(THEMES)}.", autocompletion=offering(*THEMES)),
]
Motion = Annotated[bool | None, typer.Option("--motion/--no-motion", help="Whether cards and chips slide.")]
Code = Annotated[str | None, typer.Option("--code", metavar="CODE", help="A private table's code.")]
GameName = Annotated[
    str | None, typer.Option(metavar="GAME", help=f"{either(GAMES)}.", autocompletion=A_GAME)
]
Bots = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="House bots: .py files, built-in names, or none. tag*5 is five of them. "
        f"{catalogue.in_sentences(catalogue.BOTS)}",
        autocompletion=completion.a_bot,
    ),
]
Blinds = Annotated[str | None, typer.Option(metavar="SMALL/BIG", help="Poker's blinds. Default: 5/10.")]
Clock = Annotated[
    int | None,
    typer.Option(
        metavar="SECONDS", help="Time for a turn; 0 for no clock. Default: 30, or none alone in a quick game."
    ),
]
RulesFlag = Annotated[
    str | None,
    typer.Option(
        metavar="PRESET|FILE",
        help=f"A TOML file of options, or a preset. {catalogue.in_sentences(catalogue.PRESETS)}",
        autocompletion=completion.a_preset,
    ),
]
PokerGameName = Annotated[
    str | None,
    typer.Option(metavar="GAME", help=f"{either(POKER_GAMES)}.", autocompletion=offering(*POKER_GAMES)),
]
# Only blackjack has presets.
PokerRulesFlag = Annotated[str | None, typer.Option(metavar="FILE", help="A TOML file of options.")]


def _set_flag(examples: str) -> OptionInfo:
    option: OptionInfo = typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help=f"Any other option, such as {examples}. Repeatable.",
        autocompletion=completion.an_option_key,
    )
    return option


Set = Annotated[list[str] | None, _set_flag("seats=6, betting=fixed-limit or straddle=on")]
TournamentSet = Annotated[list[str] | None, _set_flag("seats=6, entry=500 or rebuys=1")]
MatchSet = Annotated[list[str] | None, _set_flag("ante=10 or betting=fixed-limit")]
BlackjackSet = Annotated[list[str] | None, _set_flag("decks=2 or hit_soft_17=true")]

TableFlag = Annotated[
    str | None,
    typer.Option(
        "--table",
        metavar="TABLE",
        help="Default: main, or the first one open.",
        autocompletion=completion.a_table,
    ),
]

# For matches and leagues.
Depth = Annotated[str | None, typer.Option(metavar="BB", help="Stacks, in big blinds. Default: 100.")]
MatchBlinds = Annotated[
    str | None, typer.Option(metavar="SMALL/BIG", help="Poker's blinds. Default: 50/100.")
]
Raw = Annotated[bool, typer.Option("--raw", help="Play each deal once, and count the chips really won.")]
TimeLimit = Annotated[
    float, typer.Option(metavar="SECONDS", help="How long a bot may take over one decision.")
]
Jobs = Annotated[int, typer.Option(metavar="N", help="Tables to play at once.")]
Dask = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask scheduler's workers.")]


def depth_of(text: str | None) -> int | None:
    return None if text is None else amount_of("--depth", text, big_blind=1)


def amount_of(flag: str, text: str, big_blind: int | None = None, least: int = 0) -> int:
    try:
        amount = read_amount(text, big_blind=big_blind)
    except Refused as refused:
        raise Refused("bad_usage", f"{flag}: {refused}") from None
    if not least <= amount <= MOST_CHIPS:
        raise Refused("bad_usage", f"{flag} must be from {least} to {MOST_CHIPS:,}.")
    return amount


def folder_of(context: typer.Context, room: Path | None) -> RoomFolder:
    """`--room` may come before or after the command."""
    return RoomFolder(room or context.obj)


def describe_ignored(settings: Settings, in_config: bool = False) -> str:
    """Empty unless a cash game's stakes were given to a table that has no use for them."""
    sentences, terms = [], settings.tournament
    levels = 'levels = "50/100 100/200"' if in_config else "--set levels='50/100 100/200'"
    entry = "entry = 500" if in_config else "--set entry=500"
    if terms and "levels" in settings.overriding:
        sentences.append(
            f"A {settings.format} ignores the blinds and ante of a cash game, so this one starts at "
            f"{terms.levels[0].stakes}. To choose its blinds, use {levels}."
        )
    if terms and "entry" in settings.overriding:
        sentences.append(
            f"A {settings.format} ignores a buy-in, so this one costs {terms.entry:,}. "
            f"To choose that, use {entry}."
        )
    return " ".join(sentences)


def table_options(
    game: str | None,
    bots: str | None,
    blinds: str | None,
    clock: int | None,
    rules: str | None,
    more: list[str] | None,
) -> dict[str, object]:
    """Only what was given. Later sources win: the rules, then named flags, then `--set`."""
    named = {"game": game, "bots": bots, "blinds": blinds, "clock": clock, "rules": rules}
    options = spelled_out({key: value for key, value in named.items() if value is not None})
    for setting in more or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise Refused("bad_option", f"Write {quoted(setting)} as KEY=VALUE, such as seats=6.")
        given = read_toml(f"value = {value}")["value"] if value.startswith("[") else value
        options |= spelled_out(as_meant({key: given}))
    return options
