"""How a table is run: its game and rules, seats, buy-in, clock and house bots."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict, get_args

from table.amounts import read_amount
from table.errors import Refused
from table.games.interface import AnyGame, BuyIn
from table.games.registry import GAMES, USUAL_GAME
from table.protocol.tournaments import FormatName
from table.room.terms.terms import (
    FieldOptions,
    Shorthands,
    TournamentOptions,
    TournamentTerms,
    read_terms,
    with_structure,
)
from table.text import plain
from table.validation import (
    MOST_CHIPS,
    Field,
    Options,
    check_keys,
    chips,
    fields_of,
    flag,
    one_of,
    read_fields,
    read_shape,
    text,
    whole,
)

USUAL_CLOCK_S = 30
LONGEST_DELAY_S = 3600

# A cash game's stakes, and the option that takes the place of each.
_IN_A_TOURNAMENT = {
    **dict.fromkeys(("big_blind", "small_blind", "ante", "big_blind_ante"), "levels"),
    **dict.fromkeys(("min_buy_in", "max_buy_in"), "entry"),
}

_BOTS = Field(
    "a list of bot names or files",
    lambda bots: type(bots) is list and all(type(bot) is str and 0 < len(bot) <= 1024 for bot in bots),
    default=[],
)
_DELAY = Field(
    f"whole seconds from 0 to {LONGEST_DELAY_S:,}, or off",
    lambda delay: delay is False or whole(0, LONGEST_DELAY_S).accepts(delay),
    default=False,
)


class TableKind(TypedDict):
    """The two options that decide which others there are. To change either takes a new table."""

    game: Annotated[str, one_of(*GAMES, default=USUAL_GAME)]
    format: Annotated[FormatName, one_of(*get_args(FormatName), default="cash")]


class TableOptions(TypedDict):
    """The options of any table, but for `seats`, whose limits are the game's. See docs/hosting.md."""

    min_buy_in: Annotated[int | None, chips(1, MOST_CHIPS // 1000, default=None)]
    max_buy_in: Annotated[int | None, chips(1, MOST_CHIPS // 1000, default=None)]
    clock: Annotated[int, whole(0, 3600, default=USUAL_CLOCK_S)]
    time_bank: Annotated[int, whole(0, 3600, default=60)]
    aids: Annotated[bool, flag(default=True)]
    bots: Annotated[list[str], _BOTS]
    code: Annotated[str, text(64, default="")]
    spectator_chat: Annotated[bool, flag(default=True)]
    approve_buy_ins: Annotated[bool, flag(default=False)]
    bring_back_minutes: Annotated[int, whole(0, 1440, default=0)]
    wait_for_start: Annotated[bool, flag(default=False)]
    broadcast_delay: Annotated[int | Literal[False], _DELAY]


@dataclass(frozen=True)
class Settings:
    """A table's options, checked and ready to use."""

    # What was asked for. The rest is derived from it.
    options: Options
    game: AnyGame
    format: FormatName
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
    approve_buy_ins: bool
    # Someone who returns within this time must bring back what they left with.
    bring_back_s: int
    wait_for_start: bool
    # How long after a hand spectators may see all its cards. None for never.
    broadcast_delay_s: int | None
    # None at a cash table.
    tournament: TournamentTerms | None

    @property
    def with_every_rule(self) -> Options:
        """The options with the game's defaults written out, so that a new default never changes them."""
        return {**self.options, **self.game.every_rule}

    @property
    def most_players(self) -> int:
        return self.tournament.most_entrants if self.tournament else self.seats

    @property
    def overriding(self) -> set[str]:
        """A tournament's options that are used in place of cash stakes that were asked for."""
        if not self.tournament:
            return set()
        return {wanted for key, wanted in _IN_A_TOURNAMENT.items() if self.options.get(key)}

    def is_same_kind(self, other: "Settings") -> bool:
        return (self.game.name, self.format) == (other.game.name, other.format)


def read_settings(options: Options) -> Settings:
    """One flat map holds the table's options and the game's. Any may be left out."""
    kind = read_shape(options, TableKind)
    game_type, is_tournament = GAMES[kind["game"]], kind["format"] != "cash"
    fields = _fields_for(game_type, kind["format"], options)
    options = _with_chips_counted(
        options, fields, _big_blind(options, fields) if game_type.has_blinds else None
    )
    check_keys(options, fields)
    values = read_fields(options, fields, "bad_option")
    table, seats = read_shape(values, TableOptions), int(values["seats"])
    game = game_type({key: values[key] for key in game_type.options})
    game.check_seats(seats)
    terms = None
    if is_tournament:
        sit_and_go_seats = seats if kind["format"] == "sit-and-go" else None
        if not sit_and_go_seats:
            _refuse_cash_stakes(values, fields)
        options = with_structure(options, sit_and_go_seats)
        terms = read_terms(options, game, table["bots"], sit_and_go_seats)
    elif len(table["bots"]) > seats:
        raise Refused("bad_option", f"'bots' names {len(table['bots'])}, but there are {seats} seats.")
    if is_tournament and (table["approve_buy_ins"] or table["bring_back_minutes"]):
        raise Refused("bad_option", "'approve_buy_ins' and 'bring_back_minutes' are for a cash game.")
    return Settings(
        options={**options, **kind},
        game=game,
        format=kind["format"],
        seats=seats,
        buy_in=_buy_in(game, table["min_buy_in"], table["max_buy_in"]),
        clock_ms=1000 * table["clock"],
        time_bank_ms=1000 * table["time_bank"],
        aids=table["aids"],
        bots=tuple(table["bots"]),
        code=plain(table["code"]),
        spectator_chat=table["spectator_chat"],
        approve_buy_ins=table["approve_buy_ins"],
        bring_back_s=60 * table["bring_back_minutes"],
        wait_for_start=table["wait_for_start"],
        broadcast_delay_s=None if table["broadcast_delay"] is False else table["broadcast_delay"],
        tournament=terms,
    )


def _fields_for(game: type[AnyGame], format: FormatName, options: Options) -> dict[str, Field]:
    seats = whole(game.fewest_players, game.most_seats, default=game.most_seats)
    fields = {**fields_of(TableKind), "seats": seats, **fields_of(TableOptions), **game.options}
    of_any, of_a_field = {**fields_of(TournamentOptions), **fields_of(Shorthands)}, fields_of(FieldOptions)
    if format == "tournament":
        return {**fields, **of_any, **of_a_field}
    if keys := options.keys() & of_a_field:
        raise Refused("bad_option", f"'{min(keys)}' is for a tournament. Add format = \"tournament\".")
    if format == "sit-and-go":
        return {**fields, **of_any}
    if keys := options.keys() & of_any:
        raise Refused(
            "bad_option", f"'{min(keys)}' is for a sit-and-go or a tournament. Set 'format' to one."
        )
    return fields


def _refuse_cash_stakes(values: Options, fields: Mapping[str, Field]) -> None:
    """A sit-and-go has always ignored these, and so must go on taking them."""
    for key, wanted in _IN_A_TOURNAMENT.items():
        if key in fields and values[key] != fields[key].default:
            raise Refused("bad_option", f"'{key}' is for a cash game. In a tournament, set '{wanted}'.")


def _big_blind(options: Options, fields: Mapping[str, Field]) -> int | None:
    """What `bb` means in these options, if they make sense. For a tournament it is the first level's."""
    key = "levels" if "levels" in fields else "big_blind"
    match _counted(key, options.get(key) or fields[key].default, big_blind=None):
        case [[_, int(big_blind), *_], *_] | int(big_blind):
            return big_blind
    return None


def _with_chips_counted(options: Options, fields: Mapping[str, Field], big_blind: int | None) -> Options:
    """The same options, with amounts such as `1.5k` and `200bb` turned into numbers."""
    return {
        key: _counted(key, value, big_blind) if key in fields and fields[key].is_chips else value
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


def _buy_in(game: AnyGame, least: int | None, most: int | None) -> BuyIn:
    most = most or max(game.buy_in.most, least or 0)
    least = least or min(game.buy_in.least, most)
    if not game.least_stack <= least <= most:
        raise Refused(
            "bad_option", f"'min_buy_in' must be at least {game.least_stack:,} and at most 'max_buy_in'."
        )
    return BuyIn(least, min(max(game.buy_in.usual, least), most), most)
