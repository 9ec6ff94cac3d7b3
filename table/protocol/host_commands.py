"""What the host or a table's creator can tell a table to do. Its words are in `tui/words/commands.py`."""

from typing import Annotated, Literal, TypedDict

from table.validation import MOST_CHIPS, Field, flag, one_of, tagged, text, whole

# The options that `set` can change while a table runs.
SETTABLE_OPTIONS = (
    "approve_buy_ins", "bring_back_minutes", "broadcast_delay", "wait_for_start", "straddle", "run_it_twice",
    "bomb_pot_every", "bomb_pot_ante", "bomb_pot_boards", "show_one_card", "rabbit_hunt",
)  # fmt: skip

NAME, REASON = text(200), text(120)
# An amount in big blinds is sent as text, since only the table knows what they are.
_VALUE = Field(
    "a number, chips, true or false", lambda value: isinstance(value, int) or text(40).accepts(value)
)
CHANGE = whole(-(10**9), 10**9)


class TableCommand(TypedDict):
    """A command that needs nothing more said."""

    kind: Literal["pause", "resume", "start", "last_hand", "close", "count", "uncount", "skip_level"]


class BlindsCommand(TypedDict):
    """New blinds, from the next hand."""

    kind: Literal["blinds"]
    small_blind: Annotated[int, whole(0, MOST_CHIPS)]
    big_blind: Annotated[int, whole(0, MOST_CHIPS)]


class AnteCommand(TypedDict):
    """A new ante, from the next hand: from everyone, or from the big blind alone."""

    kind: Literal["ante"]
    chips: Annotated[int | str, _VALUE]
    from_big_blind: Annotated[bool, flag()]


class BombPotCommand(TypedDict):
    """Make the next hand a bomb pot. `boards` is None for the table's usual, and 0 to call it off."""

    kind: Literal["bomb_pot"]
    boards: Annotated[int | None, whole(0, 2, default=None)]


class ClockCommand(TypedDict):
    """A new time for each turn, with 0 for no clock; or more for a tournament's level or break."""

    kind: Literal["clock", "add_time"]
    seconds: Annotated[int, whole(0, 10**9)]


class NameCommand(TypedDict):
    """A command about one player. To add a bot, `name` is a built-in one or a file."""

    kind: Literal[
        "add_bot", "remove_bot", "kick", "ban", "unban", "mute", "unmute", "sit_out", "approve", "decline",
        "enter", "remove",
    ]  # fmt: skip
    name: Annotated[str, text(1024)]


class OptionCommand(TypedDict):
    """A new value for one of the `SETTABLE_OPTIONS`."""

    kind: Literal["set"]
    key: Annotated[str, one_of(*SETTABLE_OPTIONS)]
    value: Annotated[int | str, _VALUE]


class StackCommand(TypedDict):
    """Add chips to a stack, or take some off. They come from the `other` stack, or else count as bought."""

    kind: Literal["stack"]
    name: Annotated[str, NAME]
    other: Annotated[str, NAME]
    chips: Annotated[int, CHANGE]
    reason: Annotated[str, REASON]


Command = (
    TableCommand
    | BlindsCommand
    | AnteCommand
    | BombPotCommand
    | ClockCommand
    | NameCommand
    | OptionCommand
    | StackCommand
)

COMMAND = tagged(Command)
