"""Poker's data, as it is sent and stored. docs/protocol.md describes the public view."""

from collections.abc import Sequence
from typing import Annotated, NotRequired, TypedDict

from typing_extensions import ReadOnly

from table.games.cards import Card
from table.games.interface import PublicHand, PublicPlayer
from table.games.log import BlindKind, Street
from table.validation import chips

HIGHEST_STAKE = 1_000_000


class PokerRules(TypedDict):
    """A table's stakes."""

    small_blind: Annotated[int, chips(1, HIGHEST_STAKE, default=5)]
    big_blind: Annotated[int, chips(1, HIGHEST_STAKE, default=10)]
    ante: Annotated[int, chips(0, HIGHEST_STAKE, default=0)]
    big_blind_ante: Annotated[int, chips(0, HIGHEST_STAKE, default=0)]


class BlindsDue(TypedDict, total=False):
    """What passes from hand to hand: where the big blind was, and who owes it. Empty before the first."""

    big_blind_seat: int
    big_blind: str
    # By name: the seat at which each player is due the big blind.
    due_at: dict[str, int]
    owing: list[str]


class PokerDeal(TypedDict):
    """All that decides a hand, apart from its actions. Lists run from the button's left."""

    seats: list[int]
    stacks: list[int]
    # Each is a place in those lists, a kind, and the chips due.
    blinds: Sequence[tuple[int, BlindKind, int]]
    antes: list[int]
    min_bet: int
    deck: list[Card]
    carry: BlindsDue
    # Whether beaten hands are shown too.
    show_all: NotRequired[bool]


class PublicPokerPlayer(PublicPlayer):
    """A player as everyone sees them. `cards` is empty until they are shown."""

    bet: int
    folded: bool
    cards: list[Card]


class Winner(TypedDict):
    """A seat's share of a pot."""

    seat: int
    chips: int


class PublicPot(TypedDict):
    """A pot, the seats that can win it, and once it is paid those that did."""

    chips: int
    seats: list[int]
    winners: list[Winner]


class PublicPokerHand(PublicHand):
    """A hand as everyone sees it. The button and blinds are seats."""

    street: Street
    board: list[Card]
    button: int
    small_blind: int | None
    big_blind: int | None
    min_bet: int
    price: int
    pot: int
    pots: list[PublicPot]
    players: ReadOnly[Sequence[PublicPokerPlayer]]
