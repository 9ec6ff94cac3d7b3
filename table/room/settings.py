"""How a table is run: its game and rules, seats, buy-in, clock and house bots."""

from collections.abc import Mapping
from dataclasses import dataclass

from table.amounts import read_amount
from table.errors import Refused
from table.games.interface import BuyIn, Game, Plain
from table.games.registry import GAMES, USUAL_GAME
from table.room.schedule import OPTIONS as SIT_AND_GO
from table.room.schedule import Schedule, read_schedule
from table.text import plain
from table.validation import MOST_CHIPS, Field, chips, flag, one_of, read_fields, read_options, text, whole

USUAL_CLOCK_S = 30

_KIND = {"game": one_of(*GAMES, default=USUAL_GAME), "format": one_of("cash", "sit-and-go", default="cash")}
_BOTS = Field(
    "a list of bot names or files",
    lambda bots: type(bots) is list and all(type(bot) is str and 0 < len(bot) <= 1024 for bot in bots),
    default=[],
)


@dataclass(frozen=True)
class Settings:
    # What was asked for. The rest is derived from it.
    options: Plain
    game: Game
    seats: int
    buy_in: BuyIn
    clock_ms: int
    time_bank_ms: int
    aids: bool
    bots: tuple[str, ...]
    # Empty unless the table is private.
    code: str
    # Whether the players hear it.
    spectator_chat: bool
    # None at a cash table.
    schedule: Schedule | None


def read_settings(options: Plain) -> Settings:
    """One flat map holds the table's options and the game's. Any may be left out."""
    chosen = read_fields(options, _KIND, "bad_option")
    kind, tournament = GAMES[chosen["game"]], chosen["format"] != "cash"
    if not tournament and (keys := set(options) & set(SIT_AND_GO)):
        raise Refused("bad_option", f"'{min(keys)}' is for a sit-and-go. Add format = \"sit-and-go\".")
    fields = {**_KIND, **_table_fields(kind), **kind.options, **(SIT_AND_GO if tournament else {})}
    options = _with_chips_counted(options, fields)
    values = read_options(options, fields)
    game = kind({key: values[key] for key in kind.options})
    if len(values["bots"]) > values["seats"]:
        raise Refused(
            "bad_option", f"'bots' names {len(values['bots'])}, but there are {values['seats']} seats."
        )
    return Settings(
        options={**options, **chosen},
        game=game,
        seats=values["seats"],
        buy_in=_buy_in(game, values["min_buy_in"], values["max_buy_in"]),
        clock_ms=1000 * values["clock"],
        time_bank_ms=1000 * values["time_bank"],
        aids=values["aids"],
        bots=tuple(values["bots"]),
        code=plain(values["code"]),
        spectator_chat=values["spectator_chat"],
        schedule=read_schedule(values, kind) if tournament else None,
    )


def _table_fields(kind: type[Game]) -> dict[str, Field]:
    return {
        "seats": whole(kind.fewest_players, kind.most_seats, default=kind.most_seats),
        "min_buy_in": chips(1, MOST_CHIPS // 1000, default=None),
        "max_buy_in": chips(1, MOST_CHIPS // 1000, default=None),
        "clock": whole(0, 3600, default=USUAL_CLOCK_S),
        "time_bank": whole(0, 3600, default=60),
        "aids": flag(default=True),
        "bots": _BOTS,
        "code": text(64, default=""),
        "spectator_chat": flag(default=True),
    }


def _with_chips_counted(options: Plain, fields: Mapping[str, Field]) -> Plain:
    """The same options, with amounts such as `1.5k` and `200bb` turned into numbers."""
    stakes = {
        key: _counted(key, options.get(key) or fields[key].default, big_blind=None)
        for key in ("big_blind", "levels")
        if key in fields
    }
    match stakes:
        # A sit-and-go counts in the big blinds of its first level.
        case {"levels": [[_, int(big_blind), *_], *_]} | {"big_blind": int(big_blind)}:
            unit: int | None = big_blind
        case _:
            unit = None
    return {
        key: _counted(key, value, unit) if key in fields and fields[key].is_chips else value
        for key, value in options.items()
    }


def _counted(key: str, value: object, big_blind: int | None, depth: int = 0) -> object:
    # No option has lists deeper than `levels` does.
    if isinstance(value, list) and depth < 2:
        return [_counted(key, each, big_blind, depth + 1) for each in value]
    try:
        return read_amount(value, big_blind=big_blind) if isinstance(value, str) else value
    except Refused as refused:
        raise Refused("bad_option", f"'{key}': {refused}") from None


def _buy_in(game: Game, least: int | None, most: int | None) -> BuyIn:
    most = most or max(game.buy_in.most, least or 0)
    least = least or min(game.buy_in.least, most)
    if not game.least_stack <= least <= most:
        raise Refused(
            "bad_option", f"'min_buy_in' must be at least {game.least_stack:,} and at most 'max_buy_in'."
        )
    return BuyIn(least, min(max(game.buy_in.usual, least), most), most)
