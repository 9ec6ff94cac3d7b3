"""A table's options as people write them: in flags, or in a TOML file."""

import os
import re
from datetime import datetime
from decimal import Decimal
from pathlib import Path

from table.amounts import could_be_thousands, read_blinds
from table.errors import Refused
from table.files import read_short_file, read_toml
from table.games.poker.names import betting_named, letters_of, poker_named
from table.games.registry import GAMES
from table.paths import full_bot_name, path_of
from table.room.terms.terms import MOST_ENTRANTS
from table.text import SWITCH_WORDS, either, quoted
from table.times import read_minutes, read_start
from table.validation import Options

LONGEST_FILE = 100_000

# Their values are kept as written.
_VERBATIM = (
    "bots", "code", "rules", "length", "start_at", "share", "owner",
    "listen", "name", "authorized_keys", "host_keys", "url", "cert", "key",
)  # fmt: skip


def read_rules(source: str, beside: Path = Path()) -> dict[str, object]:
    """A preset, or a file of one table's options."""
    for game in GAMES.values():
        if (preset := game.presets.get(source.strip().lower())) is not None:
            return {"game": game.name, **preset}
    path = path_of(source, beside)
    # Unlike a path's own methods, these say no to a name that is too long.
    if not os.path.exists(path) or os.path.isdir(path):
        presets = [name for game in GAMES.values() for name in game.presets]
        raise Refused(
            "bad_option", f"There are no rules {quoted(source)}. Give {either([*presets, 'a TOML file'])}."
        )
    fields = read_options_file(path)
    section = fields.pop("rules", {})
    if not isinstance(section, dict) or "rules" in (section := as_meant(section)):
        raise Refused("bad_option", f"{path.name}: a rules file cannot name other rules.")
    return spelled_out(fields | section, path.parent)


def spelled_out(options: Options, beside: Path = Path()) -> dict[str, object]:
    """The same options without the shorthands `rules`, `blinds` and `bots = "a,b*2"`, and with times read."""
    options = dict(options)
    rules = options.pop("rules", {})
    options = (as_meant(rules) if isinstance(rules, dict) else read_rules(str(rules), beside)) | options
    if "blinds" in options:
        options |= read_blinds(str(options.pop("blinds")))
    if isinstance(game := options.get("game"), str):
        options["game"] = game_named(game)
        if (poker := poker_named(game)) and poker.betting:
            options.setdefault("betting", poker.betting)
    if isinstance(betting := options.get("betting"), str):
        options["betting"] = betting_named(betting) or betting
    if isinstance(bots := options.get("bots"), str):
        bots = (
            [] if bots.strip().lower() == "none" else [bot.strip() for bot in bots.split(",") if bot.strip()]
        )
    if isinstance(bots, list):
        options["bots"] = [
            full_bot_name(bot.strip(), beside) if isinstance(bot, str) else bot
            for written in bots
            for bot in _repeated(written)
        ]
    if type(options.get("payouts")) in (str, int):
        options["payouts"] = _typed(re.findall(r"[^\s,/%]+", str(options["payouts"])))
    if isinstance(levels := options.get("levels"), str | list):
        options["levels"] = _read_levels(levels)
    if "length" in options:
        options["length"] = read_minutes(str(options["length"]))
    if "start_at" in options:
        options["start_at"] = read_start(str(options["start_at"]), datetime.now())
    return options


def _read_levels(levels: str | list[object]) -> list[object]:
    """From `10/20, 20/40/5` too. Where no space parts them, each comma does."""
    if isinstance(levels, str):
        levels = [*re.split(r"[,;]?\s+|;" if re.search(r"[\s;]", levels) else ",", levels)]
    if any(isinstance(each, str) and "/" not in each for each in levels):
        raise Refused("bad_option", "Write 'levels' with a space between them: '10/20 500/1,000/100'.")
    return [each.split("/") if isinstance(each, str) else each for each in levels]


def _repeated(bot: object) -> list[object]:
    """`random*20` is twenty of them."""
    if not (isinstance(bot, str) and (found := re.fullmatch(r"(.+?) ?\* ?([0-9]{1,9})", bot.strip()[:2000]))):
        return [bot]
    if int(found[2]) > MOST_ENTRANTS:
        raise Refused("bad_option", f"'bots' can name at most {MOST_ENTRANTS}.")
    return [found[1]] * int(found[2])


def game_named(words: str) -> str:
    name = poker.variant.name if (poker := poker_named(words)) else letters_of(words)
    if name not in GAMES:
        several = " For one after another, set 'rotation'." if "," in words else ""
        raise Refused("bad_option", f"There is no game {quoted(words)}. Choose {either(GAMES)}.{several}")
    return name


def as_meant(fields: Options) -> dict[str, object]:
    """`6`, `"6"` and `6.0` are one number, and letter case matters in neither keys nor words."""
    meant: dict[str, object] = {}
    for written, value in fields.items():
        key = written.strip().lower().replace("-", "_")
        if key in meant:
            raise Refused("bad_option", f"{quoted(key)} is given twice.")
        if key in _VERBATIM:
            meant[key] = str(value) if type(value) is int else value
        else:
            meant[key] = _typed(value)
    return meant


def _typed(value: object, depth: int = 0) -> object:
    if isinstance(value, str):
        word = value.strip().lower()
        return (
            _typed(Decimal(word))
            if re.fullmatch(r"-?\d{1,15}(\.\d{1,15})?", word)
            else SWITCH_WORDS.get(word, word)
        )
    if isinstance(value, Decimal) and could_be_thousands(str(value)):
        # As text, it is refused with the reason.
        return str(value)
    if isinstance(value, Decimal):
        return int(number) if (number := float(value)).is_integer() else number
    # No option has lists deeper than `levels` does.
    return [_typed(each, depth + 1) for each in value] if isinstance(value, list) and depth < 2 else value


def read_options_file(path: Path) -> dict[str, object]:
    content = read_short_file(path, LONGEST_FILE)
    try:
        if not content.strip():
            raise Refused("bad_file", "The file is empty.")
        return as_meant(read_toml(content))
    except Refused as refused:
        raise Refused(refused.code, f"{path.name}: {refused}") from None
