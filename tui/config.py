"""Options as people write them: in a rules file, or in a whole room's config."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from bots.loader.find import check_bot, full_name
from table.amounts import could_be_thousands, read_blinds
from table.errors import Refused
from table.files import read_short_file, read_toml
from table.games.registry import GAMES
from table.paths import full_path, path_of
from table.protocol.requests import TABLE_NAME
from table.room.settings import Settings, read_settings
from table.text import either, quoted
from table.validation import Field, flag, read_options, text

LONGEST_FILE = 100_000

# Their values are kept as written.
_VERBATIM = ("bots", "code", "share", "listen", "name", "authorized_keys", "host_keys", "rules")
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SECTION = Field("a section, such as [ssh] or [tables.main]", lambda value: type(value) is dict, default={})
_PATH = text(4096, default=None)
_ROOM = {"tables": _SECTION, "ssh": _SECTION, "share": _PATH}
_SSH = {
    "listen": text(300, default=None),
    "name": text(253, default=None),
    "open": flag(default=False),
    "authorized_keys": _PATH,
    "host_keys": _PATH,
}


@dataclass
class RoomConfig:
    tables: dict[str, Settings] = field(default_factory=dict)
    ssh: dict[str, Any] = field(default_factory=lambda: read_options({}, _SSH))
    share: Path | None = None


def read_config(path: Path) -> RoomConfig:
    """All of it is checked before anything starts. Paths in it are relative to the file."""
    path = path_of(path)
    given, where = _read_file(path), ""
    try:
        room, config = read_options(given, _ROOM), RoomConfig()
        config.share = room["share"] and full_path(room["share"], path.parent)
        where = ", [ssh]"
        config.ssh = read_options(as_meant(room["ssh"]), _SSH)
        for key in ("authorized_keys", "host_keys"):
            config.ssh[key] = config.ssh[key] and full_path(config.ssh[key], path.parent)
        for name, options in room["tables"].items():
            where = f", [tables.{quoted(name)[1:-1]}]"
            if (
                not TABLE_NAME.accepts(name.lower())
                or not isinstance(options, dict)
                or name.lower() in config.tables
            ):
                raise Refused(
                    "bad_option", f"Give each table its own section, named with {TABLE_NAME.allowed}."
                )
            settings = config.tables[name.lower()] = read_settings(
                spelled_out(as_meant(options), path.parent)
            )
            check_bots(settings)
    except Refused as refused:
        raise Refused(refused.code, f"{path.name}{where}: {refused}") from None
    return config


def read_rules(source: str, beside: Path = Path()) -> dict[str, Any]:
    """A preset, or a file of one table's options."""
    for game in GAMES.values():
        if (preset := game.presets.get(source.strip().lower())) is not None:
            return {"game": game.name, **preset}
    path = path_of(source, beside)
    if not path.exists() or path.is_dir():
        presets = [name for game in GAMES.values() for name in game.presets]
        raise Refused(
            "bad_option", f"There are no rules {quoted(source)}. Give {either([*presets, 'a TOML file'])}."
        )
    fields = _read_file(path)
    section = fields.pop("rules", {})
    if not isinstance(section, dict) or "rules" in (section := as_meant(section)):
        raise Refused("bad_option", f"{path.name}: a rules file cannot name other rules.")
    return spelled_out(fields | section, path.parent)


def spelled_out(options: dict[str, Any], beside: Path = Path()) -> dict[str, Any]:
    """The same options without the shorthands `rules`, `blinds` and `bots = "a,b"`."""
    options = dict(options)
    rules = options.pop("rules", {})
    options = (as_meant(rules) if isinstance(rules, dict) else read_rules(str(rules), beside)) | options
    if "blinds" in options:
        options |= read_blinds(str(options.pop("blinds")))
    if isinstance(game := options.get("game"), str):
        options["game"] = game_named(game)
    if isinstance(bots := options.get("bots"), str):
        bots = (
            [] if bots.strip().lower() == "none" else [bot.strip() for bot in bots.split(",") if bot.strip()]
        )
    if isinstance(bots, list):
        options["bots"] = [full_name(bot.strip(), beside) if isinstance(bot, str) else bot for bot in bots]
    return options


def game_named(words: str) -> str:
    name = re.sub(r"[^a-z]", "", words.lower())
    if name not in GAMES:
        raise Refused("bad_option", f"There is no game {quoted(words)}. Choose {either(GAMES)}.")
    return name


def check_bots(settings: Settings) -> None:
    for bot in set(settings.bots):
        check_bot(bot, settings.game.name)


def as_meant(fields: dict[str, Any]) -> dict[str, Any]:
    """`6`, `"6"` and `6.0` are one number, and letter case matters in neither keys nor words."""
    meant = {}
    for written, value in fields.items():
        key = written.strip().lower().replace("-", "_")
        if key in meant:
            raise Refused("bad_option", f"{quoted(key)} is given twice.")
        meant[key] = _typed(value) if key not in _VERBATIM else str(value) if type(value) is int else value
    return meant


def _typed(value: object) -> object:
    if isinstance(value, str):
        word = value.strip().lower()
        return (
            _typed(Decimal(word))
            if re.fullmatch(r"-?\d{1,15}(\.\d{1,15})?", word)
            else _WORDS.get(word, word)
        )
    if isinstance(value, Decimal) and could_be_thousands(str(value)):
        # As text, it is refused with the reason.
        return str(value)
    if isinstance(value, Decimal):
        return int(number) if (number := float(value)).is_integer() else number
    return [_typed(each) for each in value] if isinstance(value, list) else value


def _read_file(path: Path) -> dict[str, Any]:
    content = read_short_file(path, LONGEST_FILE)
    try:
        if not content.strip():
            raise Refused("bad_file", "The file is empty.")
        return as_meant(read_toml(content))
    except Refused as refused:
        raise Refused(refused.code, f"{path.name}: {refused}") from None
