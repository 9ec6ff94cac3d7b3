"""What the host or a table's creator can tell a table to do. Its words are in `tui/words/commands.py`."""

from typing import Annotated, Literal, TypedDict, get_args, get_type_hints

from table.validation import MOST_CHIPS, Field, shaped, text, whole


class TableCommand(TypedDict):
    """A command that needs nothing more said."""

    kind: Literal["pause", "resume", "start", "close"]


class BlindsCommand(TypedDict):
    """New blinds, from the next hand."""

    kind: Literal["blinds"]
    small_blind: Annotated[int, whole(0, MOST_CHIPS)]
    big_blind: Annotated[int, whole(0, MOST_CHIPS)]


class ClockCommand(TypedDict):
    """A new time for each turn, from the next hand. With 0 there is no clock."""

    kind: Literal["clock"]
    seconds: Annotated[int, whole(0, 10**9)]


class NameCommand(TypedDict):
    """A command about one player. To add a bot, `name` is a built-in one or a file."""

    kind: Literal["add_bot", "remove_bot", "kick", "ban", "unban", "mute", "unmute"]
    name: Annotated[str, text(1024)]


Command = TableCommand | BlindsCommand | ClockCommand | NameCommand

_SHAPES = {kind: shape for shape in get_args(Command) for kind in get_args(get_type_hints(shape)["kind"])}


def _is_command(value: object) -> bool:
    kind = value.get("kind") if type(value) is dict else None
    return type(kind) is str and kind in _SHAPES and bool(shaped(_SHAPES[kind], "").accepts(value))


COMMAND = Field("a map whose 'kind' names a command", _is_command)
