"""The requests that serve only holecard's own screens and commands, and so may change."""

from dataclasses import dataclass
from typing import Annotated, get_args

from table.games.poker.chops import CHOPS, ChopMethod
from table.protocol.books import NightReply, NightsReply, SeasonReply
from table.protocol.broadcast import BroadcastReply
from table.protocol.history import HandFilter, Order
from table.protocol.host_commands import COMMAND, Command
from table.protocol.identity import CODE
from table.protocol.replies import (
    CommandReply,
    CountReply,
    EmptyReply,
    HandsReply,
    KnockReply,
    MembersReply,
    NotesReply,
    OwnCodeReply,
    RejoinReply,
    RoomCommandReply,
    SeatOffer,
    StatsReply,
    WelcomeReply,
    WhispersReply,
    WinningsReply,
)
from table.protocol.requests import (
    ANYONE,
    COUNT,
    ONCE,
    PERHAPS_SECRET,
    PLAYER,
    PLAYER_OR_HOST,
    ReplyT,
    Request,
    TableRequest,
)
from table.protocol.room_commands import MEMBER_COMMAND, NIGHT, NIGHT_COMMAND, MemberCommand, NightCommand
from table.protocol.tournaments import TournamentReport, TournamentsReply
from table.speeds import PAUSE_SHARES, Speed
from table.validation import Field, Options, flag, one_of, shaped, text, whole

LONGEST_NOTE = 200

_OPTIONS = Field("a map of options", lambda value: type(value) is dict and all(type(k) is str for k in value))
_RIVALS = Field(
    "a list of at most 10 names",
    lambda names: type(names) is list and len(names) <= 10 and all(map(text(200).accepts, names)),
)


class WhispersRequest(TableRequest[WhispersReply]):
    """Fetch the spectators' chat, where it is not published."""

    op = "whispers"
    sender_fields = PLAYER


class OfferRequest(TableRequest[SeatOffer]):
    """Ask what it takes to sit down."""

    op = "offer"
    sender_fields = PLAYER


@dataclass(frozen=True)
class MoveRequest(TableRequest[EmptyReply]):
    """Change seats, after the hand."""

    op = "move"
    seat: Annotated[int, whole(1, 99)]


@dataclass(frozen=True)
class WaitRequest(TableRequest[EmptyReply]):
    """Join a full table's waiting list, or leave it."""

    op = "wait"
    waiting: Annotated[bool, flag()] = True


@dataclass(frozen=True)
class PaceRequest(TableRequest[EmptyReply]):
    """Set the speed of one's own quick game, and say whether it is `covered` by a page, and so must wait."""

    op = "pace"
    speed: Annotated[Speed, one_of(*PAUSE_SHARES)]
    covered: Annotated[bool, flag()] = False


@dataclass(frozen=True)
class SkipRequest(TableRequest[EmptyReply]):
    """In one's own quick game, go on from this `hand` to one's next turn, with no pauses."""

    op = "skip"
    hand: Annotated[int, COUNT]


@dataclass(frozen=True)
class ChopRequest(TableRequest[EmptyReply]):
    """Propose a deal at the final table."""

    op = "chop"
    method: Annotated[ChopMethod, one_of(*CHOPS)]


@dataclass(frozen=True)
class ChopAnswerRequest(TableRequest[EmptyReply]):
    """Agree to the deal, naming the `share` that one was shown; or with None, turn it down."""

    op = "chop_answer"
    share: Annotated[int | None, COUNT] = None


@dataclass(frozen=True)
class TournamentRequest(Request[TournamentReport]):
    """Fetch a tournament by its id, or else the latest of that name."""

    op = "tournament"
    sender_fields = ANYONE | {"host": PERHAPS_SECRET}
    which: Annotated[str, text(200)]


class TournamentsRequest(Request[TournamentsReply]):
    """List every tournament that the asker may see."""

    op = "tournaments"
    sender_fields = ANYONE | {"host": PERHAPS_SECRET}


@dataclass(frozen=True)
class BroadcastRequest(TableRequest[BroadcastReply]):
    """Ask how a broadcast stands, and with a `hand` for that one, or the nearest `onward` or before it."""

    op = "broadcast"
    sender_fields = ANYONE
    hand: Annotated[int | None, COUNT] = None
    onward: Annotated[bool, flag()] = True
    # Either opens a private table's.
    code: Annotated[str, text(64)] = ""
    topic: Annotated[str, text(100)] = ""


@dataclass(frozen=True)
class WelcomeRequest(Request[WelcomeReply]):
    """Look in at the door, perhaps to ask about a name. The token need not be one that the room knows."""

    op = "welcome"
    sender_fields = ANYONE
    about: Annotated[str, text(200)] = ""


@dataclass(frozen=True)
class RejoinRequest(Request[RejoinReply]):
    """Come back with a rejoin code. With `keep_key`, the sender's own token will do from then on.

    With an empty `name`, it is as whoever the code belongs to.
    """

    op = "rejoin"
    sender_fields = PLAYER
    name: Annotated[str, text(200)]
    code: Annotated[str, CODE]
    keep_key: Annotated[bool, flag()] = False


