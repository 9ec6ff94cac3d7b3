"""What any client may ask, with the checks on its fields and the type of its reply. See docs/protocol.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from table.protocol.replies import (
    EmptyReply,
    EnterReply,
    HelloReply,
    JoinReply,
    Ledger,
    LookReply,
    Reply,
    StatusReply,
)
from table.validation import MOST_CHIPS, Field, flag, matching, text, whole

LONGEST_REMARK = 200
# Its other tables add a number to it.
LONGEST_TOURNAMENT_NAME = 20
# The `accepted_delay` of someone who has been told of no broadcast.
UNTOLD = 2**53

ReplyT = TypeVar("ReplyT", bound=Reply, default=Reply, covariant=True)

TABLE_NAME = matching(r"[a-z0-9][a-z0-9_-]{0,23}", "1 to 24 lower-case letters, digits, - or _")
_SECRET = matching(r"[!-~]{16,128}", "16 to 128 ASCII characters, without spaces")
PERHAPS_SECRET = _SECRET._replace(default=None)
COUNT = whole(0, 2**53)
_CHIPS = whole(0, MOST_CHIPS)
_CARD = matching(r"[2-9TJQKA][cdhs]", "a card, such as As or Td")

# Which of `Sender`'s fields a request reads.
PLAYER = {"token": _SECRET}
ONCE = {"id": text(64, default=None)}
_PLAYER_ONCE = PLAYER | ONCE
PLAYER_OR_HOST = {**_PLAYER_ONCE, "token": PERHAPS_SECRET, "host": PERHAPS_SECRET}
ANYONE = {"token": PERHAPS_SECRET}


def delay_shown(broadcast_delay: int | None) -> int:
    """The `accepted_delay` of someone who was shown a table with this option."""
    return UNTOLD if broadcast_delay is None else broadcast_delay


class Sender(NamedTuple):
    """Who a request is from. On the wire, these fields lie beside the request's own."""

    token: str | None = None
    host: str | None = None
    # A request that is sent again with the same id is applied once.
    id: str | None = None


@dataclass(frozen=True)
class Request(Generic[ReplyT]):
    """One message to the dealer."""

    op: ClassVar[str]
    sender_fields: ClassVar[Mapping[str, Field]] = {}


@dataclass(frozen=True)
class TableRequest(Request[ReplyT]):
    """A request about one table."""

    sender_fields = _PLAYER_ONCE
    table: Annotated[str, TABLE_NAME]


class StatusRequest(Request[StatusReply]):
    """Describe the dealer and its tables."""

    op = "status"


class LedgerRequest(Request[Ledger]):
    """Say who is up and who is down."""

    op = "ledger"


@dataclass(frozen=True)
class HelloRequest(Request[HelloReply]):
    """Claim a name for a token, or confirm it. With no name, ask whose the token is."""

    op = "hello"
    sender_fields = PLAYER
    name: Annotated[str | None, text(200)] = None
    bot: Annotated[bool | None, flag()] = None


@dataclass(frozen=True)
class EnterRequest(TableRequest[EnterReply]):
    """Ask for a table's topic, giving its code if it is private."""

    op = "enter"
    sender_fields = PLAYER | {"host": PERHAPS_SECRET}
    code: Annotated[str | None, text(64)] = None


@dataclass(frozen=True)
class JoinRequest(TableRequest[JoinReply]):
    """Take a seat, or return to one."""

    op = "join"
    seat: Annotated[int | None, whole(1, 99)] = None
    buy_in: Annotated[int | None, _CHIPS] = None
    # Internal. The shortest `broadcast_delay` that the player accepts. A screen gives the one that it
    # showed them, since the host may have changed it a moment ago.
    accepted_delay: Annotated[int, COUNT] = 0


@dataclass(frozen=True)
class LookRequest(TableRequest[LookReply]):
    """See one's own cards, in a recent hand or the current one."""

    op = "look"
    sender_fields = PLAYER
    hand: Annotated[int | None, COUNT] = None


@dataclass(frozen=True)
class ActRequest(TableRequest[EmptyReply]):
    """Answer a turn. It needs no id, since a turn is answered once."""

    op = "act"
    sender_fields = PLAYER
    turn: Annotated[int, COUNT]
    action: Annotated[str, text(32)]
    amount: Annotated[int | None, _CHIPS] = None


@dataclass(frozen=True)
class TimeBankRequest(TableRequest[EmptyReply]):
    """Add one's time bank to a turn's clock."""

    op = "time_bank"
    turn: Annotated[int, COUNT]


@dataclass(frozen=True)
class ShowRequest(TableRequest[EmptyReply]):
    """Turn one's cards up after a hand, or just one of them."""

    op = "show"
    hand: Annotated[int, COUNT]
    card: Annotated[str | None, _CARD] = None


@dataclass(frozen=True)
class RabbitHuntRequest(TableRequest[EmptyReply]):
    """Show everyone the cards that would have come, after a hand that ended early."""

    op = "rabbit_hunt"
    hand: Annotated[int, COUNT]


@dataclass(frozen=True)
class OptInRequest(TableRequest[EmptyReply]):
    """Straddle from under the gun, or be asked about running it twice; or stop. None leaves it as it is."""

    op = "opt_in"
    straddle: Annotated[bool | None, flag()] = None
    run_it_twice: Annotated[bool | None, flag()] = None


@dataclass(frozen=True)
class BuyRequest(TableRequest[EmptyReply]):
    """Buy chips: with no amount, up to the usual buy-in."""

    op = "buy"
    amount: Annotated[int | None, _CHIPS] = None


class SitOutRequest(TableRequest[EmptyReply]):
    """Keep the seat, but be dealt out."""

    op = "sit_out"


@dataclass(frozen=True)
class SitInRequest(TableRequest[EmptyReply]):
    """Be dealt in again."""

    op = "sit_in"
    # As for `JoinRequest`.
    accepted_delay: Annotated[int, COUNT] = 0


class LeaveRequest(TableRequest[EmptyReply]):
    """Give up the seat, and cash out."""

    op = "leave"


@dataclass(frozen=True)
class ChatRequest(TableRequest[EmptyReply]):
    """Say something."""

    op = "chat"
    text: Annotated[str, text(LONGEST_REMARK)]


PUBLIC_REQUESTS: tuple[type[Request], ...] = (
    StatusRequest, LedgerRequest, HelloRequest, EnterRequest, JoinRequest, LookRequest, ActRequest,
    TimeBankRequest, ShowRequest, BuyRequest, SitOutRequest, SitInRequest, LeaveRequest, ChatRequest,
    RabbitHuntRequest, OptInRequest,
)  # fmt: skip
