"""The public picture of a table, as it is published. docs/protocol.md describes each field."""

from typing import Generic, NotRequired, TypedDict

from typing_extensions import ReadOnly, TypeVar

from table.games.actions import Legal
from table.games.interface import OptIn, PublicHand, Rules
from table.games.registry import GAMES
from table.protocol.news import News
from table.protocol.tournaments import Finisher, TournamentState
from table.speeds import Speed

# A game's own public view, where the game is known.
ShownT = TypeVar("ShownT", bound=PublicHand, default=PublicHand, covariant=True)


class SeatState(TypedDict):
    """Who is in a seat, and with how many chips."""

    seat: int
    name: str
    bot: bool
    stack: int
    buying: int
    net: int
    # In a cash game, the number of the first hand since they sat down.
    first_hand: int
    dealt_in: bool
    at_stake: bool
    sitting_out: bool
    leaving: bool
    timeouts: int
    # None for a client that does not say.
    connected: bool | None
    # A buy-in that the host has yet to approve.
    asking: int
    # They sit out until they accept that the table is broadcast.
    must_accept: bool
    opted_in: list[OptIn]


class TurnState(TypedDict):
    """A seat that must act: what it may do, and its clock."""

    seat: int
    turn: int
    legal: Legal
    default: str
    ms_left: int | None
    ms_total: int | None
    bank_ms: int
    on_bank: bool


class Remark(TypedDict):
    """A line of chat."""

    name: str
    text: str
    number: int


class BuyInLimits(TypedDict):
    """The chips that a player may bring."""

    least: int
    usual: int
    most: int


class Knock(TypedDict):
    """Someone who asks to come back under a name. Their screen shows the `number`, to tell the host."""

    name: str
    number: int


class PaceState(TypedDict):
    """How a quick game goes while one person is alone in it with bots."""

    player: str
    speed: Speed
    # They are away, or a page is over their table.
    waiting: bool
    # Nobody is to pause.
    skipping: bool
    # Whether the player has a clock. A bot's turn runs out even if they have none.
    timed: bool


class Snapshot(TypedDict, Generic[ShownT]):
    """All that anyone may know of a table at one moment."""

    v: int
    table: str
    seq: int
    game: str
    stakes: str
    rules: Rules
    max_seats: int
    buy_in: BuyInLimits
    least_stack: int
    aids: bool
    fast: bool
    closed: bool
    paused: bool
    creator: str | None
    tournament: TournamentState | None
    watchers: int
    spectators: list[str]
    seats: list[SeatState]
    hand_number: int
    hand_over: bool
    # None between hands.
    hand: ReadOnly[ShownT | None]
    turns: list[TurnState]
    notice: str
    chat: list[Remark]
    last_whisper: int
    counts: bool
    # The option, in seconds. A table of house bots has a broadcast without it.
    broadcast_delay: int | None
    has_broadcast: bool
    # No hand is dealt after the one with this number, until the host says.
    last_hand: int | None
    # In order. The first so many are being `offered` a seat.
    waiting: list[str]
    offered: int
    news: list[News]
    # These three are the same at every table.
    cohosts: list[str]
    knocks: list[Knock]
    night_is_ending: bool
    pace: NotRequired[PaceState]
    # The built-in bots that have a seat here, and cannot play just yet.
    loading: NotRequired[list[str]]


def seat_named(snapshot: Snapshot, name: str | None) -> SeatState | None:
    return next((seat for seat in snapshot["seats"] if seat["name"] == name), None)


def turn_of(snapshot: Snapshot, seat: int) -> TurnState | None:
    return next((turn for turn in snapshot["turns"] if turn["seat"] == seat), None)


def place_of(snapshot: Snapshot, name: str | None) -> Finisher | None:
    places = snapshot["tournament"]["places"] if snapshot["tournament"] else ()
    return next((each for each in places if each["name"] == name), None)


def is_skipping(snapshot: Snapshot) -> bool:
    return "pace" in snapshot and snapshot["pace"]["skipping"]


def big_blind_of(snapshot: Snapshot) -> int | None:
    return GAMES[snapshot["game"]](snapshot["rules"]).big_blind
