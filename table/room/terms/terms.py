"""A tournament's options, and its terms: those options checked and completed."""

from typing import Annotated, NamedTuple, TypedDict

from table.bot_names import is_file
from table.errors import Refused
from table.games.interface import AnyGame
from table.room.terms.payouts import divide_pool
from table.room.terms.structure import (
    BREAK_S,
    MOST_LEVELS,
    SPEEDS,
    USUAL_STACK,
    SpeedName,
    propose,
    usual_levels,
)
from table.validation import Field, Options, chips, one_of, read_fields, read_shape, whole

MOST_ENTRANTS = 500
# Each has a process of its own.
MOST_BOT_FILES = 30
USUAL_REBUY_LEVELS = 4
_LEVEL_KEYS = ("small_blind", "big_blind", "ante")


def _is_list_of_whole(value: object, shortest: int, longest: int) -> bool:
    return type(value) is list and shortest <= len(value) <= longest and all(type(n) is int for n in value)


_LEVELS = Field(
    f"a list of at most {MOST_LEVELS}, each [small blind, big blind] or [small blind, big blind, ante]",
    lambda levels: (
        type(levels) is list
        and 0 < len(levels) <= MOST_LEVELS
        and all(_is_list_of_whole(level, 2, 3) for level in levels)
    ),
    default=usual_levels(),
    is_chips=True,
)
_PAYOUTS = Field(
    "a list of percentages, first place first, that add up to 100, such as [70, 30]",
    lambda shares: _is_list_of_whole(shares, 1, 100) and sum(shares) == 100 and min(shares) > 0,
    default=None,
)


def _or_off(field: Field) -> Field:
    return field._replace(
        allowed=f"{field.allowed}, or off", accepts=lambda value: value is False or field.accepts(value)
    )


class TournamentOptions(TypedDict):
    """The options of any tournament, a sit-and-go included. docs/tournaments.md explains each."""

    entry: Annotated[int, chips(0, 1_000_000, default=100)]
    starting_stack: Annotated[int, chips(1, 1_000_000, default=1500)]
    level_seconds: Annotated[int, whole(1, 86_400, default=300)]
    levels: Annotated[list[list[int]], _LEVELS]
    payouts: Annotated[list[int] | None, _PAYOUTS]
    break_every: Annotated[int, _or_off(whole(0, 60, default=0))]
    break_seconds: Annotated[int, whole(1, 7200, default=BREAK_S)]
    late_levels: Annotated[int, _or_off(whole(0, MOST_LEVELS, default=0))]
    rebuys: Annotated[int, _or_off(whole(0, 100, default=0))]
    rebuy_levels: Annotated[int | None, whole(1, MOST_LEVELS, default=None)]
    add_on: Annotated[int, _or_off(chips(0, 1_000_000, default=0))]


class FieldOptions(TypedDict):
    """The options that a sit-and-go lacks, since it starts when its one table is full."""

    entrants: Annotated[int, whole(2, MOST_ENTRANTS, default=MOST_ENTRANTS)]
    # In seconds since 1970.
    start_at: Annotated[int | None, whole(0, 2**36, default=None)]


class Shorthands(TypedDict):
    """Shorthands for a `Structure`. The options are stored with that in their place."""

    speed: Annotated[SpeedName | None, one_of(*SPEEDS, default=None)]
    # In minutes.
    length: Annotated[
        int | None, whole(15, 720, default=None)._replace(allowed="from 15 minutes to 12 hours")
    ]


class Period(NamedTuple):
    """A level, or the break after one. The last level has no end."""

    level: int
    is_break: bool
    # From the start of the tournament.
    ends_ms: int | None


class TournamentTerms(NamedTuple):
    """A tournament's terms, checked. Late entries and rebuys run to the end of a level, and of its break."""

    entry: int
    starting_stack: int
    # The game at each level's stakes.
    levels: list[AnyGame]
    periods: list[Period]
    payouts: tuple[int, ...]
    most_entrants: int
    start_at: int | None
    late_levels: int
    # For each player.
    rebuys: int
    rebuy_levels: int
    # The chips that it brings. It is sold in the break that ends the rebuys.
    add_on: int

    def prizes(self, pool: int, entrants: int) -> tuple[int, ...]:
        return divide_pool(pool, entrants, self.payouts)


