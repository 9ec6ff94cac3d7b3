"""Finished hands as a viewer is told them. docs/history.md describes each field."""

from typing import Annotated, Generic, Literal, NotRequired, TypedDict, get_args

from typing_extensions import ReadOnly, TypeVar

from table.games.interface import PrivateHand, Rules
from table.games.outline import Position
from table.games.stats import Splits, Style
from table.protocol.snapshot import ShownT
from table.protocol.tournaments import Finisher, FormatName
from table.validation import flag, one_of, text, whole

SeenRulesT = TypeVar("SeenRulesT", bound=Rules, default=Rules, covariant=True)

TextFormat = Literal["phh", "pokerstars"]
Result = Literal["won", "lost", "even"]
# Poker with two players dealt in, or any other hand.
TableSize = Literal["heads-up", "full"]
# What a list of hands can be sorted by. `time` is the room's own order.
Order = Literal["time", "table", "cards", "position", "board", "winner", "pot", "won"]

# A currency is a code such as USD, and is counted in cents. Or it is one of these: the room's own chips,
# play money or a tournament's chips from elsewhere, and the cents of a currency that a file does not name.
ROOM_CHIPS, OTHER_CHIPS, OTHER_CENTS = "room", "chips", "cents"

_WORD = text(200, default=None)
_NUMBER = whole(0, 2**53, default=None)


class HandFilter(TypedDict, total=False):
    """Which hands are meant. A key that is missing, or None, narrows nothing.

    `position`, `showdown` and `result` are about the `player`, or else the viewer. So is `cards`, which
    finds only cards that the viewer saw.
    """

    game: Annotated[str | None, _WORD]
    format: Annotated[str | None, _WORD]
    currency: Annotated[str | None, _WORD]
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


class Origin(TypedDict):
    """Where a hand from a file was played. Its amounts are in this `currency`."""

    site: str
    id: str
    currency: str
    rake: int
    # The seats of those who sold or insured their all-in.
    cashed_out: list[int]
    format: TextFormat
    text: str


def site_mark(site: str) -> str:
    """What follows the @ in the names of its players."""
    return {"PokerStars": "PS", "GGPoker": "GG"}.get(site, site)


def luck_after_rake(luck: float, seat: int, pot: int, origin: Origin | None) -> float:
    """Of a player's luck in an all-in, the part that reached them."""
    if not origin or not luck:
        return luck
    return 0.0 if seat in origin["cashed_out"] else luck * max(0, pot - origin["rake"]) / pot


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
    imported: NotRequired[Origin]


def currency_of(seen: SeenHand) -> str:
    return seen["imported"]["currency"] if "imported" in seen else ROOM_CHIPS


class PlayerStats(Style, Splits):
    """One player's figures, in one game, format and currency."""

    name: str
    game: str
    format: FormatName
    currency: str
    hands: int
    net: int
    per_100: float
    adjusted_net: float
    adjusted_per_100: float
