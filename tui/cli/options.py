"""Flags that several commands share, and turning them into a table's options."""

import re
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any

import typer

from bots.roster import find_bot, full_name
from table.folder import RoomFolder
from table.games import GAMES
from table.refused import Refused
from table.text import either, quoted
from table.textfile import as_text, read_toml

LONGEST_RULES_FILE = 100_000

Room = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The room's folder. Default: $HOLECARD_ROOM, else in your data folder."),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
Name = Annotated[
    str | None, typer.Option(metavar="NAME", help="Who to play as. The same name gets the same seat back.")
]
Deck = Annotated[str | None, typer.Option(metavar="DECK", help="classic, four-colour, mono or ascii.")]
Motion = Annotated[bool | None, typer.Option("--motion/--no-motion", help="Whether cards and chips slide.")]
GameName = Annotated[str | None, typer.Option(metavar="GAME", help=f"{either(GAMES)}.")]
Bots = Annotated[
    str | None, typer.Option(metavar="A,B", help="House bots: built-in names or .py files, or none.")
]
Blinds = Annotated[str | None, typer.Option(metavar="SMALL/BIG", help="Hold'em blinds. Default: 5/10.")]
Clock = Annotated[
    int | None, typer.Option(metavar="SECONDS", help="Time for a turn; 0 for no clock. Default: 30.")
]
Rules = Annotated[
    str | None, typer.Option(metavar="PRESET|FILE", help="A named set of rules, or a TOML file of options.")
]
Set = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Any other option, such as seats=6 or ante=1. Repeatable."
    ),
]


def folder_of(context: typer.Context, room: Path | None) -> RoomFolder:
    """`--room` may come before or after the command."""
    return RoomFolder(room or context.obj)


def game_named(text: str) -> str:
    name = re.sub(r"[^a-z]", "", text.lower())
    if name not in GAMES:
        raise Refused("bad_option", f"There is no game {quoted(text)}. Choose {either(GAMES)}.")
    return name


def table_options(
    game: str | None,
    bots: str | None,
    blinds: str | None,
    clock: int | None,
    rules: str | None,
    more: list[str] | None,
) -> dict[str, Any]:
    """Only what was given. Later sources win: the rules, then named flags, then `--set`."""
    options: dict[str, Any] = read_rules(rules) if rules else {}
    if game:
        options["game"] = game_named(game)
    if bots is not None:
        options["bots"] = bots
    if blinds:
        if not (found := re.fullmatch(r"\s*(\d{1,12})\s*/\s*(\d{1,12})\s*", blinds.replace(",", ""))):
            raise Refused("bad_option", "Write the blinds as two whole numbers, such as 5/10.")
        options["small_blind"], options["big_blind"] = int(found[1]), int(found[2])
    if clock is not None:
        options["clock"] = clock
    for setting in more or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise Refused("bad_option", f"Write {quoted(setting)} as KEY=VALUE, such as seats=6.")
        options[_key(key)] = value if _key(key) == "bots" else _typed(value)
    if isinstance(names := options.get("bots"), str):
        options["bots"] = (
            [] if names.strip().lower() == "none" else [n.strip() for n in names.split(",") if n.strip()]
        )
    if isinstance(names := options.get("bots"), list):
        options["bots"] = [full_name(name) if isinstance(name, str) else name for name in names]
    return options


def check_bots(bots: tuple[str, ...], game: str) -> None:
    for bot in set(bots):
        find_bot(bot, game)


def read_rules(source: str) -> dict[str, Any]:
    for game in GAMES.values():
        if (preset := game.presets.get(source.lower())) is not None:
            return {"game": game.name, **preset}
    path = Path(source).expanduser()
    if not path.exists() or path.is_dir():
        presets = [name for game in GAMES.values() for name in game.presets]
        raise Refused(
            "bad_option", f"There are no rules {quoted(source)}. Give {either([*presets, 'a TOML file'])}."
        )
    with path.open("rb") as file:
        text = as_text(file).read(LONGEST_RULES_FILE + 1)
    if len(text) > LONGEST_RULES_FILE:
        raise Refused(
            "bad_file", f"{path.name}: a rules file may take at most {LONGEST_RULES_FILE:,} characters."
        )
    try:
        fields = {_key(key): value for key, value in read_toml(text).items()}
    except Refused as refused:
        raise Refused(refused.code, f"{path.name}: {refused}") from None
    if isinstance(fields.get("rules"), dict):
        fields |= {_key(key): value for key, value in fields.pop("rules").items()}
    return {key: value if key == "bots" else _typed(value) for key, value in fields.items()}


def _key(text: str) -> str:
    return text.strip().lower().replace("-", "_")


def _typed(value: object) -> object:
    """What a person meant by a value: `6`, `"6"` and `6.0` are one number, and letter case never matters."""
    if isinstance(value, str):
        word = value.strip().lower()
        if re.fullmatch(r"-?\d{1,15}(\.\d{1,15})?", word):
            return _typed(Decimal(word))
        return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}.get(
            word, word
        )
    if isinstance(value, Decimal):
        return int(number) if (number := float(value)).is_integer() else number
    return value
