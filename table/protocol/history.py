"""Finished hands as a viewer is told them. docs/history.md describes each field."""

from typing import Annotated, Generic, TypedDict

from typing_extensions import ReadOnly, TypeVar

from table.games.interface import PrivateHand, Rules
from table.games.stats import Style
from table.protocol.snapshot import FormatName, ShownT
from table.validation import text, whole

SeenRulesT = TypeVar("SeenRulesT", bound=Rules, default=Rules, covariant=True)

_WORD = text(200, default=None)
_NUMBER = whole(0, 2**53, default=None)


class HandFilter(TypedDict, total=False):
    """Which hands are meant. A key that is missing, or None, narrows nothing."""

    game: Annotated[str | None, _WORD]
    format: Annotated[str | None, _WORD]
    table: Annotated[str | None, _WORD]
    player: Annotated[str | None, _WORD]
    # In seconds since 1970.
    since: Annotated[int | None, _NUMBER]
    until: Annotated[int | None, _NUMBER]
    least_pot: Annotated[int | None, _NUMBER]
    # Places in the room's order of hands.
    after: Annotated[int | None, _NUMBER]
    before: Annotated[int | None, _NUMBER]


class SeenPlayer(TypedDict):
    """Someone who played in a finished hand."""

    seat: int
    name: str
    bot: bool
    won: int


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
    max_seats: int
    rules: ReadOnly[SeenRulesT]
    pot: int
    players: list[SeenPlayer]
    viewer: str | None
    private: PrivateHand
    hand: ReadOnly[ShownT]


class PlayerStats(Style):
    """One player's figures, in one game and format."""

    name: str
    game: str
    format: FormatName
    hands: int
    net: int
    per_100: float
    adjusted_net: float
    adjusted_per_100: float
