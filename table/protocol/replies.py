"""What the dealer answers. docs/protocol.md describes the public replies, field by field."""

from typing import Literal, NotRequired, TypedDict

from table.errors import Code
from table.games.interface import AnyGame, PrivateHand, Rules
from table.games.registry import GAMES
from table.protocol.books import NightReply, NightsReply, Payment, SeasonReply
from table.protocol.broadcast import BroadcastReply
from table.protocol.history import PlayerStats, SeenHand
from table.protocol.snapshot import BuyInLimits, Knock, Remark, Snapshot
from table.protocol.tournaments import FormatName, TournamentReport, TournamentsReply, TournamentSummary


class Refusal(TypedDict):
    """The answer to any request that is refused."""

    ok: Literal[False]
    code: Code
    error: str


class EmptyReply(TypedDict):
    """It was done, and there is nothing to add."""


class DealerDetails(TypedDict):
    """Which process the dealer is, and its addresses."""

    pid: int
    requests: str
    updates: str


class TableSummary(TypedDict):
    """A table's line in the room's list. A private one gives no names and no topic."""

    id: str
    game: str
    format: FormatName
    hands: int
    stakes: str
    rules: Rules
    max_seats: int
    seated: int
    players: list[str]
    watchers: int
    private: bool
    paused: bool
    tournament: TournamentSummary | None
    topic: str | None
    counts: bool
    waiting: int
    broadcast_delay: int | None
    has_broadcast: bool


def first_table_of(table: TableSummary) -> str:
    """A tournament's first stands for all its tables. Any other table stands for itself."""
    return table["tournament"]["name"] if table["tournament"] else table["id"]


def game_at(table: TableSummary) -> AnyGame:
    return GAMES[table["game"]](table["rules"])


class StatusReply(DealerDetails):
    """The dealer and its tables."""

    v: int
    tables: list[TableSummary]


class StretchAccount(TypedDict):
    """A player's chips over one stretch of play."""

    name: str
    bought: int
    net: int


class Account(StretchAccount):
    """A player's chips over all time."""

    on_table: int


class StretchLedger(TypedDict):
    """One stretch of play, and the payments that would make everyone even."""

    players: list[StretchAccount]
    house_net: int
    payments: list[Payment]


class Ledger(TypedDict):
    """Every chip, for everyone, practice included: for all time, and in the latest stretch of play."""

    players: list[Account]
    house_net: int
    tonight: StretchLedger


class HelloReply(TypedDict):
    """The name as the room spells it. Asked with a token alone, also where that player has seats."""

    name: str
    tables: NotRequired[list[str]]


class EnterReply(TypedDict):
    """What to subscribe to. In a tournament, also the table where the player's seat is, if they have one."""

    topic: str
    seated_at: NotRequired[str | None]


class JoinReply(TypedDict):
    """The seat taken, and every game that is dealt there. A tournament may give one at another table."""

    seat: int
    table: NotRequired[str]
    games: list[str]


class LookReply(TypedDict):
    """The player's own cards, or None if they were not dealt in. With no hand named, the table too."""

    private: PrivateHand | None
    snapshot: NotRequired[Snapshot]


class WhispersReply(TypedDict):
    """Spectators' remarks that are kept from the players."""

    chat: list[Remark]


class CommandReply(TypedDict):
    """Whom a command was about, as the room spells it, and the stakes for the next hand."""

    name: str | None
    stakes: str


class FreeSeat(TypedDict):
    """An empty seat, and who is on either side of it."""

    seat: int
    neighbours: list[str]


class SeatOffer(TypedDict):
    """What it takes to sit down at a table. For a tournament, the `buy_in` is its entry."""

    table: TableSummary
    buy_in: BuyInLimits
    big_blind: int | None
    needs_approval: bool
    free: list[FreeSeat]


def has_room(offer: SeatOffer) -> bool:
    """Where seats are drawn, none is `free` to choose."""
    tournament = offer["table"]["tournament"]
    return bool(offer["free"] or (tournament and tournament["is_open"]))


class WelcomeReply(TypedDict):
    """What someone sees of a room from its door. `name` is None unless the room knows them."""

    owner: str
    # The title of the night that is going on, if it has one.
    night: str
    # The number of the latest night that has ended.
    ended: int
    name: str | None
    is_cohost: bool
    # The person who has the name that was asked about, or else who had it before a rename or a merge.
    person: str | None
    kept: list[str]
    # The one of those to go straight back to. It is never a game of their own against bots.
    back_to: str | None
    knocks: list[Knock]
    offer: SeatOffer | None
    # One that is being played, and that they could watch.
    tournament: TournamentSummary | None


class RejoinReply(TypedDict):
    """Whose the code is, and the token to go on with."""

    name: str
    token: str


class OwnCodeReply(TypedDict):
    """A rejoin code that now proves the asker's name."""

    code: str


KnockState = Literal["waiting", "after_the_hand", "turned_away", "in"]


class KnockReply(Knock):
    """How a request to come back stands."""

    state: KnockState


class MemberLine(TypedDict):
    """A member, as the host sees them. `keys` counts their keys and codes."""

    name: str
    bot: bool
    owner: bool
    cohost: bool
    banned: bool
    keys: int
    tables: list[str]


class MembersReply(TypedDict):
    """Everyone but the house bots, and who is asking to come back."""

    members: list[MemberLine]
    knocks: list[Knock]


class RoomCommandReply(TypedDict):
    """Whom a command was about, as the room spells them, and the tables whose hands it waits for."""

    name: str
    other: str
    night: int
    after: list[str]


class HandsReply(TypedDict):
    """A page of hands. If there may be more, `last` is the place to go on from."""

    hands: list[SeenHand]
    # For each, the value that it was sorted by.
    ranks: list[float | str | None]
    last: int | None


class CountReply(TypedDict):
    """How many hands fit a filter, and the place of the newest in the room."""

    count: int
    newest: int


class StatsReply(TypedDict):
    """A row for each player, game and format."""

    players: list[PlayerStats]


class WinningsReply(TypedDict):
    """Each point is hands played, then chips won: in all, less the luck of all-ins, at showdowns, and not."""

    points: list[list[float]]


class NotesReply(TypedDict):
    """The asker's own notes, by whom they are about."""

    notes: dict[str, str]


# On the wire each also has `"ok": true`.
Reply = (
    EmptyReply | StatusReply | Ledger | HelloReply | EnterReply | JoinReply | LookReply | WhispersReply
    | CommandReply | HandsReply | CountReply | StatsReply | WinningsReply | WelcomeReply | SeatOffer
    | RejoinReply | KnockReply | MembersReply | RoomCommandReply | NightReply | NightsReply | SeasonReply
    | BroadcastReply | OwnCodeReply | TournamentReport | TournamentsReply | NotesReply
)  # fmt: skip