class OwnCodeRequest(Request[OwnCodeReply]):
    """Get a rejoin code for oneself. The same token always gets the same one."""

    op = "own_code"
    sender_fields = PLAYER


@dataclass(frozen=True)
class KnockRequest(Request[KnockReply]):
    """Ask the host to be let back in under a name. It lapses unless it is asked again and again."""

    op = "knock"
    sender_fields = PLAYER
    name: Annotated[str, text(200)]


class NotesRequest(Request[NotesReply]):
    """Fetch one's own notes. It has no id, so its reply is never kept."""

    op = "notes"
    sender_fields = PLAYER


@dataclass(frozen=True)
class NoteRequest(Request[EmptyReply]):
    """Write a note on another member, in place of any earlier one. With no `text`, delete it."""

    op = "note"
    sender_fields = PLAYER | ONCE
    about: Annotated[str, text(200)]
    text: Annotated[str, text(LONGEST_NOTE)]


class MembersRequest(Request[MembersReply]):
    """List the members, as the host."""

    op = "members"
    sender_fields = ANYONE | {"host": PERHAPS_SECRET}


@dataclass(frozen=True)
class MemberCommandRequest(Request[RoomCommandReply]):
    """Do something about a member, as the host."""

    op = "member_command"
    sender_fields = PLAYER_OR_HOST
    command: Annotated[MemberCommand, MEMBER_COMMAND]


@dataclass(frozen=True)
class NightCommandRequest(Request[RoomCommandReply]):
    """Do something about a night, as the host, or as either party to a payment."""

    op = "night_command"
    sender_fields = PLAYER_OR_HOST
    command: Annotated[NightCommand, NIGHT_COMMAND]


class BooksRequest(Request[ReplyT]):
    """A question about the books, which are open to all."""


class NightsRequest(BooksRequest[NightsReply]):
    """List the nights."""

    op = "nights"


@dataclass(frozen=True)
class NightRequest(BooksRequest[NightReply]):
    """Fetch one night."""

    op = "night"
    night: Annotated[int, NIGHT] = 0


@dataclass(frozen=True)
class SeasonRequest(BooksRequest[SeasonReply]):
    """Add up the nights that began between two dates, in seconds since 1970."""

    op = "season"
    since: Annotated[int, COUNT] = 0
    until: Annotated[int, COUNT] = 2**53


@dataclass(frozen=True)
class OpenRequest(TableRequest[EmptyReply]):
    """Open a table. A temporary one closes when its last person goes, and a quick game is practice."""

    op = "open"
    sender_fields = PLAYER_OR_HOST
    options: Annotated[Options, _OPTIONS]
    temporary: Annotated[bool, flag()] = False
    quick: Annotated[bool, flag()] = False


@dataclass(frozen=True)
class CommandRequest(TableRequest[CommandReply]):
    """Run a table, as the host or as its creator."""

    op = "command"
    sender_fields = PLAYER_OR_HOST
    command: Annotated[Command, COMMAND]


@dataclass(frozen=True)
class HistoryRequest(Request[ReplyT]):
    """A question about finished hands. With no token, it is a spectator's."""

    sender_fields = ANYONE
    which: Annotated[HandFilter, shaped(HandFilter, "a map that narrows the hands")]


@dataclass(frozen=True)
class HandsRequest(HistoryRequest[HandsReply]):
    """Fetch a page of them."""

    op = "hands"
    # In any other order than time, this puts the largest first.
    newest_first: Annotated[bool, flag()] = False
    order: Annotated[Order, one_of(*get_args(Order))] = "time"
    skip: Annotated[int, whole(0, 2**53)] = 0


class CountRequest(HistoryRequest[CountReply]):
    """Count them."""

    op = "count"


@dataclass(frozen=True)
class StatsRequest(HistoryRequest[StatsReply]):
    """Work out each player's figures."""

    op = "stats"
    # Of the players at poker sites, only so many of the most often seen in each section. 0 is all.
    most_strangers: Annotated[int, whole(0, 1000)] = 0


@dataclass(frozen=True)
class RivalsRequest(HistoryRequest[StatsReply]):
    """Fetch a few players' figures for a HUD, from the running totals as they stand.

    It is asked after every hand, so it never waits for the index, and only a filter's table, game, format and
    size narrow it.
    """

    op = "rivals"
    names: Annotated[list[str], _RIVALS]


@dataclass(frozen=True)
class WinningsRequest(HistoryRequest[WinningsReply]):
    """Plot one player's winnings in them. With no `name`, it is the filter's player."""

    op = "winnings"
    name: Annotated[str | None, text(200)] = None


INTERNAL_REQUESTS: tuple[type[Request], ...] = (
    WhispersRequest, OfferRequest, MoveRequest, WaitRequest, WelcomeRequest, RejoinRequest, KnockRequest,
    MembersRequest, MemberCommandRequest, NightCommandRequest, NightsRequest, NightRequest, SeasonRequest,
    OpenRequest, CommandRequest, HandsRequest, CountRequest, StatsRequest, WinningsRequest, BroadcastRequest,
    OwnCodeRequest, ChopRequest, ChopAnswerRequest, TournamentRequest, TournamentsRequest, RivalsRequest,
    NotesRequest, NoteRequest, PaceRequest, SkipRequest,
)  # fmt: skip
