"""What the dealer answers. docs/protocol.md describes the public replies, field by field."""

from typing import Literal, NotRequired, TypedDict

from table.errors import Code
from table.games.interface import PrivateHand
from table.protocol.history import PlayerStats, SeenHand
from table.protocol.snapshot import FormatName, Remark, Snapshot, TournamentPhase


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


class TournamentSummary(TypedDict):
    """What the room's list says of a table's tournament."""

    state: TournamentPhase
    entry: int


class TableSummary(TypedDict):
    """A table's line in the room's list. A private one gives no names and no topic."""

    id: str
    game: str
    format: FormatName
    hands: int
    stakes: str
    max_seats: int
    seated: int
    players: list[str]
    watchers: int
    private: bool
    paused: bool
    tournament: TournamentSummary | None
    topic: str | None


class StatusReply(DealerDetails):
    """The dealer and its tables."""

    v: int
    tables: list[TableSummary]


class NightAccount(TypedDict):
    """A player's chips over one night."""

    name: str
    bought: int
    net: int


class Account(NightAccount):
    """A player's chips over all nights."""

    on_table: int


# Who pays whom. None is the house.
Payment = TypedDict("Payment", {"from": str | None, "to": str | None, "chips": int})


class NightLedger(TypedDict):
    """One night, and the payments that would make everyone even."""

    players: list[NightAccount]
    house_net: int
    payments: list[Payment]


class Ledger(TypedDict):
    """Who is up and who is down, for all time and tonight."""

    players: list[Account]
    house_net: int
    tonight: NightLedger


class HelloReply(TypedDict):
    """The name as the room spells it. Asked with a token alone, also where that player has seats."""

    name: str
    tables: NotRequired[list[str]]


class EnterReply(TypedDict):
    """What to subscribe to."""

    topic: str


class JoinReply(TypedDict):
    """The seat taken."""

    seat: int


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


class HandsReply(TypedDict):
    """A page of hands. If there may be more, `last` is the place to go on from."""

    hands: list[SeenHand]
    last: int | None


class CountReply(TypedDict):
    """How many hands fit a filter, and the place of the newest in the room."""

    count: int
    newest: int


class StatsReply(TypedDict):
    """A row for each player, game and format."""

    players: list[PlayerStats]


class WinningsReply(TypedDict):
    """Each point is hands played, chips won, and chips won with the luck of all-ins taken out."""

    points: list[list[float]]


# On the wire each also has `"ok": true`.
Reply = (
    EmptyReply | StatusReply | Ledger | HelloReply | EnterReply | JoinReply | LookReply | WhispersReply
    | CommandReply | HandsReply | CountReply | StatsReply | WinningsReply
)  # fmt: skip