def with_structure(options: Options, sit_and_go_seats: int | None) -> Options:
    """The same, with what a wish stands for in its place."""
    wish = read_shape(options, Shorthands)
    entrants = sit_and_go_seats or read_shape(options, FieldOptions)["entrants"]
    given = {key: value for key, value in options.items() if key not in wish}
    stack = read_shape(options, TournamentOptions)["starting_stack"]
    if not any(wish.values()):
        return given if sit_and_go_seats else {"levels": usual_levels(entrants * stack), **given}
    if wish["length"] and not (sit_and_go_seats or "entrants" in options):
        raise Refused("bad_option", "A 'length' depends on how many play. Give 'entrants' too.")
    if wish["length"] and (keys := options.keys() & {"levels", "level_seconds"}):
        raise Refused("bad_option", f"Give 'length' or '{min(keys)}', not both.")
    stack = stack if "starting_stack" in options else USUAL_STACK
    return {**propose(entrants, wish["speed"], wish["length"], stack), **given}


def read_terms(
    options: Options, game: AnyGame, bots: list[str], sit_and_go_seats: int | None
) -> TournamentTerms:
    values, field = read_shape(options, TournamentOptions), read_shape(options, FieldOptions)
    most, what = (sit_and_go_seats, "seats") if sit_and_go_seats else (field["entrants"], "entrants")
    if not game.has_blinds:
        raise Refused("bad_option", f"A tournament needs a game with blinds, and {game.name} has none.")
    if turned_on := [key for key in game.cash_options if game.every_rule[key]]:
        raise Refused("bad_option", f"'{turned_on[0]}' is for a cash game.")
    if len(values["payouts"] or ()) > most:
        raise Refused("bad_option", f"'payouts' pays more places than the {most} {what}.")
    if len(bots) > most:
        raise Refused("bad_option", f"'bots' names {len(bots)}, but there are {most} {what}.")
    if sum(map(is_file, bots)) > MOST_BOT_FILES:
        raise Refused("bad_option", f"At most {MOST_BOT_FILES} house bots may be files.")
    levels = [_game_at(game, number, level) for number, level in enumerate(values["levels"], start=1)]
    rebuy_levels = _rebuy_levels(values)
    if max(rebuy_levels, values["late_levels"]) >= len(levels):
        key = "rebuy_levels" if rebuy_levels >= len(levels) else "late_levels"
        raise Refused("bad_option", f"'{key}' must stop before level {len(levels)}, which never ends.")
    return TournamentTerms(
        entry=values["entry"],
        starting_stack=values["starting_stack"],
        levels=levels,
        periods=_periods(values, add_on_after=rebuy_levels if values["add_on"] else 0),
        payouts=tuple(values["payouts"] or ()),
        most_entrants=most,
        start_at=field["start_at"],
        late_levels=int(values["late_levels"]),
        rebuys=int(values["rebuys"]),
        rebuy_levels=rebuy_levels,
        add_on=int(values["add_on"]),
    )


def _game_at(game: AnyGame, number: int, level: list[int]) -> AnyGame:
    stakes = {"ante": 0, "big_blind_ante": 0, **dict(zip(_LEVEL_KEYS, level, strict=False))}
    try:
        at_level = type(game)(read_fields({**game.rules, **stakes}, game.options, "bad_option"))
    except Refused as refused:
        raise Refused("bad_option", f"In 'levels', level {number}: {refused}") from None
    at_level.is_tournament = True
    return at_level


def _rebuy_levels(values: TournamentOptions) -> int:
    if values["rebuys"] or values["add_on"]:
        return values["rebuy_levels"] or max(1, min(USUAL_REBUY_LEVELS, len(values["levels"]) - 1))
    if values["rebuy_levels"]:
        raise Refused("bad_option", "'rebuy_levels' needs 'rebuys', the number that each player may take.")
    return 0


def _periods(values: TournamentOptions, add_on_after: int) -> list[Period]:
    periods, ms, every = [], 0, values["break_every"]
    for level in range(1, len(values["levels"])):
        periods.append(Period(level, False, ms := ms + 1000 * values["level_seconds"]))
        if level == add_on_after or (every and level % every == 0):
            periods.append(Period(level, True, ms := ms + 1000 * values["break_seconds"]))
    return [*periods, Period(len(values["levels"]), False, None)]
