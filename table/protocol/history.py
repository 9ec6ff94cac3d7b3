"""Finished hands as a viewer is told them. docs/history.md describes each field."""

from typing import Annotated, Generic, Literal, TypedDict, get_args

from typing_extensions import ReadOnly, TypeVar

from table.games.interface import PrivateHand, Rules
from table.games.outline import Position
from table.games.stats import Splits, Style
from table.protocol.snapshot import ShownT
from table.protocol.tournaments import Finisher, FormatName
from table.validation import flag, one_of, text, whole

SeenRulesT = TypeVar("SeenRulesT", bound=Rules, default=Rules, covariant=True)

Result = Literal["won", "lost", "even"]
# Poker with two players dealt in, or any other hand.
TableSize = Literal["heads-up", "full"]
# What a list of hands can be sorted by. `time` is the room's own order.
Order = Literal["time", "table", "cards", "position", "board", "winner", "pot", "won"]

_WORD = text(200, default=None)
_NUMBER = whole(0, 2**53, default=None)


class HandFilter(TypedDict, total=False):
    """Which hands are meant. A key that is missing, or None, narrows nothing.

    `position`, `showdown` and `result` are about the `player`, or else the viewer. So is `cards`, which
    finds only cards that the viewer saw.
    """

    game: Annotated[str | None, _WORD]
    format: Annotated[str | None, _WORD]
    table: Annotated[str | None, _WORD]
    player: Annotated[str | None, _WORD]
    # In seconds since 1970.
    since: Annotated[int | None, _NUMBER]
    until: Annotated[int | None, _NUMBER]
    least_pot: Annotated[int | None, _NUMBER]
    size: Annotated[TableSize | None, one_of(*get_args(TableSize), default=None)]
    cards: Annotated[str | None, _WORD]
    position: Annotated[Position | None, one_of(*get_args(Position), default=None)]
    showdown: Annotated[bool | None, flag(default=None)]
    result: Annotated[Result | None, one_of(*get_args(Result), default=None)]
    # The least number that a hand has at its table.
    first_hand: Annotated[int | None, _NUMBER]
    # Its id.
    tournament: Annotated[int | None, _NUMBER]
    # Places in the room's order of hands.
    after: Annotated[int | None, _NUMBER]
    before: Annotated[int | None, _NUMBER]


class SeenPlayer(TypedDict):
    """Someone who played in a finished hand."""

    seat: int
    name: str
    bot: bool
    won: int


class SeenTournament(TypedDict):
    """A hand's tournament, its table's number there, and the places of those whose last hand it was."""

    id: int
    table: int
    places: list[Finisher]


class SeenHand(TypedDict, Generic[SeenRulesT, ShownT]):
    """A finished hand, with no card that its viewer did not see."""

    id: str
    table: str
    number: int
    began: str
    ended: str
    game: str
    format: FormatName
    level: int | None
    tournament: SeenTournament | None
    max_seats: int
    rules: ReadOnly[SeenRulesT]
    pot: int
    players: list[SeenPlayer]
    viewer: str | None
    private: PrivateHand
    hand: ReadOnly[ShownT]


class PlayerStats(Style, Splits):
    """One player's figures, in one game and format."""

    name: str
    game: str
    format: FormatName
    hands: int
    net: int
    per_100: float
    adjusted_net: float
    adjusted_per_100: float
